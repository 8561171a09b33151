"""A view with what has been proved about it, and reasoning from one number at a time."""

from ..engine.errors import InputError
from ..engine.grid import Grid, grid_of
from .work import Work, batches

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .work import Task

# What is known of a cell. 0 to 8 are open cells; SAFE is proved but still covered.
UNKNOWN, SAFE, MINE = 9, 10, 11


class Position:
    """Starts with every cell unknown.

    A covered cell's `need` is minus the mines proved around it, so opening it is one addition.
    """

    def __init__(self, grid: Grid, mines: int) -> None:
        self.grid = grid
        self.mines = mines
        self.cells = bytearray(bytes([UNKNOWN]) * grid.size)
        self.need = [0] * grid.size
        self.room = _count_around(grid, b"\1" * grid.size)
        self.unknown = grid.size
        self.mines_left = mines
        self.safe: list[int] = []  # in the order proved; some may have been opened since
        self.mined: list[int] = []
        self.numbers: list[int] = []  # the frontier, and numbers that have left it lately
        self.pending: list[int] = []  # numbers that may decide their cells by themselves

    def copy(self) -> "Position":
        twin = object.__new__(Position)
        twin.grid, twin.mines = self.grid, self.mines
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

    def unknown_cells(self, work: Work) -> "Task[list[int]]":
        cells, cols, unknown = self.cells, self.grid.cols, UNKNOWN
        found = []
        for start in range(0, self.grid.size, cols):
            found += [cell for cell in range(start, start + cols) if cells[cell] == unknown]
            if work.add(cols // 2):
                yield
        return found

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

    def open(self, cell: int, value: int) -> None:
        """Show the value of a cell that is marked safe."""
        self.cells[cell] = value
        need = self.need[cell] = self.need[cell] + value
        room = self.room[cell]
        if room:
            self.numbers.append(cell)
        if not 0 < need < room and (need or room):
            self.pending.append(cell)

    def settle(self, work: Work) -> "Task[None]":
        """Mark all that follows from one number at a time."""
        cells, needs, rooms, steps = self.cells, self.need, self.room, self.grid.steps
        pending, unknown = self.pending, UNKNOWN
        while pending:
            number = pending.pop()
            need, room = needs[number], rooms[number]
            if not 0 <= need <= room:
                raise self.unsatisfiable(number)
            if room and (need == room or not need):
                mark = self.mark_mine if need else self.mark_safe
                for step in steps[number]:
                    if cells[number + step] == unknown:
                        mark(number + step)
                if work.add(8 + 10 * room):
                    yield
            elif not len(pending) % 64 and work.add(20):
                yield

    def place(self, cell: int) -> dict[str, object]:
        """A cell's row and column, counted from 1 as people do."""
        return {"row": cell // self.grid.cols + 1, "col": cell % self.grid.cols + 1}

    def unsatisfiable(self, number: int) -> InputError:
        return InputError("solver.number", value=self.cells[number], **self.place(number))


def read_view(view: list[str], mines: int, work: Work) -> "Task[Position]":
    """The position of a view, with nothing proved yet."""
    grid = grid_of(view)
    if not 0 <= mines <= grid.size:
        raise InputError("solver.mine_count", mines=mines)
    position = Position(grid, mines)
    yield from _read_cells(position, "".join(view), work)
    covered = b"\1".join([bytes(len(run)) for run in bytes(position.cells).split(bytes([UNKNOWN]))])
    position.unknown = covered.count(b"\1")
    position.room = room = _count_around(grid, covered)
    cells, need, unknown = position.cells, position.need, UNKNOWN
    for batch in batches(list(range(grid.size)), 500):
        numbers = [cell for cell in batch if cells[cell] < unknown and (room[cell] or cells[cell])]
        for number in numbers:
            value = need[number] = cells[number]
            if value > room[number]:
                raise position.unsatisfiable(number)
            if value == room[number] or not value:
                position.pending.append(number)
        position.numbers += numbers
        if work.add(len(batch) + len(numbers)):
            yield
    return position


def _read_cells(position: Position, text: str, work: Work) -> "Task[None]":
    stray, cells = text, text.encode()
    for state, character in enumerate("012345678?"):
        stray = stray.replace(character, "")
        cells = cells.replace(character.encode(), bytes([state]))
        if work.add(len(text) // 16):
            yield
    if stray:
        place = position.place(text.index(stray[0]))
        raise InputError("solver.character", character=stray[0], **place)
    position.cells = bytearray(cells)


def _count_around(grid: Grid, marked: bytes) -> bytearray:
    """Each cell's marked neighbours. With a byte for each cell, one integer adds them all."""
    inner = b"\1" * (grid.cols - 1)
    marks = int.from_bytes(marked, "little")
    has_right = int.from_bytes((inner + b"\0") * grid.rows, "little")
    across = marks + ((marks & has_right) << 8) + (marks >> 8 & has_right)
    row = 8 * grid.cols
    counts = across + (across << row) + (across >> row) - marks
    return bytearray(counts.to_bytes(grid.size + grid.cols, "little")[: grid.size])
