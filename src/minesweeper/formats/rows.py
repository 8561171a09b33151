"""Finds the rows of cells in pasted text, among its separators, titles and blank lines."""

from ..engine.errors import InputError
from .names import tidy

_MOST_LINES = 1500  # hex for the largest board, 16 bytes to a line
_CELLS = "012345678?FHM*."
_DELIMITERS = ",;\t|"
_PADDING = " \"'`"
# What editors, chat programs and Chinese keyboards put in place of the plain character.
_LOOKALIKES = (
    ("\ufeff\u200b\u200e\u200f\x1a", ""),
    ("\u00a0\u2009\u202f\u3000", " "),
    ("“”‘’", '"'),
    ("，、", ","),
    ("；", ";"),
    ("：", ":"),
    ("？", "?"),
    ("＊", "*"),
    ("／", "/"),
    ("×", "x"),
    ("…", "..."),
    ("\r\f\u2028", "\n"),
) + tuple(zip("０１２３４５６７８９Ｆｆ．", "0123456789FF."))


class Line:
    """`text` is in capitals, and `cells` is the same without separators."""

    def __init__(self, number: int, text: str) -> None:
        self.number = number
        self.text = text
        self.cells = _without(text, _DELIMITERS + _PADDING)
        self.strays = _without(self.cells, _CELLS + "/")
        self.is_row = not self.strays

    def header(self) -> list[int] | None:
        """The numbers in `<cols>x<rows>x<mines>`, the first line of `.mine` text."""
        numbers = self.cells.encode().split(b"X", 3)
        if len(numbers) == 3 and all(number.isdigit() and len(number) < 7 for number in numbers):
            return [int(number) for number in numbers]
        return None


def lines_of(text: str) -> list[Line]:
    """The lines that hold anything."""
    if "\0" in text:
        raise InputError("format.not_text")
    text = text.replace("\r\n", "\n")
    for characters, plain in _LOOKALIKES:
        for character in characters:
            text = text.replace(character, plain)
    if text.count("\n") > _MOST_LINES:
        raise InputError("format.text_too_long")
    texts = text.upper().split("\n")
    lines = [Line(number, line) for number, line in enumerate(texts, 1) if line]
    return [line for line in lines if line.cells]


def rows_and_notes(lines: list[Line]) -> tuple[list[str], list[Line]]:
    """The board's rows, and the lines of words above and below them."""
    if not lines:
        raise InputError("format.empty")
    places = [place for place, line in enumerate(lines) if line.is_row]
    if not places:
        raise _refusal_without_rows(lines)
    first, last = places[0], places[-1] + 1
    rows = [row for line in lines[first:last] for row in _rows_in(line)]
    _check_margin(lines[first:last])
    notes = lines[:first] + lines[last:]
    for note in notes:
        if rows and not note.header() and _is_mistyped_row(note, len(rows[0])):
            raise _stray_character(note)
    return rows, notes


def _rows_in(line: Line) -> list[str]:
    if not line.is_row:
        raise _stray_character(line)
    # An empty cell could be a blank or a covered one, and dropping it would shift the rest.
    tight = _without(line.text, _PADDING).strip(_DELIMITERS)
    if any(delimiter * 2 in tight for delimiter in _DELIMITERS):
        raise InputError("format.empty_cell", line=line.number)
    return [row for row in line.cells.split("/") if row]


def _check_margin(lines: list[Line]) -> None:
    """Empty columns may come before a board, but one row's own empty first cell would shift it."""
    texts = [_without(line.text, _PADDING) for line in lines]
    margins = [len(text) - len(text.lstrip(_DELIMITERS)) for text in texts]
    has_columns = any(
        len(text.strip(_DELIMITERS)) > len(line.cells) for text, line in zip(texts, lines)
    )
    if has_columns and min(margins) != max(margins):
        raise InputError("format.empty_cell", line=lines[margins.index(max(margins))].number)


def _is_mistyped_row(line: Line, width: int) -> bool:
    """Taking such a line for a title would silently give another board."""
    if len(line.cells) == width and 4 * len(line.strays) <= width:
        return True
    return abs(len(line.cells) - width) <= 1 and len(set(line.strays)) == 1


def _refusal_without_rows(lines: list[Line]) -> InputError:
    last = lines[-1]
    if 2 * len(last.strays) <= len(last.cells):
        return _stray_character(last)
    return InputError("format.no_board")


def _stray_character(line: Line) -> InputError:
    return InputError("format.character", line=line.number, character=tidy(line.strays[0]))


def _without(text: str, characters: str) -> str:
    for character in characters:
        text = text.replace(character, "")
    return text
