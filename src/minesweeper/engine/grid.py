"""The shape of a board."""

from .errors import InputError

MAX_SIDE = 100

# Rows, columns and mines. MicroPython's dicts keep no order, hence the separate names.
LEVELS = {"beginner": (9, 9, 10), "intermediate": (16, 16, 40), "expert": (16, 30, 99)}
LEVEL_NAMES = ("beginner", "intermediate", "expert")
DAILY_START = 8 * 16 + 8  # the first cell of every daily board, which is Intermediate


class Grid:
    """`cell + step` is a neighbour for each step in `steps[cell]`, in reading order."""

    def __init__(self, rows: int, cols: int) -> None:
        if not (1 <= rows <= MAX_SIDE and 1 <= cols <= MAX_SIDE):
            raise InputError("error.size", rows=rows, cols=cols, most=MAX_SIDE)
        self.rows = rows
        self.cols = cols
        self.size = rows * cols
        # Cells share nine tuples, so even the largest grid costs next to nothing to make.
        self.steps: list[tuple[int, ...]] = []
        for downs, height in _bands(rows):
            row: list[tuple[int, ...]] = []
            for rights, width in _bands(cols):
                row += [tuple(d * cols + r for d in downs for r in rights if d or r)] * width
            self.steps += row * height

    def around(self, cell: int) -> list[int]:
        return [cell + step for step in self.steps[cell]]

    def split(self, cells: str) -> list[str]:
        """Cut one character for each cell into rows."""
        return [cells[start : start + self.cols] for start in range(0, self.size, self.cols)]

    def check_mine_count(self, count: int) -> None:
        if count < 1:
            raise InputError("error.no_mine")
        if count >= self.size:
            raise InputError("error.no_safe_cell")


def _bands(length: int) -> list[tuple[tuple[int, ...], int]]:
    """Along one side: the directions open to the first, middle and last cells, and how many."""
    if length == 1:
        return [((0,), 1)]
    return [((0, 1), 1), ((-1, 0, 1), length - 2), ((-1, 0), 1)]


def grid_of(rows: list[str]) -> Grid:
    """The grid of a layout or a view."""
    if not rows or not rows[0]:
        raise InputError("error.empty_board")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise InputError("error.ragged", row=number, found=len(row), cols=len(rows[0]))
    return Grid(len(rows), len(rows[0]))


def level_of(rows: int, cols: int, mines: int) -> str:
    """The level with this size, or `custom`."""
    for name in LEVEL_NAMES:
        if LEVELS[name] == (rows, cols, mines):
            return name
    return "custom"
