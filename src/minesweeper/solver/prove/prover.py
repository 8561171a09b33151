"""Finding the simplest chain of links that reaches a wanted cell."""

from ..basics.budget import Budget, in_order
from ..basics.nearness import distance, nearest
from ..basics.position import MINE, SAFE, UNKNOWN, Position
from .cases import Cases
from .deduction import HARD, PATTERNS, Link, pair_link, single_link
from .pairs import pairs_with
from .regions import known_around

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.slices import Task

_COMPARED = 10  # how many of the nearest conclusions have their chains compared
_LINK_DISTANCE = 4  # one link fewer is worth looking this many cells farther away


class Chain:
    """`links` are to be told in order. `flagged` mines are proved too, but go without saying."""

    def __init__(self, links: list[Link], flagged: list[int]) -> None:
        self.links = links
        self.flagged = flagged

    @property
    def pattern(self) -> str:
        return max([link.pattern for link in self.links], key=PATTERNS.index)

    @property
    def effort(self) -> int:
        """About how many numbers a reader has to look at."""
        return sum([link.effort for link in self.links])

    @property
    def needs_cases(self) -> bool:
        return any(isinstance(link, Cases) for link in self.links)


class Prover:
    """Works in rounds, easiest reasoning first, marking `position` as it goes."""

    def __init__(
        self, position: Position, flags: list[int], near: int | None, work: Budget
    ) -> None:
        self.position = position
        self.origin = position.copy()
        self.flags = set(flags)
        self.near = near
        self.preferred: str | None = None  # the pattern to show, where there is a choice
        self.counts = False  # whether the proof takes the mine total
        self.work = work
        # Each cell's links, all from the first round that proved it.
        self._proofs: list[tuple[Link, ...]] = [()] * position.grid.size
        self._rounds = 0
        self._paired_at = bytearray(position.grid.size)

    def nearest(self, cells: list[int], count: int) -> "Task[list[int]]":
        return nearest(self.position.grid, self.near, cells, count, self.work)

    def search(self, wanted: set[int] | None) -> "Task[Chain | None]":
        """A chain of single numbers and pairs to a `wanted` cell, or else to any safe cell."""
        while True:
            links = (yield from self._singles()) or (yield from self._pairs())
            if not links:
                return None
            chain = yield from self.take(links, wanted)
            if chain:
                return chain

    def take(self, links: list[Link], wanted: set[int] | None) -> "Task[Chain | None]":
        """The best chain that one of these links ends. If none does, they are marked."""
        winners: dict[int, list[Link]] = {}
        for link in links:
            if link.safe if wanted is None else wanted.intersection(link.cells):
                winners.setdefault(_place(link), []).append(link)
            if self.work.add(3):
                yield
        if winners:
            places = yield from self.nearest(list(winners), _COMPARED)
            return (yield from self._best([link for at in places for link in winners[at]]))
        yield from self._accept(links)
        return None

    def chain(self, last: Link, skip_flagged: bool = True) -> "Task[Chain]":
        """The links that `last` rests on, taking for each premise the one that serves most."""
        links, flagged = [last], []
        needed, told = bytearray(len(self._proofs)), bytearray(len(self._proofs))
        queue = last.premises[:]
        for cell in queue:
            needed[cell] = 1
        for cell in queue:
            if told[cell] or not self._proofs[cell]:
                continue
            if skip_flagged and cell in self.flags and self._goes_without_saying(cell):
                flagged.append(cell)
                continue
            link = self._most_useful(cell, needed)
            links.append(link)
            for at in link.cells:
                told[at] |= link in self._proofs[at]
            for premise in link.premises:
                if not needed[premise]:
                    needed[premise] = 1
                    queue.append(premise)
            if self.work.add(50):
                yield
        order = sorted([link.round << 14 | at for at, link in enumerate(links) if at])
        links = [links[key & 0x3FFF] for key in order] + [last]
        return Chain(links, [cell for cell in flagged if not told[cell]])

    def support(self, cells: list[int]) -> "Task[list[int]]":
        """Numbers that by themselves prove these cells, which are marked already."""
        chain = yield from self.chain(Link("single", [], [], cells, [], []), skip_flagged=False)
        return [number for link in chain.links for number in link.numbers]

    def premises(self, numbers: list[int], needed: list[int]) -> list[int]:
        """The known cells that are `needed`, and the plain mines that a reader would miss."""
        cells, proofs = self.position.cells, self._proofs
        plain = [
            cell
            for cell in known_around(self.position, numbers)
            if cells[cell] == MINE and (cell in self.flags or proofs[cell][0].pattern == "single")
        ]
        return in_order(plain + [cell for cell in needed if cells[cell] >= SAFE])

    def _goes_without_saying(self, flag: int) -> bool:
        """A flagged mine does, unless its link is the hard part of the proof."""
        link = self._proofs[flag][0]
        return flag in link.mined and link.pattern != HARD[self.counts]

    def _most_useful(self, cell: int, needed: bytearray) -> Link:
        best, most = self._proofs[cell][0], -100
        for link in self._proofs[cell]:
            use = sum([needed[at] for at in link.cells]) - len(link.premises)
            if use > most:
                best, most = link, use
        return best

    def _best(self, winners: list[Link]) -> "Task[Chain]":
        chains, costs = [], []
        for at, last in enumerate(winners):
            chain = yield from self.chain(last)
            chains.append(chain)
            far = distance(self.position.grid, self.near, _place(last))
            cost = _LINK_DISTANCE * chain.effort + far
            other = self.preferred is not None and chain.pattern != self.preferred
            costs.append((other, cost, -len(last.numbers), -len(last.safe), at))
        return chains[min(costs)[-1]]

    def _singles(self) -> "Task[list[Link]]":
        position = self.position
        numbers, position.pending = position.pending, []
        links = []
        seen = bytearray(position.grid.size)
        for number in numbers:
            if position.room[number] and not seen[number]:
                seen[number] = 1
                links.append(single_link(position, number))
            if self.work.add(25 if position.room[number] else 2):
                yield
        return links

    def _pairs(self) -> "Task[list[Link]]":
        position, room = self.position, self.position.room
        links = []
        seen = set()
        for number in position.frontier():
            if self._paired_at[number] != room[number]:
                self._paired_at[number] = room[number]
                for pair in pairs_with(position, number):
                    if pair not in seen:
                        seen.add(pair)
                        links.append(pair_link(position, *pair))
                        self.work.add(70)
                self.work.add(20 + 8 * room[number])
            if self.work.add(2):
                yield
        return links

    def _accept(self, links: list[Link]) -> "Task[None]":
        cells = self.position.cells
        self._rounds += 1
        for link in links:
            link.round = self._rounds
            for cell in link.cells:
                if cells[cell] == UNKNOWN:
                    self._proofs[cell] += (link,)
            if self.work.add(10):
                yield
        for link in links:
            self.position.mark(link.safe, link.mined)
            if self.work.add(4 + 6 * len(link.cells)):
                yield


def _place(link: Link) -> int:
    return (link.numbers or link.cells)[0]
