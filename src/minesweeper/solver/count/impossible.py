"""Saying why no layout fits a view: which numbers clash, or which mine totals would fit."""

from ...engine.errors import InputError
from ..basics.budget import Budget
from ..basics.position import NoLayoutError, Position
from ..basics.reading import read_view
from ..basics.sentences import say
from .conflict import smallest_conflict
from .join import Join
from .sweep import sweep_all
from .tally import tally_all

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.slices import Task

_MOST_NAMED = 6


def diagnose(view: list[str], mines: int, work: Budget, limit: int) -> "Task[InputError]":
    """For a view that is known to be impossible. Numbers come first, as no total mends them."""
    try:
        position = yield from read_view(view, mines, work, head_start=False)
    except NoLayoutError as error:
        return _numbers_error(view, [error.suspect])
    try:
        totals = yield from _totals(position.copy(), work, limit)
    except NoLayoutError as error:
        return _numbers_error(view, (yield from smallest_conflict(position, error.suspect, work)))
    return _total_error(mines, totals)


def _totals(position: Position, work: Budget, limit: int) -> "Task[tuple[int, int] | None]":
    """The fewest and the most mines that the numbers allow; None if that is too much work."""
    deadline = work.done + limit
    yield from position.settle(work)
    sweeps, whole = yield from sweep_all(position, position.frontier(), work, limit // 2)
    tallies = (yield from tally_all(sweeps, work, deadline)) if whole else None
    return None if tallies is None else Join(position, tallies).totals


def _total_error(mines: int, totals: tuple[int, int] | None) -> InputError:
    fewest, most = totals or (None, None)
    if fewest is None or most is None:
        why = say("solver.range_unknown")
    elif fewest <= mines <= most:
        why = say("solver.range_gap", fewest=fewest, most=most)
    else:
        key = "solver.too_few" if mines < fewest else "solver.too_many"
        why = say(key + "_exact" if fewest == most else key, fewest=fewest, most=most)
    return InputError("solver.mine_count", mines=mines, fewest=fewest, most=most, why=why)


def _numbers_error(view: list[str], numbers: list[int]) -> InputError:
    numbers = sorted(numbers)
    names = [say("solver.place", **_place(view, number)) for number in numbers[:_MOST_NAMED]]
    if len(numbers) > _MOST_NAMED:
        names[-1] = say("solver.others", n=len(numbers) - _MOST_NAMED + 1)
    details = _place(view, numbers[0])
    # The cells are wrapped, because a blank that is a list is read as a sentence.
    details.update({"n": len(numbers), "names": names, "marks": {"cells": numbers}})
    return InputError("solver.number", **details)


def _place(view: list[str], number: int) -> dict[str, object]:
    row, col = divmod(number, len(view[0]))
    return {"value": int(view[row][col]), "row": row + 1, "col": col + 1}
