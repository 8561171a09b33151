"""Boards and positions as people paste them: hex, layouts, views and `.mine` text."""

from ..engine.board import Board
from ..engine.errors import InputError
from ..engine.grid import Grid, grid_of
from ..engine.replaying import part_of
from . import mbf
from .lines import Line, lines_of
from .mines import board_from_marks, check_mine_total, check_size
from .position import Position
from .rows import page_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.slices import Progress

MAX_CHARACTERS = 80_000  # the largest board takes 60,000 in hex
_MOST_TITLES_OVER_HEX = 5
_CELLS_PER_SLICE = 1000


def reading_text(text: str) -> "Progress[Board | Position]":
    if len(text) > MAX_CHARACTERS:
        raise InputError("format.text_too_long")
    lines = yield from part_of(lines_of(text), 0, 0.5)
    yield 0.5
    digits = _hex_digits([line for line in lines if line.cells])
    yield 0.5
    if digits:
        return (yield from mbf.reading_hex(digits))
    page = yield from part_of(page_of(lines), 0.5, 0.8)
    grid, cells, stated = grid_of(page.rows), "".join(page.rows), None
    if page.header:
        cols, rows, stated = page.header
        check_size(grid, rows, cols)
    yield 0.8
    if "*" in cells or "." in cells:
        return (yield from _layout(grid, cells, page.total if stated is None else stated))
    if stated is not None:
        board = yield from _known_board(grid, cells, stated)
        return board or (yield from _position(grid, cells, stated))
    if "M" in cells:
        raise InputError("format.no_header")
    return (yield from _position(grid, cells, page.total))


def _hex_digits(lines: list[Line]) -> str:
    """The digits of a hex board, whole or not, or nothing. A view can be all hex digits too."""
    for first, line in enumerate(lines[: _MOST_TITLES_OVER_HEX + 1]):
        if not mbf.is_hex(line.cells[:8]):
            continue
        following = [later.cells for later in lines[first:]]
        without_words = "".join([cells for cells in following if mbf.is_hex(cells)])
        is_view = any(later.is_row and not mbf.is_hex(later.cells) for later in lines[first:])
        if mbf.is_whole_hex_board(without_words) and not is_view:
            return without_words
        digits = "".join(following)
        in_pairs = [len(word) for word in Line(0, line.text[:40]).words()[:4]] == [2, 2, 2, 2]
        is_no_row = len(lines) == 1 and not line.is_row and len(digits) >= 8
        if is_no_row or (in_pairs and "?" not in digits):
            return digits
        if line.is_row:
            break
    return ""


def _layout(grid: Grid, cells: str, stated: int | None) -> "Progress[Board]":
    stray = cells.replace("*", "").replace(".", "")
    if stray:
        raise InputError("format.mixed", character=stray[0])
    board = yield from board_from_marks(grid, cells.encode(), ord("*"))
    if stated is not None:
        check_mine_total(board, stated)
    return board


def _known_board(grid: Grid, cells: str, total: int) -> "Progress[Board | None]":
    """`.mine` text is a whole board if it marks every mine, and its numbers agree."""
    marks = cells.encode().replace(b"F", b"?").replace(b"M", b"?")
    if marks.count(b"?") != total:
        return None
    board = yield from board_from_marks(grid, marks, ord("?"))
    for cell, mark in enumerate(cells):
        if cell % _CELLS_PER_SLICE == 0:
            yield 0.9 + cell / grid.size / 10
        if mark.isdigit() and int(mark) != board.numbers[cell]:
            return None
    return board


def _position(grid: Grid, cells: str, total: int | None) -> "Progress[Position]":
    if total is not None:
        grid.check_mine_count(total)
    flags = []
    for row, marks in enumerate(grid.split(cells)):
        yield None
        flags += [cell for cell, mark in enumerate(marks, row * grid.cols) if mark == "F"]
    for covered in "FHM":
        cells = cells.replace(covered, "?")
    return Position(grid.split(cells), flags, total)
