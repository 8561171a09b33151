"""Boards from the ways in which files list their mines, and checks against what a file states."""

from ..engine.board import Board
from ..engine.errors import InputError
from ..engine.grid import Grid


def board_from_pairs(grid: Grid, pairs: bytes, rows_first: bool = False, origin: int = 0) -> Board:
    """Each mine is two bytes, its column and its row, counted from `origin`."""
    seen = bytearray(grid.size)
    mines = []
    for at in range(0, len(pairs), 2):
        col, row = pairs[at + rows_first] - origin, pairs[at + 1 - rows_first] - origin
        if not (0 <= col < grid.cols and 0 <= row < grid.rows):
            raise InputError("format.mine_outside", row=row + 1, col=col + 1)
        cell = row * grid.cols + col
        if seen[cell]:
            raise InputError("format.mine_repeated", row=row + 1, col=col + 1)
        seen[cell] = 1
        mines.append(cell)
    return Board(grid, mines)


def board_from_bitmap(grid: Grid, bitmap: bytes) -> Board:
    """Each cell is one bit, the highest first."""
    return Board(grid, [cell for cell in range(grid.size) if bitmap[cell >> 3] & 128 >> (cell & 7)])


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
