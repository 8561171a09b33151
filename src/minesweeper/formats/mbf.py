"""MBF and ABF boards, which are the same bytes, and those bytes written in hex."""

from ..engine.board import Board
from ..engine.errors import InputError
from ..engine.grid import Grid
from .cursor import Cursor
from .mines import board_from_pairs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.slices import Task

_HEADER_BYTES = 4


def reading(data: bytes) -> "Task[Board]":
    cursor = Cursor(data)
    cols, rows, count = cursor.byte(), cursor.byte(), cursor.number(2)
    grid = Grid(rows, cols)
    grid.check_mine_count(count)
    expected = _HEADER_BYTES + 2 * count
    if len(data) != expected:
        raise InputError("format.board_length", mines=count, expected=expected, found=len(data))
    return board_from_pairs(grid, cursor.take(2 * count))


def write(board: Board) -> bytes:
    cols = board.grid.cols
    values = [cols, board.grid.rows, len(board.mines) >> 8, len(board.mines) & 0xFF]
    for mine in board.mines:
        values += (mine % cols, mine // cols)
    return bytes(values)


def reading_hex(digits: str) -> "Task[Board]":
    if not is_hex(digits) or len(digits) % 2:
        raise InputError("format.hex")
    return reading(bytes.fromhex(digits))


def is_hex(digits: str) -> bool:
    even = digits + "0" * (len(digits) % 2)
    try:
        return 2 * len(bytes.fromhex(even)) == len(even)
    except ValueError:
        return False


def is_whole_hex_board(digits: str) -> bool:
    """Whether these are as many hex digits as the mine count among them calls for."""
    if len(digits) <= 2 * _HEADER_BYTES or not is_hex(digits):
        return False
    return len(digits) == 2 * (_HEADER_BYTES + 2 * int(digits[4:8], 16))
