"""A view with what has been proved about it, and reasoning from one number at a time."""

from ...engine.errors import InputError
from ...engine.grid import Grid
from .budget import Budget
from .bytemask import find_all

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.slices import Task

# What is known of a cell. 0 to 8 are open cells; SAFE is proved but still covered.
UNKNOWN, SAFE, MINE = 9, 10, 11


class NoLayoutError(ValueError):
    """No layout fits. `suspect` is the number where that came to light, or -1 for the total."""

    def __init__(self, suspect: int = -1) -> None:
        super().__init__(suspect)
        self.suspect = suspect


class Position:
    """Starts with every cell unknown.

    A covered cell's `need` is minus the mines proved around it, so opening it is one addition.
    """

    def __init__(self, grid: Grid, mines: int) -> None:
        self.grid = grid
        self.mines = mines
        self.cells = bytearray(bytes([UNKNOWN]) * grid.size)
        self.need = [0] * grid.size
        self.room = _neighbour_counts(grid)
        self.start: int | None = None  # a covered cell that the game itself says is safe
        self.unknown = grid.size
        self.mines_left = mines
        self.safe: list[int] = []  # in the order proved; some may have been opened since
        self.mined: list[int] = []
        self.numbers: list[int] = []  # the frontier, and numbers that have left it lately
        self.pending: list[int] = []  # numbers that may decide their cells by themselves

    def copy(self) -> "Position":
        twin = object.__new__(Position)
        twin.grid, twin.mines, twin.start = self.grid, self.mines, self.start
        twin.unknown, twin.mines_left = self.unknown, self.mines_left
        twin.cells, twin.need, twin.room = self.cells[:], self.need[:], self.room[:]
        twin.safe, twin.mined = self.safe[:], self.mined[:]
        twin.numbers, twin.pending = self.numbers[:], self.pending[:]
        return twin

    def frontier(self) -> list[int]:
        room = self.room
        self.numbers = [number for number in self.numbers if room[number]]
        return self.numbers

    def around(self, cell: int, state: int = UNKNOWN) -> list[int]:
        cells = self.cells
        return [cell + step for step in self.grid.steps[cell] if cells[cell + step] == state]

    def numbers_around(self, cell: int) -> list[int]:
        cells = self.cells
        return [cell + step for step in self.grid.steps[cell] if cells[cell + step] < UNKNOWN]

    def unknown_cells(self, work: Budget) -> "Task[list[int]]":
        return find_all(bytes(self.cells), UNKNOWN, work)

    def mark_safe(self, cell: int) -> None:
        self.cells[cell] = SAFE
        self.unknown -= 1
        self.safe.append(cell)
        need, room = self.need, self.room
        for step in self.grid.steps[cell]:
            near = cell + step
            left = room[near] = room[near] - 1
            if left == need[near] and left:
                self.pending.append(near)

    def mark_mine(self, cell: int) -> None:
        self.cells[cell] = MINE
        self.unknown -= 1
        self.mines_left -= 1
        self.mined.append(cell)
        need, room = self.need, self.room
        for step in self.grid.steps[cell]:
            near = cell + step
            room[near] -= 1
            left = need[near] = need[near] - 1
            if not left:
                self.pending.append(near)

    def mark(self, safe: list[int], mined: list[int]) -> None:
        """Note a conclusion, of which some may be known already."""
        for cell in safe:
            if self.cells[cell] == UNKNOWN:
                self.mark_safe(cell)
        for cell in mined:
            if self.cells[cell] == UNKNOWN:
                self.mark_mine(cell)

    def guarantee(self, start: int | None) -> None:
        if start is None:
            return
        check_start(self.grid, start)
        if self.cells[start] == UNKNOWN:
            self.start = start
            self.mark_safe(start)

    def open(self, cell: int, value: int) -> None:
        """Show the value of a cell that is marked safe."""
        self.cells[cell] = value
        need = self.need[cell] = self.need[cell] + value
        room = self.room[cell]
        if room:
            self.numbers.append(cell)
        if not 0 < need < room and (need or room):
            self.pending.append(cell)

    def settle(self, work: Budget) -> "Task[None]":
        """Mark all that follows from one number at a time."""
        cells, needs, rooms, steps = self.cells, self.need, self.room, self.grid.steps
        pending, unknown = self.pending, UNKNOWN
        while pending:
            number = pending.pop()
            need, room = needs[number], rooms[number]
            if not 0 <= need <= room:
                raise NoLayoutError(number)
            if room and (need == room or not need):
                mark = self.mark_mine if need else self.mark_safe
                for step in steps[number]:
                    if cells[number + step] == unknown:
                        mark(number + step)
                if work.add(8 + 10 * room):
                    yield
            elif not len(pending) % 64 and work.add(20):
                yield

    def view(self) -> list[str]:
        return self.grid.split("".join(["012345678???"[state] for state in self.cells]))


def check_start(grid: Grid, start: int) -> None:
    if not 0 <= start < grid.size:
        raise InputError("solver.start", start=start, last=grid.size - 1)


def _neighbour_counts(grid: Grid) -> bytearray:
    """The first, the last and the middle rows are each alike, so three rows tell all."""
    starts = [0, grid.size - grid.cols, grid.rows // 2 * grid.cols]
    first, last, middle = [bytes(map(len, grid.steps[at : at + grid.cols])) for at in starts]
    return bytearray((first + middle * (grid.rows - 2) + last)[: grid.size])
