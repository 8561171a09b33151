"""Looking one move past a guess: what it may show, and how well the game would then stand."""

from ..basics.budget import Budget
from ..basics.position import SAFE, NoLayoutError, Position
from ..count.join import Join, ratio
from ..count.odds import Odds
from ..count.tally import Tally, tally_numbers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.slices import Task

# A position is worth the chance of surviving its next guess or, by how many cells with something
# to tell it proves safe, one of these.
_PROGRESS = (1.0, 1.02, 1.05)
_BEST = _PROGRESS[-1]
_RUNNER_UP = 0.25  # the weight of the second safest guess, as the safest may lead nowhere
_NEGLIGIBLE = 0.002


def prospects(odds: Odds, cell: int, to_beat: float, work: Budget, deadline: int) -> "Task[float]":
    """The mean worth of opening a cell; 0 if that cannot exceed `to_beat`, or the work runs out."""
    position = odds.position
    numbers, apart = yield from _touched(odds, cell, work)
    score, unseen = 0.0, 1 - odds.chances[cell]
    for need in _likeliest_first(odds, cell):
        if score + unseen * _BEST <= to_beat or work.done > deadline:
            return 0.0
        work.add(60 + position.grid.size // 20)
        after = position.copy()
        after.mark_safe(cell)
        after.open(cell, need - position.need[cell])
        try:
            join = yield from _count(after, numbers, apart, work, deadline)
        except NoLayoutError:
            continue
        if join is None:
            return 0.0
        chance = ratio(join.layouts, odds.layouts)
        score += chance * (yield from _worth(after, join, work))
        unseen -= chance
        if unseen < _NEGLIGIBLE:
            break
    return score + unseen


def _touched(odds: Odds, cell: int, work: Budget) -> "Task[tuple[list[int], list[Tally]]]":
    """The numbers to count again once the cell is open, and the components that do not change."""
    nearby = set(odds.position.around(cell) + [cell])
    numbers: set[int] = set()
    apart = []
    for tally in odds.tallies:
        groups = tally.sweep.groups
        if nearby.intersection([member for cells, _ in groups for member in cells]):
            numbers.update([number for _, touched in groups for number in touched])
        else:
            apart.append(tally)
        if work.add(4 + 2 * len(groups)):
            yield
    return sorted(numbers) + [cell], apart


def _likeliest_first(odds: Odds, cell: int) -> list[int]:
    """How many mines may be among the cell's unknown neighbours."""
    around = odds.position.around(cell)
    mean = sum([odds.chances[near] for near in around])
    return [need for _, need in sorted([(abs(n - mean), n) for n in range(len(around) + 1)])]


def _count(
    after: Position, numbers: list[int], apart: list[Tally], work: Budget, deadline: int
) -> "Task[Join | None]":
    """None if it is too much work."""
    yield from after.settle(work)
    numbers = [number for number in numbers if after.room[number]]
    tallies = yield from tally_numbers(after, numbers, work, deadline)
    if tallies is None:
        return None
    join = Join(after, tallies + apart)
    if work.done + join.cost() > deadline:
        return None
    if not (yield from join.count(work)):
        raise NoLayoutError
    return join


def _worth(after: Position, join: Join, work: Budget) -> "Task[float]":
    for tally in join.tallies:
        after.mark(tally.sweep.safe, tally.sweep.mined)
        if work.add(2 + 10 * len(tally.sweep.safe + tally.sweep.mined)):
            yield
    if progress := _progress(after, work):
        return progress
    chances = []
    for cells, chance in (yield from join.group_chances(work)):
        if chance:
            chances.append(chance)
        else:
            after.mark(cells, [])
    if join.outside:
        chances.append((yield from join.outside_chance(work)))
    lowest = min(chances + [1.0])
    if lowest in (0, 1):  # all the outside is safe, or the game is won
        return _BEST
    chances.remove(lowest)
    second = min([chance for chance in chances if chance < 1] or [lowest])
    work.add(2 * len(chances))
    return _progress(after, work) or 1 - lowest - _RUNNER_UP * (second - lowest)


def _progress(after: Position, work: Budget) -> float:
    """0 if nothing is proved safe, or only cells whose numbers are known beforehand."""
    work.add(5 + 2 * len(after.safe))
    telling = [cell for cell in after.safe if after.cells[cell] == SAFE and after.room[cell]]
    return _PROGRESS[min(len(telling), len(_PROGRESS)) - 1] if telling else 0.0
