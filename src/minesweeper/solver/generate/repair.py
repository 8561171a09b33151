"""Moving mines so that a stuck player can go on.

Swapping two unknown cells never undoes what one or two numbers have proved, so the player carries
on from where it stopped. Other repairs may, which is why a board is played afresh in the end.
"""

from ...engine.rng import Rng
from ..basics.position import MINE, UNKNOWN
from .logic_player import Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.slices import Task


class Repairer:
    """Changes `is_mine` and the player's `values` in place. Mines stay within `minable`."""

    def __init__(
        self, player: Player, is_mine: bytearray, minable: list[int], spared: bytearray, rng: Rng
    ) -> None:
        self.player = player
        self.position = player.position
        self.is_mine = is_mine
        self.minable = minable
        self.rng = rng
        self.pool = minable[:]  # the unknown cells, and known ones that have not been drawn yet
        self.spared = spared  # cells to leave as they are, where there is a choice

    def repair(self) -> "Task[bool]":
        """Move some mines. False if the player can no longer carry on, and must start again."""
        frontier = self.position.frontier()
        if self.player.work.add(100 + len(frontier)):
            yield
        if not frontier:
            return (yield from self._breach())
        if b"\1" in self.spared:
            frontier = [number for number in frontier if self._is_free(number)] or frontier
            self.player.work.add(8 * len(frontier))
        drawn = [self._any(frontier) for _ in range(3)]
        cells = self.position.around(min([(self.position.room[n], n) for n in drawn])[1])
        mines = [cell for cell in cells if self.is_mine[cell]]
        safe = [cell for cell in cells if not self.is_mine[cell]]
        fill_first = len(safe) <= len(mines) and self._crowded()
        for wrong in (safe, mines) if fill_first else (mines, safe):
            if len(wrong) <= self._partners(wrong, cells):
                for cell in wrong:
                    self._swap(cell, (yield from self._draw(1 - self.is_mine[cell], cells)))
                return True
        yield from self._scatter(self._any(mines))
        return False

    def has_choice(self) -> bool:
        """Whether some number can be repaired without touching a spared cell."""
        frontier = self.position.frontier()
        self.player.work.add(4 * len(frontier))
        return any(self._is_free(number) for number in reversed(frontier))

    def _is_free(self, number: int) -> bool:
        return not any(self.spared[cell] for cell in self.position.around(number))

    def _crowded(self) -> bool:
        """Whether mines are piling up ahead of the player, so that a repair should take some."""
        position = self.position
        return position.mines_left * len(self.minable) > position.mines * position.unknown

    def _partners(self, wrong: list[int], cells: list[int]) -> int:
        """How many unknown cells beyond `cells` could swap with those in `wrong`."""
        mines, unknown = self.position.mines_left, self.position.unknown
        opposite = unknown - mines if self.is_mine[wrong[0]] else mines
        return opposite - (len(cells) - len(wrong))

    def _draw(self, mine: int, avoid: list[int]) -> "Task[int]":
        """A random unknown cell with or without a mine. There must be one."""
        pool, states, work = self.pool, self.position.cells, self.player.work
        if len(pool) > 3 * self.position.unknown:
            pool = self.pool = yield from self.position.unknown_cells(work)
        scruples = 10
        while True:
            cell = self._any(pool)
            if states[cell] == UNKNOWN and self.is_mine[cell] == mine and cell not in avoid:
                if not (self.spared[cell] and scruples):
                    return cell
                scruples -= 1
            if work.add(6):
                yield

    def _breach(self) -> "Task[bool]":
        """Proved mines wall in the rest of the board: move one of them inside."""
        position = self.position
        wall = []
        for cell in position.mined:
            if position.room[cell] and position.cells[cell] == MINE:
                wall.append(cell)
            if self.player.work.add(2):
                yield
        cell = self._any([cell for cell in wall if position.numbers_around(cell)] or wall)
        inside = yield from self._draw(0, [])
        if not position.numbers_around(cell):
            self._swap(cell, inside)
            return False
        position.cells[cell] = UNKNOWN
        position.unknown += 1
        position.mines_left += 1
        for near in position.grid.around(cell):
            position.need[near] += 1
            position.room[near] += 1
        self._swap(cell, inside)
        return True

    def _scatter(self, mine: int) -> "Task[None]":
        """Too little is unknown to swap with, so send a mine anywhere."""
        for _ in range(50):
            cell = self._any(self.minable)
            if not self.is_mine[cell]:
                self._swap(mine, cell)
                break
        if self.player.work.add(100):
            yield

    def _swap(self, one: int, other: int) -> None:
        position, player = self.position, self.player
        for cell in (one, other):
            change = -1 if self.is_mine[cell] else 1
            self.is_mine[cell] += change
            for near in position.grid.around(cell):
                player.values[near] += change
                if position.cells[near] < UNKNOWN:
                    position.cells[near] += change
                    position.need[near] += change
                    position.pending.append(near)
                    player.paired_at[near] = 0
        player.work.add(40)

    def _any(self, cells: list[int]) -> int:
        return cells[self.rng.below(len(cells))]
