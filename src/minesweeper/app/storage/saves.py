"""Unfinished games. Each has a key of its own, and belongs to the tab that saved it last."""

import json

from ...engine.board import board_from_layout
from ...engine.errors import InputError
from ...engine.grid import Grid
from ...engine.moves import OPEN, OUTSIDE
from ...engine.record import HELPED, MAX_MS, checked_pages, start_from_data, terms_in
from ..game.session import PAGE, Session
from ..game.setup import Setup
from ..game.setup_fields import SETUP_SHAPE
from ..slots.local_store import parse_object
from ..slots.slot import Slot
from ..slots.validate import conforms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import NotRequired, TypedDict

    from ...engine.moves import Move
    from ...engine.slices import Progress
    from ..game.session import AskedMove
    from ..runtime.ports import Data, Now
    from ..slots.local_store import Store

    class Save(TypedDict):
        version: int
        id: str
        owner: str
        date: int
        setup: Data
        layout: str
        moves: list[Move]
        ms: int
        ranked: bool
        counted: bool
        flag_mode: bool
        helped: NotRequired[bool]
        begun: NotRequired[str]
        dropped: NotRequired[bool]
        start: NotRequired[int | None]  # the marked safe start
        terms: NotRequired[list[str]]  # as in a record
        pencil: NotRequired[list[list[int]]]  # the cells supposed mines, and those supposed safe
        inherited: NotRequired[int]
        waiting: NotRequired[list[AskedMove]]


GAME = "game-"
_LEFT = " left"  # after the owner's id, once its tab no longer shows the game
_SILENT_MS = 3_600_000  # a tab that is killed never says so

_SHAPE = {
    "version": int,
    "id": str,
    "owner": str,
    "date": int,
    "setup": {"rows": int, "cols": int, "mines": int},
    "layout": str,
    "moves": list,
    "ms": int,
    "ranked": bool,
    "counted": bool,
    "flag_mode": bool,
}


def _has_shape(save: "Save") -> bool:
    return (
        conforms(save, _SHAPE)
        and conforms(Setup.from_data(save["setup"]).to_data(), SETUP_SHAPE)
        and conforms([save.get("helped", False), save.get("begun", "")], (bool, str))
        and conforms(save.get("pencil", [[], []]), ([int], [int]))
        and conforms([save.get("inherited", 0), save.get("waiting", [])], (int, [(str, int, bool)]))
    )


SAVES: "Slot[Save]" = Slot(
    GAME,
    _has_shape,
    upgrades=[lambda save: None],  # version 2 only added fields
    part="unfinished",
    family=True,
    checking=lambda save: _checking(save),
)


def _checking(save: "Save") -> "Progress[bool]":
    return (yield from _playable(save, lambda: 0, str)) is not None


class Saves:
    def __init__(self, store: "Store", now: "Now", entropy: "Callable[[], str]") -> None:
        self._store = store
        self._now = now
        self._entropy = entropy
        self.tab = entropy()
        self._damaged: list[str] = []

    def all(self, dropped: bool = False, most: int | None = None) -> "list[Save]":
        """Latest first. A `dropped` game can be brought back until the next game's first move."""
        return self._listed(dropped, most, {"dropped": not dropped})

    def daily(self) -> "list[Save]":
        saves = self._listed(False, None, {"daily": ""})
        return [save for save in saves if save["setup"].get("daily")]

    def get(self, game_id: str) -> "Save | None":
        return self._store.member(SAVES, game_id)

    def _listed(self, dropped: bool, most: int | None, without: "Data") -> "list[Save]":
        """There may be hundreds, and parsing is slow: they are sifted and sorted as text."""
        unwanted = json.dumps(without)[1:-1]
        saves: list[Save] = []
        texts = [self._store.text(name) or "" for name in self._store.names(GAME)]
        dated = [(-_date_in(text), at) for at, text in enumerate(texts) if unwanted not in text]
        for _, at in sorted(dated):
            if len(saves) == most:
                break
            save = SAVES.opened(parse_object(texts[at]))
            if save and save["id"] not in self._damaged and bool(save.get("dropped")) == dropped:
                saves.append(save)
        return saves

    def matching(self, setup: Setup) -> "list[Save]":
        """Those that were begun from this setup."""
        wanted = setup.to_data()
        return [save for save in self.all() if Setup.from_data(save["setup"]).to_data() == wanted]

    def loading(self, game_id: str) -> "Progress[Session | None]":
        save = self.get(game_id)
        session = (yield from _playable(save, self._now, self._entropy)) if save else None
        if save and not session:
            self._damaged.append(game_id)
        return session

    def save(
        self, session: Session, date: int, leaving: bool = False, dropped: bool = False
    ) -> None:
        save: Save = {
            "version": SAVES.version,
            "id": session.id,
            "owner": self.tab + (_LEFT if leaving else ""),
            "date": date,
            "setup": session.setup.to_data(),
            "layout": session.layout,
            "moves": [],
            "ms": session.clock.ms,
            "ranked": session.ranked,
            "counted": session.counted,
            "flag_mode": session.flag_mode,
            "helped": session.helped,
            "begun": session.begun,
            "dropped": dropped,
            "start": session.safe_start,
            "terms": session.terms,
            "pencil": session.pencil,
            "inherited": session.inherited,
            "waiting": session.waiting,
        }
        text = json.dumps(save).replace('"moves": []', '"moves": ' + session.moves_text())
        self._store.write_text(GAME + session.id, text)

    def put(self, save: "Save") -> None:
        self._store.write(GAME + save["id"], save)

    def merge(self, theirs: "Save") -> None:
        """Of one game's two positions, the further stands. It is dropped only if both were."""
        ours = self.get(theirs["id"])
        if ours and (len(theirs["moves"]), theirs["ms"]) > (len(ours["moves"]), ours["ms"]):
            theirs["owner"] = _LEFT  # so that a tab which shows the earlier one leaves it
            theirs["dropped"] = theirs.get("dropped", False) and ours.get("dropped", False)
            self.put(theirs)
        elif not self.exists(theirs["id"]):
            self.put(theirs)

    def exists(self, game_id: str) -> bool:
        return self._store.text(GAME + game_id) is not None

    def is_taken(self, game_id: str) -> bool:
        """Whether another tab has continued this game."""
        text = self._store.text(GAME + game_id)
        # The tab's id is random, so finding it in the text spares parsing every move.
        return text is not None and self.tab not in text and parse_object(text) is not None

    def undoable(self, date: int) -> "list[Save]":
        """The games that this tab dropped, or one that has gone since."""
        dropped = self.all(dropped=True)
        return [
            save
            for save in dropped
            if not self.may_be_in_use(save) or abs(date - save["date"]) > _SILENT_MS
        ]

    def leave_dropped(self) -> None:
        """This tab is closing."""
        for save in self.all(dropped=True):
            if save["owner"] == self.tab:
                save["owner"] += _LEFT
                self.put(save)
        self._store.flush()

    def is_dropped(self, game_id: str) -> bool:
        save = self.get(game_id)
        return save is not None and bool(save.get("dropped"))

    def is_lost(self, game_id: str, has_ended: "Callable[[str], bool]") -> bool:
        """Whether another tab has continued this game, or ended it."""
        return self.is_taken(game_id) if self.exists(game_id) else has_ended(game_id)

    def may_be_in_use(self, save: "Save", live_tabs: list[str] | None = None) -> bool:
        """A tab that crashed never said that it left. Only `live_tabs` tells it from the others."""
        owner = save["owner"]
        is_held = self.tab not in owner and not owner.endswith(_LEFT)
        return is_held and (live_tabs is None or owner in live_tabs)

    def drop(self, game_id: str) -> None:
        self._store.remove(GAME + game_id)


def _date_in(text: str) -> int:
    start = text.find('"date":') + len('"date":')
    digits = text[start : start + 20].split(",")[0].strip(" }")
    return int(digits) if digits and not digits.strip("0123456789") else 0


def _playable(save: "Save", now: "Now", entropy: "Callable[[], str]") -> "Progress[Session | None]":
    try:
        session = yield from _session_of(save, now, entropy)
    except InputError:
        return None
    return None if session.game.over else session


def _session_of(save: "Save", now: "Now", entropy: "Callable[[], str]") -> "Progress[Session]":
    setup = Setup.from_data(save["setup"])
    grid = Grid(setup.rows, setup.cols)
    grid.check_mine_count(setup.mines)
    moves: list[Move] = []
    for page in checked_pages(save["moves"], grid.size, PAGE):
        moves += page
        if len(moves) < len(save["moves"]):
            yield None
    board = board_from_layout(save["layout"].split("/")) if save["layout"] else None
    if len(moves) > PAGE:
        yield None
    session = Session(setup, now, entropy, board)
    board = session.game.board
    size = (board.grid.rows, board.grid.cols, len(board.mines)) if board else None
    if size not in (None, (setup.rows, setup.cols, setup.mines)):
        raise InputError("error.record")
    last_ms = moves[-1][0] if moves else 0
    if (setup.start or 0) >= grid.size or not last_ms <= save["ms"] <= MAX_MS:
        raise InputError("error.record")
    if board is None:
        # Nothing was open, so only the marks matter.
        moves = [move for move in moves if move[1] != OPEN and move[2] != OUTSIDE]
    else:
        session.safe_start = start_from_data(save.get("start", setup.start), board)
    yield from session.restoring(moves, save["ms"])
    session.id, session.flag_mode = save["id"], save["flag_mode"]
    session.ranked, session.counted = save["ranked"], save["counted"]
    session.begun, session.inherited = save.get("begun", ""), save.get("inherited", 0)
    session.terms = terms_in(save) or session.terms
    if save.get("helped", save["counted"]):
        session.add_term(HELPED)
    session.waiting = [asked for asked in save.get("waiting", []) if board and asked[1] < grid.size]
    session.pencil = save.get("pencil", session.pencil)
    return session
