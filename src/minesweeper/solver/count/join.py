"""Components joined by the mine total. Counts stay integers until the last step."""

from ..basics.budget import Budget
from ..basics.position import Position
from .tally import Tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.slices import Task
    from .tally import Pick


class Join:
    """Components and the outside cells, tied together by the mines that are left.

    `spare` mines remain once each component has its fewest.
    """

    def __init__(self, position: Position, tallies: list[Tally]) -> None:
        self.tallies = tallies
        inside = sum([len(cells) for tally in tallies for cells, _ in tally.sweep.groups])
        self.outside = position.unknown - inside
        self.spare = position.mines_left - sum([tally.fewest for tally in tallies])
        self.spread = sum([len(tally.ways) - 1 for tally in tallies])  # the most extra mines
        fewest = position.mines - self.spare
        self.totals = (
            fewest,
            fewest + self.spread + self.outside,
        )  # that the numbers allow
        self.layouts = 0
        # The work of one product. Counts are longer on a large board, and slower to multiply.
        self._step = 2 + min(len(tallies) // 16, 8) + self.outside * (len(tallies) + 10) // 30_000
        self._products = [[1]]  # the ways of the first so many components, by extra mines
        self._outside_ways: list[int] = []

    def cost(self) -> int:
        terms = self.spread + 1
        return 2 * terms * min(terms, max(self.spare, 0) + 1) * self._step

    def other_work(self) -> int:
        """Roughly what the chances take besides `cost`: the outside cells, and each group's."""
        groups = sum([tally.second_pass for tally in self.tallies])
        return groups + self.spare * (2 + self.outside // 400) + 3 * self.outside

    def count(self, work: Budget, scaled: bool = False) -> "Task[int]":
        """How many layouts there are; if `scaled`, times some factor that no chance depends on."""
        if self.spare < 0:
            return 0
        product = [1]
        for tally in self.tallies:
            longer = [0] * (len(product) + len(tally.ways) - 1)
            for extra, ways in enumerate(tally.ways):
                for at in range(len(product)):
                    longer[extra + at] += product[at] * ways
                if work.add(4 + self._step * len(product)):
                    yield
            product = longer[: self.spare + 1]
            self._products.append(product)
        choices = _scaled_choices if scaled else _choices
        self._outside_ways = yield from choices(self.outside, self.spare, len(product), work)
        self.layouts = yield from self._dot(product, self._outside_ways, work)
        return self.layouts

    def draw(self, pick: "Pick", work: Budget) -> "Task[list[int]]":
        """Each component's extra mines in a random layout, once they have been counted."""
        cost = 60 + self.spare  # of a pick among long integers
        used = pick([a * b for a, b in zip(self._products[-1], self._outside_ways)])
        extras = []
        for at in range(len(self.tallies) - 1, -1, -1):
            before, weights = self._products[at], []
            if work.add(cost):
                yield
            for extra, ways in enumerate(self.tallies[at].ways):
                weights.append(
                    ways * before[used - extra] if 0 <= used - extra < len(before) else 0
                )
            extras.append(pick(weights))
            used -= extras[-1]
        extras.reverse()
        return extras

    def outside_chance(self, work: Budget) -> "Task[float]":
        mines = [ways * (self.spare - extra) for extra, ways in enumerate(self._products[-1])]
        total = yield from self._dot(mines, self._outside_ways, work)
        return ratio(total, self.layouts * self.outside)

    def group_chances(self, work: Budget, first: int = 0) -> "Task[list[tuple[list[int], float]]]":
        """Each group's cells, with their chance, in the components from `first` on."""
        found = []
        rest = self._outside_ways  # ways to finish a layout, by the extra mines used so far
        for at in range(len(self.tallies) - 1, first - 1, -1):
            tally, before = self.tallies[at], self._products[at]
            weights = [1]
            whole = tally.ways[0]
            if len(tally.ways) > 1:  # else the component is independent of all the others
                weights, rest = yield from self._peel(tally.ways, before, rest, work)
                whole = self.layouts
            else:
                rest = [ways * whole for ways in rest]
            cost = 6 + len(weights) * self._step
            by_group = yield from tally.mines_by_group(work)
            for (cells, _), mines in zip(tally.sweep.groups, by_group):
                total = 0
                for extra in range(len(weights)):
                    total += mines[extra] * weights[extra]
                found.append((cells, ratio(total, whole * len(cells))))
                if work.add(cost):
                    yield
        return found

    def _peel(
        self, ways: list[int], before: list[int], rest: list[int], work: Budget
    ) -> "Task[tuple[list[int], list[int]]]":
        """The ways to lay all but one component, by its extra mines; and `rest` taking it in."""
        weights = []
        wider = [0] * len(before)
        cost = 2 * self._step
        for extra in range(len(ways)):
            count, weight = ways[extra], 0
            for at in range(min(len(before), len(rest) - extra)):
                finishes = rest[extra + at]
                weight += before[at] * finishes
                wider[at] += count * finishes
                if work.add(cost):
                    yield
            weights.append(weight)
        return weights, wider

    def _dot(self, left: list[int], right: list[int], work: Budget) -> "Task[int]":
        total, cost = 0, self._step
        for a, b in zip(left, right):
            total += a * b
            if work.add(cost):
                yield
        return total


def _choices(cells: int, mines: int, count: int, work: Budget) -> "Task[list[int]]":
    """The ways to lay `mines`, `mines - 1` and so on in `cells` cells: `count` figures in all."""
    found = []
    ways = 1
    cost = 2 + cells // 400
    for laid in range(mines + 1):
        if laid > mines - count:
            found.append(ways)
        ways = ways * (cells - laid) // (laid + 1)
        if not laid % 16 and work.add(16 * cost):
            yield
    found.reverse()
    return found


def _scaled_choices(cells: int, mines: int, count: int, work: Budget) -> "Task[list[int]]":
    """In the proportions of `_choices`, but far shorter, and with no binomial to work out."""
    fewest = mines - count + 1
    ways = 1 if fewest <= cells else 0
    for laid in range(fewest + 1, mines + 1):
        ways *= laid  # so that every division comes out even
    found = [ways]
    for laid in range(fewest, mines):
        found.append(found[-1] * (cells - laid) // (laid + 1))
        if work.add(4):
            yield
    found.reverse()
    return found


def ratio(part: int, whole: int) -> float:
    """Never 0 or 1 by rounding, nor so near that writing it as JSON could make it so."""
    if not part or part == whole:
        return 1.0 if part else 0.0
    return min(max(float((part << 52) // whole) / 4503599627370496.0, 1e-12), 1 - 1e-12)
