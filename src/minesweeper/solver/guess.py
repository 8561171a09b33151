"""Choosing among the safest guesses, by how likely each is to survive the move after it too."""

from .endgame import winning_guess
from .odds import Join, Odds, ratio
from .position import NoLayoutError, Position
from .sweep import sweep_all
from .tally import Tally, tally_all
from .work import Work, batches

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .work import Task

_LOOKING_AHEAD = 45_000  # work after which the best guess so far is taken
_CANDIDATES = 12
_OUTSIDE_CANDIDATES = 3
_PROGRESS = 1.05  # a proved cell is worth a little more than a guess that is almost sure


def best_guess(odds: Odds, work: Work) -> "Task[int]":
    """For exact odds with no safe cell, and some cell that is not a proved mine."""
    ceiling = min(odds.lowest + 1e-9, 1 - 1e-13)
    deadline = work.done + _LOOKING_AHEAD
    winning = yield from winning_guess(odds, ceiling, work)
    if winning is not None:
        return winning
    candidates = yield from _candidates(odds, ceiling, work)
    best, best_score = candidates[0], 0.0
    for cell in candidates if len(candidates) > 1 else ():
        score = yield from _score(odds, cell, best_score, work, deadline)
        if score > best_score + 1e-9:
            best, best_score = cell, score
        if work.done > deadline:
            break
    return best


def _candidates(odds: Odds, ceiling: float, work: Work) -> "Task[list[int]]":
    """The safest first; among equals, those with few unknown neighbours, as they tell most."""
    room, chances = odds.position.room, odds.chances
    inside = [cell for sweep in odds.sweeps for cells, _ in sweep.groups for cell in cells]
    found: list[tuple[float, int, int]] = []
    for cells, count in ((odds.outside, _OUTSIDE_CANDIDATES), (inside, _CANDIDATES)):
        for batch in batches(cells, 100):
            found += [(chances[c], room[c] or 9, c) for c in batch if chances[c] <= ceiling]
            found = sorted(found)[:count]
            if work.add(8 * len(batch)):
                yield
    return [cell for _, _, cell in found]


def _score(odds: Odds, cell: int, to_beat: float, work: Work, deadline: int) -> "Task[float]":
    """The chance of surviving this cell and the best move after it; 0 if it cannot win."""
    position = odds.position
    nearby = set(position.around(cell) + [cell])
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
    score, unseen = 0.0, 1 - odds.chances[cell]
    for need in _likeliest_first(odds, cell):
        if score + unseen * _PROGRESS <= to_beat or work.done > deadline:
            return 0.0
        after = position.copy()
        after.mark_safe(cell)
        after.open(cell, need - position.need[cell])
        layouts, outlook = yield from _outlook(
            after, sorted(numbers) + [cell], apart, work, deadline
        )
        chance = ratio(layouts, odds.layouts)
        if chance > 1 - odds.chances[cell] - 1e-9 and outlook < _PROGRESS:
            outlook *= 0.8  # it can show only one number, so it tells next to nothing
        score += chance * outlook
        unseen -= chance
        if unseen < 0.002:
            break
    return score


def _likeliest_first(odds: Odds, cell: int) -> list[int]:
    """How many mines may be among the cell's unknown neighbours."""
    around = odds.position.around(cell)
    mean = sum([odds.chances[near] for near in around])
    return [need for _, need in sorted([(abs(n - mean), n) for n in range(len(around) + 1)])]


def _outlook(
    after: Position, numbers: list[int], apart: list[Tally], work: Work, deadline: int
) -> "Task[tuple[int, float]]":
    """How many layouts fit the position after a guess, and how safe its next move is."""
    work.add(60 + after.grid.size // 20)
    try:
        yield from after.settle(work)
        numbers = [number for number in numbers if after.room[number]]
        sweeps, whole = yield from sweep_all(after, numbers, work, _LOOKING_AHEAD)
    except NoLayoutError:
        return 0, 0.0
    tallies = (yield from tally_all(sweeps, work, deadline + _LOOKING_AHEAD)) if whole else None
    if tallies is None:
        return 0, 0.0
    join = Join(after, tallies + apart)
    if join.cost() > _LOOKING_AHEAD or not (yield from join.count(work)):
        return 0, 0.0
    if len(after.safe) > 1 or any(sweep.safe for sweep in sweeps):
        return join.layouts, _PROGRESS
    chances = [chance for _, chance in (yield from join.group_chances(work))]
    if join.outside:
        chances.append((yield from join.outside_chance(work)))
    lowest = min(chances + [1.0])
    return join.layouts, 1 - lowest if 0 < lowest < 1 else _PROGRESS
