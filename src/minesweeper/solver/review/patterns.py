"""Naming the reasoning that a move calls for. Every position here is settled."""

from ..basics.budget import Budget, in_order
from ..basics.position import UNKNOWN, Position
from ..count.odds import Odds
from ..count.subsets import connected
from ..prove.deduction import PATTERNS
from ..prove.prover import Prover
from .turn import Turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.slices import Task
    from .turn import JudgementName


def hardest(patterns: list[str]) -> str | None:
    return max(patterns, key=PATTERNS.index) if patterns else None


def easy_pattern(position: Position, cell: int, work: Budget) -> "Task[str | None]":
    """How single numbers and pairs prove a cell, if they do."""
    if position.cells[cell] != UNKNOWN:
        return "single"
    numbers = yield from connected(position, position.numbers_around(cell), work)
    return (yield from _search(position, numbers, cell, {cell}, work)) if numbers else None


def cell_patterns(odds: Odds, cells: list[int], work: Budget) -> "Task[list[str]]":
    """For cells that `odds` proves."""
    found = []
    for cell in cells:
        pattern = yield from easy_pattern(odds.position, cell, work)
        local = pattern or any(cell in sweep.safe or cell in sweep.mined for sweep in odds.sweeps)
        found.append(pattern or ("deep" if local else "counting"))
    return found


def turn_pattern(
    odds: Odds, turn: Turn, name: "JudgementName | None", work: Budget
) -> "Task[str | None]":
    """That of the move's hardest proved cell; for a needless guess, of the easiest safe cell."""
    position = odds.position
    if name != "needless-guess":
        return hardest((yield from cell_patterns(odds, turn.evidence(odds, name), work)))
    if position.start in odds.safe:
        return None
    return (yield from easiest_pattern(odds, turn.at, work))


def easiest_pattern(odds: Odds, near: int, work: Budget) -> "Task[str]":
    """That of the easiest safe cell, of which there must be one."""
    position = odds.position
    if position.cells[odds.safe[0]] != UNKNOWN:  # what single numbers prove is listed first
        return "single"
    pattern = yield from _search(position, position.frontier(), near, None, work)
    return pattern or ("deep" if any(sweep.safe for sweep in odds.sweeps) else "counting")


def _search(
    position: Position, numbers: list[int], near: int, wanted: set[int] | None, work: Budget
) -> "Task[str | None]":
    trial = position.copy()
    trial.numbers = in_order(numbers)  # so that the order in which they were opened is no matter
    if work.add(position.grid.size // 10):
        yield
    chain = yield from Prover(trial, [], near, work).search(wanted)
    return chain.pattern if chain else None
