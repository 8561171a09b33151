"""Drawing one of the layouts that fit a position, each as likely as any other."""

from ...engine.rng import Rng
from ..basics.budget import Budget, batches
from ..basics.bytemask import find_all
from ..basics.position import UNKNOWN, NoLayoutError, Position
from .join import Join
from .odds import LIMIT
from .tally import tally_numbers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.slices import Task


class TooHardError(Exception):
    """The layouts could not be counted within the budget."""


class Layouts:
    """Those that fit a position, with some cells supposed safe and some mines."""

    def __init__(self, position: Position, safe: list[int], mined: list[int]) -> None:
        self._position = position.copy()
        self._position.mark(safe, mined)
        self._join: Join

    def count(self, work: Budget, limit: int) -> "Task[int]":
        position, deadline = self._position, work.done + limit
        try:
            yield from position.settle(work)
            tallies = yield from tally_numbers(position, position.frontier(), work, deadline)
        except NoLayoutError:
            return 0
        if tallies is None:
            raise TooHardError
        self._join = Join(position, tallies)
        if self._join.cost() > limit:
            raise TooHardError
        return (yield from self._join.count(work))

    def draw(self, rng: Rng, work: Budget) -> "Task[bytearray]":
        """A byte for each cell, 1 for a mine. `count` must have found some."""
        position, join = self._position, self._join
        mines, states = position.mined[:], position.cells[:]
        extras = yield from join.draw(lambda weights: pick(weights, rng), work)
        for tally, extra in zip(join.tallies, extras):
            counts = yield from tally.draw(extra, lambda weights: pick(weights, rng), work)
            for (cells, _), count in zip(tally.sweep.groups, counts):
                mines += rng.sample(cells, count)
                for cell in cells:
                    states[cell] = 0
                if work.add(20):
                    yield
        unknown = yield from position.unknown_cells(work)
        outside = []
        for batch in batches(unknown, 500):
            outside += [cell for cell in batch if states[cell] == UNKNOWN]
            if work.add(len(batch)):
                yield
        for _ in range(position.mines - len(mines)):
            at = rng.below(len(outside))
            mines.append(outside[at])
            outside[at] = outside[-1]
            outside.pop()
            if work.add(12):
                yield
        is_mine = bytearray(position.grid.size)
        for cell in mines:
            is_mine[cell] = 1
        return is_mine


def layout_with(
    position: Position, cell: int, work: Budget, is_mine: bool = True
) -> "Task[list[int] | None]":
    """The mines of a layout where the cell is so, as it must be in some. None if too hard."""
    layouts = Layouts(position, [], [cell]) if is_mine else Layouts(position, [cell], [])
    try:
        yield from layouts.count(work, LIMIT)
    except TooHardError:
        return None
    drawn = yield from layouts.draw(Rng("witness"), work)
    return (yield from find_all(bytes(drawn), 1, work))


def pick(weights: list[int], rng: Rng) -> int:
    """An index, by weights that may be of any size."""
    total = sum(weights)
    words = (len(hex(total)) + 1) // 4 + 1  # one to spare, so that few draws are refused
    span = 1 << 16 * words
    drawn = span
    while drawn >= span - span % total:
        drawn = 0
        for _ in range(words):
            drawn = drawn << 16 | rng.below(1 << 16)
    drawn, at = drawn % total, 0
    while drawn >= weights[at]:
        drawn -= weights[at]
        at += 1
    return at
