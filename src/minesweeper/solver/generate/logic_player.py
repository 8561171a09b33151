"""Playing a known layout by logic alone, as far as one grade of reasoning goes."""

from ...engine.board import Board
from ...engine.grid import Grid
from ..basics.budget import Budget
from ..basics.position import Position
from ..count.odds import weigh
from ..count.sweep import sweep_all
from ..prove.pairs import mark_pairs, pair_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.slices import Task

GRADES = ("single", "pair", "deep")
SINGLE, PAIR, DEEP = range(3)

_UNLIMITED = 1 << 29


class Player:
    """Reads `values`, the board's numbers, only for cells it has proved safe.

    Stronger reasoning is tried only when weaker is stuck, so `hardest` is what the board needs.
    Deep reasoning gives up on a position after `limit` work. `hard` counts the times that it
    took the numbers together to prove a safe cell, and `counting` those that took the total too.
    `late` counts the hard steps that came with over half of the safe cells open.
    """

    def __init__(self, grid: Grid, mines: int, values: bytearray, work: Budget, limit: int) -> None:
        self.position = Position(grid, mines)
        self.values = values
        self.work = work
        self.limit = limit
        self.hardest = SINGLE
        self.hard = self.counting = self.late = 0
        self.paired_at = bytearray(grid.size)  # each number's room when it was last paired up

    def copy(self) -> "Player":
        """The twin reads the same `values`."""
        twin = object.__new__(Player)
        twin.position, twin.paired_at = self.position.copy(), self.paired_at[:]
        twin.values, twin.work, twin.limit = self.values, self.work, self.limit
        twin.hardest, twin.hard, twin.counting = self.hardest, self.hard, self.counting
        twin.late = self.late
        return twin

    @property
    def cleared(self) -> bool:
        """Whether the cells still unknown are all safe or all mines, which anyone can count."""
        return self.position.mines_left in (0, self.position.unknown)

    @property
    def share_done(self) -> float:
        """How much of the board's safe cells is proved, from 0 to 1."""
        position = self.position
        safe_left = position.unknown - position.mines_left
        return 1 - safe_left / (position.grid.size - position.mines)

    def advance(self, grade: int) -> "Task[bool]":
        """Open all that can be proved, and say whether that clears the board."""
        while True:
            yield from self._open_singles()
            if self.cleared:
                return True
            if grade >= PAIR and (yield from self._mark_pairs()):
                self.hardest = max(self.hardest, PAIR)
            elif grade == DEEP and (yield from self.mark_deep()):
                self.hardest = DEEP
            else:
                return False

    def take_round(self) -> "Task[bool]":
        """Open the cells that are proved safe, and prove more by easy steps. False if stuck."""
        position = self.position
        yield from self._open_some()
        if not position.safe and not self.cleared:
            yield from mark_pairs(position, self.paired_at, self.work)
        return bool(position.safe) or self.cleared

    def _open_singles(self) -> "Task[None]":
        while self.position.safe or self.position.pending:
            yield from self._open_some()

    def _open_some(self) -> "Task[None]":
        position, values = self.position, self.values
        safe, show = position.safe, position.open
        count = min(len(safe), 200)
        for _ in range(count):
            cell = safe.pop()
            show(cell, values[cell])
        if self.work.add(10 + 4 * count):
            yield
        yield from position.settle(self.work)

    def _mark_pairs(self) -> "Task[bool]":
        return pair_up(self.position, self.paired_at, self.work, self._open_singles)

    def mark_deep(self, with_total: bool = True) -> "Task[bool]":
        """Mark all that the numbers prove together or, failing that, with the total."""
        position, work = self.position, self.work
        unknown = position.unknown
        sweeps, whole = yield from sweep_all(position, position.frontier(), work, self.limit)
        if not whole:  # half a step would make the board seem to need more of them
            return False
        if any(sweep.safe for sweep in sweeps):
            self.hard += 1
            self.late += self.share_done > 0.5
        for sweep in sweeps:
            position.mark(sweep.safe, sweep.mined)
            if work.add(2 + 10 * len(sweep.safe + sweep.mined)):
                yield
        if position.unknown == unknown and with_total and self._total_may_matter():
            odds = yield from weigh(position, work, self.limit)
            self.counting += bool(odds.safe)
            covered = (yield from position.unknown_cells(work)) if odds.safe else []
            mined = yield from odds.having(1.0, covered, work)
            for cell in sorted(odds.safe + mined):
                (position.mark_mine if odds.chances[cell] else position.mark_safe)(cell)
                if work.add(10):
                    yield
        return position.unknown < unknown

    def _total_may_matter(self) -> bool:
        """Not while the outside could take or give up whatever the frontier does."""
        position = self.position
        frontier = position.frontier()
        most_mines = sum([position.need[number] for number in frontier])
        most_safe = sum([position.room[number] for number in frontier]) - most_mines
        safe_left = position.unknown - position.mines_left
        return position.mines_left <= most_mines or safe_left <= most_safe


def player_of(board: Board, start: int) -> Player:
    """One that never gives up, so that what it finds does not depend on how work is counted."""
    player = Player(board.grid, len(board.mines), board.numbers, Budget(), _UNLIMITED)
    player.position.mark_safe(start)
    return player
