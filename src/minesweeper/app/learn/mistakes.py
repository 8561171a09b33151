"""What finished games teach: drills from their mistakes, and the player's weakest pattern."""

from ...engine.replaying import replaying
from ..runtime.signal import Signal
from ..slots.slot import Slot
from ..slots.validate import conforms
from .weakness import GAMES_KEPT, weakest_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any, TypedDict

    from ...engine.game import Game
    from ...engine.record import Record
    from ...solver.review.report import Review
    from ..slots.local_store import Store
    from .drills import Drills

    class PatternsData(TypedDict):
        version: int
        games: dict[str, list[Any]]  # by id: a date, and each pattern's [moves, mistakes]


_DRILLS_PER_GAME = 3
_MOST_REPLAYED = 8

_SHAPE = {"version": int, "games": {str: (int, {str: (int, int)})}}


def _merge(ours: "PatternsData", theirs: "PatternsData") -> None:
    games = ours["games"]
    games.update({key: game for key, game in theirs["games"].items() if key not in games})
    for _, key in sorted([(game[0], key) for key, game in games.items()])[:-GAMES_KEPT]:
        del games[key]


PATTERNS: "Slot[PatternsData]" = Slot(
    "patterns",
    lambda value: conforms(value, _SHAPE),
    lambda: {"version": 1, "games": {}},
    merge=_merge,
    part="patterns",
)


class Mistakes:
    def __init__(self, store: "Store", drills: "Drills", date: "Callable[[], int]") -> None:
        self._store = store
        self._drills = drills
        self._date = date
        self.studied: Signal[[]] = Signal()

    def study(
        self, game_id: str, record: "Record", review: "Review"
    ) -> "Generator[object, None, None]":
        """Studying a game again changes nothing."""
        found = yield from _positions(record, review, 0)
        if game_id in self._store.read(PATTERNS)["games"]:
            return
        yield None
        if found:
            self._drills.add(found)
        counts = {row["pattern"]: [row["moves"], row["mistakes"]] for row in review["patterns"]}
        game: PatternsData = {"version": 1, "games": {game_id: [self._date(), counts]}}
        yield None
        self._store.merge(PATTERNS, game)
        self.studied.emit()

    def study_from(
        self, record: "Record", review: "Review", first: int
    ) -> "Generator[object, None, None]":
        """A game that went on from this move. It makes drills, and is not counted again."""
        found = yield from _positions(record, review, first)
        if found:
            self._drills.add(found)
            self.studied.emit()

    def weakest(self) -> tuple[str, int, int] | None:
        return weakest_of([counts for _, counts in self._store.read(PATTERNS)["games"].values()])


def _positions(
    record: "Record", review: "Review", first: int
) -> "Generator[object, None, list[tuple[Game, int, int]]]":
    """Before the worst mistakes: the one that lost, then openings by risk, then wrong flags."""
    loss = review["loss"]
    ranked = []
    for moment in review["moments"]:
        judged = moment["judged"]
        if moment["kind"] == "mistake" and judged["move"] >= first:
            is_loss = loss is not None and judged["move"] == loss["move"]
            is_flag = judged["verdict"] == "wrong-flag"
            ranked.append((not is_loss, is_flag, -(judged["chance"] or 0), judged["move"]))
    found: list[tuple[Game, int, int]] = []
    for rank in sorted(ranked)[:_MOST_REPLAYED]:
        game = yield from replaying(record, rank[-1])
        if game.safe_opened and game.view() not in [other[0].view() for other in found]:
            _, kind, cell = record.moves[rank[-1]]
            found.append((game, kind, cell))
        if len(found) == _DRILLS_PER_GAME:
            break
    return found
