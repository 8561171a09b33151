"""Unfinished games. Each has a key of its own, and belongs to the tab that saved it last."""

from ..engine.board import board_from_layout
from ..engine.errors import InputError
from ..engine.grid import Grid
from ..engine.moves import OPEN, OUTSIDE
from ..engine.record import MAX_MS, moves_from_data
from .session import Session
from .setup import SETUP_SHAPE, setup_from_data
from .shapes import conforms
from .store import VERSION, Slot, parse_object

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .ports import Data, Now
    from .setup import Setup
    from .store import Store

GAME = "game-"
KEPT = 20
_LEFT = " left"  # after the owner's id, once its tab no longer shows the game

_SHAPE = {
    "version": VERSION,
    "id": str,
    "owner": str,
    "date": int,
    "setup": SETUP_SHAPE,
    "layout": str,
    "moves": list,
    "ms": int,
    "ranked": bool,
    "counted": bool,
    "flag_mode": bool,
}


def has_shape(save: "Data") -> bool:
    return conforms(save, _SHAPE)


def is_playable(save: "Data") -> bool:
    """The full check. It replays the game, so it waits until one is wanted."""
    try:
        return has_shape(save) and not _session_of(save, lambda: 0, str).game.over
    except InputError:
        return False


class Saves:
    def __init__(self, store: "Store", now: "Now", entropy: "Callable[[], str]") -> None:
        self._store = store
        self._now = now
        self._entropy = entropy
        self._tab = entropy()
        self._layout: tuple[object, str] = (None, "")

    def all(self) -> "list[Data]":
        """Latest first."""
        saves = [self._store.read(Slot(name, has_shape, dict)) for name in self._store.names(GAME)]
        return sorted(filter(None, saves), key=lambda save: -save["date"])

    def latest(self, setup: "Setup | None" = None) -> "Data | None":
        """The latest save, or the latest that was begun from this setup."""
        for save in self.all():
            if setup is None or save["setup"] == setup.to_data():
                return save
        return None

    def load(self, game_id: str) -> Session | None:
        save = self._store.read(Slot(GAME + game_id, is_playable, dict))
        return _session_of(save, self._now, self._entropy) if save else None

    def save(self, session: Session, date: int, leaving: bool = False) -> None:
        board = session.game.board
        if board is not self._layout[0]:
            self._layout = (board, "/".join(board.layout()) if board else "")
        self.put(
            {
                "version": VERSION,
                "id": session.id,
                "owner": self._tab + (_LEFT if leaving else ""),
                "date": date,
                "setup": session.setup.to_data(),
                "layout": self._layout[1],
                "moves": session.game.moves,
                "ms": session.clock.ms,
                "ranked": session.ranked,
                "counted": session.counted,
                "flag_mode": session.flag_mode,
            }
        )

    def put(self, save: "Data") -> None:
        self._store.write(GAME + save["id"], save)

    def exists(self, game_id: str) -> bool:
        return self._store.text(GAME + game_id) is not None

    def is_taken(self, game_id: str) -> bool:
        """Whether another tab has continued this game."""
        text = self._store.text(GAME + game_id)
        # The tab's id is random, so finding it in the text spares parsing every move.
        return text is not None and self._tab not in text and parse_object(text) is not None

    def may_be_in_use(self, save: "Data") -> bool:
        return self._tab not in save["owner"] and not save["owner"].endswith(_LEFT)

    def drop(self, game_id: str) -> None:
        self._store.remove(GAME + game_id)

    def trim(self) -> None:
        if len(self._store.names(GAME)) > KEPT:
            for save in self.all()[KEPT:]:
                self.drop(save["id"])


def _session_of(save: "Data", now: "Now", entropy: "Callable[[], str]") -> Session:
    setup = setup_from_data(save["setup"])
    grid = Grid(setup.rows, setup.cols)
    grid.check_mine_count(setup.mines)
    moves = moves_from_data(save["moves"], grid.size)
    board = board_from_layout(save["layout"].split("/")) if save["layout"] else None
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
    session.restore(moves, save["ms"])
    for name in ("id", "ranked", "counted", "flag_mode"):
        setattr(session, name, save[name])
    return session
