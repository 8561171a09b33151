"""Counting a component's layouts by how many mines they use.

Such a count is a polynomial. Each is packed into one long integer, a fixed number of bits to a
term, so that the runtime's own arithmetic adds and multiplies whole polynomials at once.
"""

from ..basics.budget import Budget, batches
from ..basics.position import Position
from .sweep import CHOOSE, Sweep, sweep_all

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...engine.slices import T, Task
    from .sweep import Edge

    Term = tuple[Edge, int]  # and how far the edge raises the power
    Pick = Callable[[list[int]], int]  # chooses an index by its weight

_MAX_BITS = 40_000  # beyond this, one multiplication outlasts a slice
_MAX_BYTES = 12_000_000


class Tally:
    """`ways[extra]` layouts use `fewest + extra` mines."""

    def __init__(self, sweep: Sweep) -> None:
        self.sweep = sweep
        self.fewest = 0
        self.ways: list[int] = []
        self.second_pass = 0  # roughly the work of `mines_by_group`
        self._layers: list[list[Term]] = []  # last layer first
        self._onward: list[list[int]] = []  # for each of them, the polynomials of its targets
        self._term_bits = 0
        self._crowding = sum(sweep.widths) // 500  # allocating slows down as the heap fills
        self._mines: list[list[int]] = []

    def count(self, work: Budget, deadline: int) -> "Task[bool]":
        """Find `ways`. False if that and `mines_by_group` would be too much work."""
        terms, total = yield from self._measure(work)
        self._term_bits = term_bits = 4 * len(hex(8 * total)) - 8
        bits = terms * term_bits
        edges = sum([len(layer) for layer in self._layers])
        cost = 4 + bits // 2000 + self._crowding
        if bits > _MAX_BITS or sum(self.sweep.widths) * bits // 16 > _MAX_BYTES:
            return False
        self.second_pass = edges * (cost + _product_cost(bits))
        if work.done + edges * cost + self.second_pass > deadline:
            return False
        onward = [1]
        widths = self.sweep.widths
        for height, layer in enumerate(self._layers):
            self._onward.append(onward)
            before, choose = [0] * widths[-2 - height], self._choose(-1 - height)
            for batch in _slices(layer, cost):
                for (source, end), rise in batch:
                    before[source] += onward[end >> 4] * choose[end & 15] << rise * term_bits
                if work.add(4 + cost * len(batch)):
                    yield
            onward = before
        self.ways = self._unpack(onward[0], terms)
        return True

    def mines_by_group(self, work: Budget) -> "Task[list[list[int]]]":
        """For each group, like `ways`, but counting a layout once for each mine it has there."""
        term_bits, terms = self._term_bits, len(self.ways)
        cost = 6 + _product_cost(terms * term_bits) + self._crowding
        so_far = [1]
        while self._layers:  # emptied as we go, so a second call costs nothing
            layer, onward = self._layers.pop(), self._onward.pop()
            after, choose = [0] * len(onward), self._choose(len(self._mines))
            total = 0
            for batch in _slices(layer, cost):
                for (source, end), rise in batch:
                    target, mines = end >> 4, end & 15
                    reach = so_far[source] * choose[mines] << rise * term_bits
                    after[target] += reach
                    if mines:
                        total += reach * mines * onward[target]
                if work.add(8 + terms + cost * len(batch)):
                    yield
            self._mines.append(self._unpack(total, terms))
            so_far = after
        return self._mines

    def draw(self, extra: int, pick: "Pick", work: Budget) -> "Task[list[int]]":
        """Each group's mines in a random one of `ways[extra]`. Not after `mines_by_group`."""
        bits, node, counts = self._term_bits, 0, []
        mask = (1 << bits) - 1
        for depth in range(len(self._layers)):
            layer, onward = self._layers[-1 - depth], self._onward[-1 - depth]
            ends: list[tuple[int, int]] = []
            for batch in _slices(layer, 2):
                ends += [(end, rise) for (at, end), rise in batch if at == node and rise <= extra]
                if work.add(30 + 2 * len(batch)):
                    yield
            choose = self._choose(depth)
            weights = [
                choose[end & 15] * (onward[end >> 4] >> (extra - rise) * bits & mask)
                for end, rise in ends
            ]
            end, rise = ends[pick(weights)] if len(ends) > 1 else ends[0]
            node, extra = end >> 4, extra - rise
            counts.append(end & 15)
        return counts

    def _measure(self, work: Budget) -> "Task[tuple[int, int]]":
        """How many terms the polynomial has, and their sum.

        Powers are counted from the fewest mines that finish a layout, to keep the integers short.
        """
        sweep = self.sweep
        fewest, most, total = [0], [0], [1]
        for depth in range(len(sweep.layers) - 1, -1, -1):
            width, choose = sweep.widths[depth], self._choose(depth)
            low, high, count = [1 << 20] * width, [0] * width, [0] * width
            slices = _slices(sweep.layers[depth], 5)
            for batch in slices:
                for source, end in batch:
                    target, mines = end >> 4, end & 15
                    count[source] += total[target] * choose[mines]
                    if fewest[target] + mines < low[source]:
                        low[source] = fewest[target] + mines
                    if most[target] + mines > high[source]:
                        high[source] = most[target] + mines
                if work.add(10 + 5 * len(batch)):
                    yield
            layer: list[Term] = []
            for batch in slices:
                for edge in batch:
                    source, end = edge
                    layer.append((edge, fewest[end >> 4] + (end & 15) - low[source]))
                if work.add(2 * len(batch)):
                    yield
            self._layers.append(layer)
            fewest, most, total = low, high, count
        self.fewest = fewest[0]
        return most[0] - fewest[0] + 1, total[0]

    def _choose(self, depth: int) -> list[int]:
        """The ways to lay each count of mines in a layer's group."""
        return CHOOSE[len(self.sweep.groups[depth][0])]

    def _unpack(self, packed: int, terms: int) -> list[int]:
        if terms == 1:
            return [packed]
        bits = self._term_bits
        mask = (1 << bits) - 1
        return [packed >> power * bits & mask for power in range(terms)]


def tally_all(sweeps: list[Sweep], work: Budget, deadline: int) -> "Task[list[Tally] | None]":
    tallies = [Tally(sweep) for sweep in sweeps]
    for tally in tallies:
        if not (yield from tally.count(work, deadline)):
            return None
    return tallies


def tally_numbers(
    position: Position, numbers: list[int], work: Budget, deadline: int
) -> "Task[list[Tally] | None]":
    """A tally of each component that these numbers make; None if the work runs out."""
    sweeps, whole = yield from sweep_all(position, numbers, work, deadline - work.done)
    return (yield from tally_all(sweeps, work, deadline)) if whole else None


def _product_cost(bits: int) -> int:
    return bits // 1000 + (bits // 1200) ** 2


def _slices(edges: "list[T]", cost: int) -> "list[list[T]]":
    return [edges] if len(edges) * cost < 800 else batches(edges, 800 // cost + 1)
