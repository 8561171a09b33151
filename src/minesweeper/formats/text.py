"""Boards and positions as people paste them: hex, layouts, views and `.mine` text."""

import re

from ..engine.board import Board, board_from_layout
from ..engine.errors import InputError
from ..engine.grid import Grid, grid_of
from . import mbf
from .mines import check_mine_total, check_size
from .position import Position
from .rows import Line, lines_of, rows_and_notes

MAX_CHARACTERS = 80_000  # the largest board takes 60,000 in hex
_MOST_TITLES_OVER_HEX = 5

_TOTALS = (
    re.compile(r"(MINES|雷数|地雷) *[:=] *(\d+)()"),
    re.compile(r"(^|[^0-9X])(\d+) *(MINES|个雷|颗雷|个地雷|颗地雷)"),
)
_NOT_THE_TOTAL = ("LEFT", "REMAIN", "剩")
_LONGEST_NOTE = 100  # MicroPython's `re` recurses for each character


def read(text: str) -> Board | Position:
    if len(text) > MAX_CHARACTERS:
        raise InputError("format.text_too_long")
    lines = lines_of(text)
    digits = _hex_digits(lines)
    if digits:
        return mbf.read_hex(digits)
    rows, notes = rows_and_notes(lines)
    grid = grid_of(rows)
    stated = _header_total(grid, notes)
    cells = "".join(rows)
    if "*" in cells or "." in cells:
        return _layout(rows, stated)
    if stated is not None:
        return _known_board(grid, cells, stated) or _position(grid, cells, stated)
    if "M" in cells:
        raise InputError("format.no_header")
    return _position(grid, cells, _written_total(notes))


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
        in_pairs = [len(word) for word in line.text.split(None, 4)[:4]] == [2, 2, 2, 2]
        is_no_row = len(lines) == 1 and not line.is_row and len(digits) >= 8
        if is_no_row or (in_pairs and "?" not in digits):
            return digits
        if line.is_row:
            break
    return ""


def _header_total(grid: Grid, notes: list[Line]) -> int | None:
    """The mines in a `.mine` header, whose size must be the grid's."""
    for note in notes:
        header = note.header()
        if header:
            cols, rows, mines = header
            check_size(grid, rows, cols)
            return mines
    return None


def _written_total(notes: list[Line]) -> int | None:
    """The mines in a title such as `Expert, 99 mines` or `Mines: 99`."""
    for note in notes:
        if len(note.text) <= _LONGEST_NOTE and not any(
            word in note.text for word in _NOT_THE_TOTAL
        ):
            for pattern in _TOTALS:
                found = pattern.search(note.text)
                if found:
                    return int(found.group(2))
    return None


def _layout(rows: list[str], stated: int | None) -> Board:
    stray = "".join(rows).replace("*", "").replace(".", "")
    if stray:
        raise InputError("format.mixed", character=stray[0])
    board = board_from_layout(rows)
    if stated is not None:
        check_mine_total(board, stated)
    return board


def _known_board(grid: Grid, cells: str, total: int) -> Board | None:
    """`.mine` text is a whole board if it marks every mine, and its numbers agree."""
    mines = [cell for cell, mark in enumerate(cells) if mark in "FM?"]
    if len(mines) != total:
        return None
    board = Board(grid, mines)
    for cell, mark in enumerate(cells):
        if mark.isdigit() and int(mark) != board.numbers[cell]:
            return None
    return board


def _position(grid: Grid, cells: str, total: int | None) -> Position:
    if total is not None:
        grid.check_mine_count(total)
    flags = [cell for cell, mark in enumerate(cells) if mark == "F"]
    for covered in "FHM":
        cells = cells.replace(covered, "?")
    return Position(grid.split(cells), flags, total)
