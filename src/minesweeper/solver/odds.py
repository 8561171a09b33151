"""Exact chances: components joined by the mine total. Counts stay integers until the last step."""

from .position import NoLayoutError, Position
from .reading import read_view
from .sweep import Sweep, sweep_all
from .tally import Tally, tally_all
from .work import Work, batches

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .tally import Pick
    from .work import Task

LIMIT = 2_000_000  # the work allowed for one position
_SWEEP_SHARE = 4  # a sweep may use one part in this many, as counting it costs the rest

UNLISTED = -1.0  # the chance of an open cell, or of one that there was no time to work out
NEAR_BEST = 0.02 + 1e-9  # a guess within two points of the safest is as good as it


class Odds:
    """What `position` comes to, once `weigh` has run.

    If not `exact`, the work ran out and `chances` holds only proved cells.
    """

    def __init__(self, position: Position) -> None:
        self.position = position
        self.exact = False
        # By cell. Large dicts are slow on MicroPython, which lets them fill up completely.
        self.chances = [UNLISTED] * position.grid.size
        self.safe: list[int] = []
        self.lowest = 1.0
        self.sweeps: list[Sweep] = []
        self.tallies: list[Tally] = []
        self.outside: list[int] = []
        self.layouts = 0

    def note(self, cells: list[int], chance: float, work: Work) -> "Task[None]":
        chances = self.chances
        for batch in batches(cells, 500):
            for cell in batch:
                chances[cell] = chance
            if work.add(len(batch)):
                yield
        if cells and chance < self.lowest:
            self.lowest = chance
        if not chance:
            self.safe += cells

    def having(self, chance: float, cells: list[int], work: Work) -> "Task[list[int]]":
        """Those of the cells that have this chance."""
        found, chances = [], self.chances
        for batch in batches(cells, 500):
            found += [cell for cell in batch if chances[cell] == chance]
            if work.add(len(batch)):
                yield
        return found


class Join:
    """Components and the outside cells, tied together by the mines that are left."""

    def __init__(self, position: Position, tallies: list[Tally]) -> None:
        self.tallies = tallies
        inside = sum([len(cells) for tally in tallies for cells, _ in tally.sweep.groups])
        self.outside = position.unknown - inside
        self.spare = position.mines_left - sum([tally.fewest for tally in tallies])
        self.layouts = 0
        # The work of one product. Counts are longer on a large board, and slower to multiply.
        self._step = 2 + min(len(tallies) // 16, 8) + self.outside * (len(tallies) + 10) // 30_000
        self._products = [[1]]  # the ways of the first so many components, by extra mines
        self._outside_ways: list[int] = []

    def cost(self) -> int:
        terms = sum([len(tally.ways) - 1 for tally in self.tallies]) + 1
        return 2 * terms * min(terms, max(self.spare, 0) + 1) * self._step

    def other_work(self) -> int:
        """Roughly what the chances take besides `cost`: the outside cells, and each group's."""
        groups = sum([tally.second_pass for tally in self.tallies])
        return groups + self.spare * (2 + self.outside // 400) + 3 * self.outside

    def count(self, work: Work) -> "Task[int]":
        """How many layouts there are."""
        if self.spare < 0:
            return 0
        product = [1]
        for tally in self.tallies:
            longer = [0] * (len(product) + len(tally.ways) - 1)
            for extra, ways in enumerate(tally.ways):
                for at, count in enumerate(product, extra):
                    longer[at] += count * ways
                if work.add(4 + self._step * len(product)):
                    yield
            product = longer[: self.spare + 1]
            self._products.append(product)
        self._outside_ways = yield from _choices(self.outside, self.spare, len(product), work)
        self.layouts = yield from self._dot(product, self._outside_ways, work)
        return self.layouts

    def draw(self, pick: "Pick", work: Work) -> "Task[list[int]]":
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

    def outside_chance(self, work: Work) -> "Task[float]":
        mines = [ways * (self.spare - extra) for extra, ways in enumerate(self._products[-1])]
        total = yield from self._dot(mines, self._outside_ways, work)
        return ratio(total, self.layouts * self.outside)

    def group_chances(self, work: Work) -> "Task[list[tuple[list[int], float]]]":
        """Each group's cells, with their chance."""
        found = []
        rest = self._outside_ways  # ways to finish a layout, by the extra mines used so far
        for at in range(len(self.tallies) - 1, -1, -1):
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
                for count, weight in zip(mines, weights):
                    total += count * weight
                found.append((cells, ratio(total, whole * len(cells))))
                if work.add(cost):
                    yield
        return found

    def _peel(
        self, ways: list[int], before: list[int], rest: list[int], work: Work
    ) -> "Task[tuple[list[int], list[int]]]":
        """The ways to lay all but one component, by its extra mines; and `rest` taking it in."""
        weights = []
        wider = [0] * len(before)
        cost = self._step
        for extra, count in enumerate(ways):
            onward = rest[extra : extra + len(before)]
            weights.append((yield from self._dot(before, onward, work)))
            for at, finishes in enumerate(onward):
                wider[at] += count * finishes
                if work.add(cost):
                    yield
        return weights, wider

    def _dot(self, left: list[int], right: list[int], work: Work) -> "Task[int]":
        total, cost = 0, self._step
        for a, b in zip(left, right):
            total += a * b
            if work.add(cost):
                yield
        return total


def _choices(cells: int, mines: int, count: int, work: Work) -> "Task[list[int]]":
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


def ratio(part: int, whole: int) -> float:
    """Never 0 or 1 by rounding, nor so near that writing it as JSON could make it so."""
    if not part or part == whole:
        return 1.0 if part else 0.0
    return min(max(float((part << 52) // whole) / 4503599627370496.0, 1e-12), 1 - 1e-12)


def weigh(
    position: Position, work: Work, limit: int = LIMIT, numbers: list[int] | None = None
) -> "Task[Odds]":
    """The odds of a position's covered cells, going by all its numbers or only by `numbers`."""
    deadline = work.done + limit
    odds = Odds(position)
    if numbers is None:
        yield from position.settle(work)
        numbers = position.frontier()
    if not 0 <= position.mines_left <= position.unknown:
        raise NoLayoutError
    yield from odds.note([cell for cell in position.safe if position.cells[cell] > 8], 0.0, work)
    yield from odds.note(position.mined, 1.0, work)
    work.expect(120 * len(numbers), until=0.3)
    odds.sweeps, whole = yield from sweep_all(position, numbers, work, limit // _SWEEP_SHARE)
    work.expect(20 * sum([sum(sweep.widths) for sweep in odds.sweeps]), until=0.4)
    tallies = (yield from tally_all(odds.sweeps, work, deadline)) if whole else None
    join = None if tallies is None else Join(position, tallies)
    if join and join.cost() <= limit:
        work.expect(join.cost() + join.other_work(), until=0.95)
        yield from _note_chances(odds, join, work)
    else:
        for sweep in odds.sweeps:
            yield from odds.note(sweep.safe, 0.0, work)
            yield from odds.note(sweep.mined, 1.0, work)
    return odds


def _note_chances(odds: Odds, join: Join, work: Work) -> "Task[None]":
    odds.exact, odds.tallies = True, join.tallies
    odds.layouts = yield from join.count(work)
    if not odds.layouts:
        raise NoLayoutError
    chances = odds.chances
    for cells, chance in (yield from join.group_chances(work)):
        for cell in cells:
            chances[cell] = chance
        if chance < odds.lowest:
            odds.lowest = chance
        if not chance:
            odds.safe += cells
        if work.add(4):
            yield
    if join.outside:
        unknown = yield from odds.position.unknown_cells(work)
        odds.outside = yield from odds.having(UNLISTED, unknown, work)
        yield from odds.note(odds.outside, (yield from join.outside_chance(work)), work)


def given_safe(odds: Odds, cells: list[int], work: Work, limit: int) -> "Task[Odds | None]":
    """The odds among the layouts that leave these cells safe; None if there are none.

    None of the cells may be a proved mine.
    """
    position = odds.position.copy()
    position.mark(cells, [])
    try:
        return (yield from weigh(position, work, limit))
    except NoLayoutError:
        return None


def view_odds(
    view: list[str], mines: int, work: Work, limit: int = LIMIT, start: int | None = None
) -> "Task[Odds]":
    """Raises `InputError`, with the cause, for a view that no layout fits."""
    try:
        work.expect(3 * len("".join(view)), until=0.1)
        position = yield from read_view(view, mines, work, head_start=True)
        position.guarantee(start)
        return (yield from weigh(position, work, limit))
    except NoLayoutError:
        from .impossible import diagnose  # no game needs it, only a position from outside
    raise (yield from diagnose(view, mines, work, limit))
