"""What a rule for guesses makes of a move, and the layout that brings that about."""

from ...engine.board import layout_of
from ...engine.rng import Rng
from ..basics.budget import Budget
from ..basics.reading import check_cells
from ..count.odds import LIMIT, Odds, view_odds
from ..count.redraw import Layouts, TooHardError, pick
from .judge import is_forced

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ...engine.slices import Task
    from ..basics.reading import Seen

    class RulingRequest(Seen):
        rule: str
        cells: list[int]  # that the move opens
        hits: bool  # whether one of them is a mine, as the mines lie
        seed: str

    class Ruling(TypedDict):
        layout: list[str] | None  # None if the mines stay
        exact: bool  # False if they stay because the position is too hard to count


def ruling(request: "RulingRequest") -> "Task[Ruling]":
    work, hits = Budget(), request["hits"]
    odds = yield from view_odds(
        request["view"], request["mines"], work, LIMIT, request.get("start")
    )
    check_cells(request["view"], request["cells"])
    doubtful = [cell for cell in request["cells"] if odds.chances[cell]]
    try:
        loses = yield from _must_lose(odds, doubtful, request, work)
        if loses is None or loses == hits:
            return {"layout": None, "exact": True}
        is_mine = yield from _draw(odds, doubtful, loses, Rng(request["seed"]), work)
    except TooHardError:
        return {"layout": None, "exact": False}
    return {"layout": layout_of(odds.position.grid, is_mine), "exact": True}


def _must_lose(
    odds: Odds, doubtful: list[int], request: "RulingRequest", work: Budget
) -> "Task[bool | None]":
    """None leaves it to the mines as they lie."""
    if not doubtful or any(odds.chances[cell] == 1 for cell in doubtful):
        return None
    if not odds.exact:
        raise TooHardError
    forced = yield from is_forced(odds, doubtful, work, LIMIT)
    if forced is None:
        raise TooHardError
    if forced:
        return False
    return True if request["rule"] == "strict" else None


def _draw(odds: Odds, cells: list[int], loses: bool, rng: Rng, work: Budget) -> "Task[bytearray]":
    """The layouts that lose are parted by the first of the cells to hold a mine."""
    cases = [(cells[:at], [cell]) for at, cell in enumerate(cells)] if loses else [(cells, [])]
    parts, counts = [], []
    for safe, mined in cases:
        parts.append(Layouts(odds.position, safe, mined))
        counts.append((yield from parts[-1].count(work, LIMIT // len(cases))))
    return (yield from parts[pick(counts, rng)].draw(rng, work))
