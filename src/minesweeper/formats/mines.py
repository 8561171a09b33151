"""Boards from the ways in which files list their mines, and checks against what a file states."""

from ..engine.board import Board
from ..engine.errors import InputError
from ..engine.grid import Grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.slices import Task

_CELLS_PER_SLICE = 256


def board_from_marks(grid: Grid, marks: bytes | bytearray, mine: int) -> "Task[Board]":
    """Each cell is one byte, which is `mine` for a mine."""
    grid.check_mine_count(marks.count(bytes([mine])))
    first = marks.find(bytes([mine]))
    board = Board(grid, [first])
    for start in range(first + 1, grid.size, _CELLS_PER_SLICE):
        yield
        batch = marks[start : start + _CELLS_PER_SLICE]
        board.lay([cell for cell, mark in enumerate(batch, start) if mark == mine])
    return board


def board_from_pairs(
    grid: Grid, pairs: bytes, rows_first: bool = False, origin: int = 0
) -> "Task[Board]":
    """Each mine is two bytes, its column and its row, counted from `origin`."""
    seen = bytearray(grid.size)
    for at in range(0, len(pairs), 2):
        if at % _CELLS_PER_SLICE == 0:
            yield
        col, row = pairs[at + rows_first] - origin, pairs[at + 1 - rows_first] - origin
        if not (0 <= col < grid.cols and 0 <= row < grid.rows):
            raise InputError("format.mine_outside", row=row + 1, col=col + 1)
        cell = row * grid.cols + col
        if seen[cell]:
            raise InputError("format.mine_repeated", row=row + 1, col=col + 1)
        seen[cell] = 1
    return (yield from board_from_marks(grid, seen, 1))


def board_from_bitmap(grid: Grid, bitmap: bytes) -> "Task[Board]":
    """Each cell is one bit, the highest first."""
    digits = "".join([bin(256 + byte)[3:] for byte in bitmap]).encode()
    return board_from_marks(grid, digits[: grid.size], ord("1"))


def bitmap_of(board: Board) -> bytes:
    bitmap = bytearray(bitmap_length(board.grid))
    for mine in board.mines:
        bitmap[mine >> 3] |= 128 >> (mine & 7)
    return bytes(bitmap)


def bitmap_length(grid: Grid) -> int:
    return (grid.size + 7) // 8


def check_mine_total(board: Board, stated: int) -> None:
    if len(board.mines) != stated:
        raise InputError("format.mine_total", stated=stated, found=len(board.mines))


def check_size(grid: Grid, rows: int, cols: int) -> None:
    if (grid.rows, grid.cols) != (rows, cols):
        raise InputError(
            "format.size_differs", rows=rows, cols=cols, found_rows=grid.rows, found_cols=grid.cols
        )
