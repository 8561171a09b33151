"""A grid with its mines laid."""

from .errors import InputError
from .grid import Grid, grid_of
from .rng import Rng


class Board:
    """`mines` are distinct cells of the grid. A board never changes."""

    def __init__(self, grid: Grid, mines: list[int]) -> None:
        grid.check_mine_count(len(mines))
        self.grid = grid
        self.is_mine = bytearray(grid.size)
        self.numbers = bytearray(grid.size)
        self.mines: list[int] = []
        self.lay(mines)

    def lay(self, mines: list[int]) -> None:
        """Only while the board is being made: add mines that lie after those that it has."""
        is_mine, numbers, steps = self.is_mine, self.numbers, self.grid.steps
        for mine in mines:
            is_mine[mine] = 1
            for step in steps[mine]:
                numbers[mine + step] += 1
        # MicroPython's sort takes quadratic time over a list that is in order already.
        cell = self.mines[-1] if self.mines else -1
        for _ in mines:
            cell = is_mine.find(b"\1", cell + 1)
            self.mines.append(cell)

    def layout(self) -> list[str]:
        return layout_of(self.grid, self.is_mine)


def layout_of(grid: Grid, is_mine: bytearray) -> list[str]:
    return grid.split(bytes(is_mine).replace(b"\0", b".").replace(b"\1", b"*").decode())


def board_from_layout(layout: list[str]) -> Board:
    grid = grid_of(layout)
    cells = "".join(layout)
    stray = cells.replace(".", "").replace("*", "")
    if stray:
        raise InputError("error.layout_character", character=stray[0])
    mines, cell = [], -1
    for gap in cells.split("*")[:-1]:  # a step for each mine, not for each cell
        cell += len(gap) + 1
        mines.append(cell)
    return Board(grid, mines)


def minable_cells(grid: Grid, count: int, start: int) -> list[int]:
    """Where mines may go: off the first cell and, if there is room, off its neighbours."""
    spared = sorted(grid.around(start) + [start])
    if grid.size - len(spared) < count:
        spared = [start]
    cells = list(range(grid.size))
    for cell in reversed(spared):
        del cells[cell]
    return cells


def random_board(grid: Grid, count: int, start: int, rng: Rng) -> Board:
    """Seeds are public, so the way this draws from `rng` must never change."""
    grid.check_mine_count(count)
    return Board(grid, rng.sample(minable_cells(grid, count, start), count))
