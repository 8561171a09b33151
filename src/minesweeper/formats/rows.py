"""Finds the rows of cells in pasted text, among its separators, titles and blank lines."""

from ..engine.errors import InputError
from .names import tidy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.slices import Progress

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

    def words(self) -> list[str]:
        text = self.text
        for separator in _DELIMITERS + _PADDING:
            text = text.replace(separator, " ")
        return [word for word in text.split(" ") if word]

    def header(self) -> list[int] | None:
        """The numbers in `<cols>x<rows>x<mines>`, the first line of `.mine` text."""
        numbers = self.cells.encode().split(b"X", 3)
        if len(numbers) == 3 and all(number.isdigit() and len(number) < 7 for number in numbers):
            return [int(number) for number in numbers]
        return None


def lines_of(text: str) -> "Progress[list[Line]]":
    """The lines that hold anything."""
    if "\0" in text:
        raise InputError("format.not_text")
    text = text.replace("\r\n", "\n")
    for characters, plain in _LOOKALIKES:
        for character in characters:
            text = text.replace(character, plain)
        yield 0.0
    if text.count("\n") > _MOST_LINES:
        raise InputError("format.text_too_long")
    texts = text.upper().split("\n")
    lines = []
    for number, line in enumerate(texts, 1):
        yield number / len(texts)
        lines.append(Line(number, line))
    return [line for line in lines if line.cells]


def rows_and_notes(lines: list[Line]) -> "Progress[tuple[list[str], list[Line]]]":
    """The board's rows, and the lines of words above and below them."""
    if not lines:
        raise InputError("format.empty")
    places = [place for place, line in enumerate(lines) if line.is_row]
    if not places:
        raise _refusal_without_rows(lines)
    first, last = places[0], places[-1] + 1
    rows, margins, has_columns = [], [], False
    for done, line in enumerate(lines[first:last]):
        yield done / (last - first)
        rows += _rows_in(line)
        text = _without(line.text, _PADDING)
        margins.append(len(text) - len(text.lstrip(_DELIMITERS)))
        has_columns = has_columns or len(text.strip(_DELIMITERS)) > len(line.cells)
    # Empty columns may come before a board, but one row's own empty first cell would shift it.
    if has_columns and min(margins) != max(margins):
        shifted = lines[first + margins.index(max(margins))]
        raise InputError("format.empty_cell", line=shifted.number)
    return rows, lines[:first] + lines[last:]


def is_spaced(lines: list[Line]) -> bool:
    """Whether the first row has something between its cells."""
    row = next(line for line in lines if line.is_row)
    return len(row.words()) == len(row.cells)


def check_is_no_row(note: Line, width: int, spaced: bool) -> None:
    """Taking a mistyped row for a title would silently give another board."""
    if _has_odd_characters(note, width) or _has_odd_word(note.words(), width, spaced):
        raise _stray_character(note)


def _rows_in(line: Line) -> list[str]:
    if not line.is_row:
        raise _stray_character(line)
    # An empty cell could be a blank or a covered one, and dropping it would shift the rest.
    tight = _without(line.text, _PADDING).strip(_DELIMITERS)
    if any(delimiter * 2 in tight for delimiter in _DELIMITERS):
        raise InputError("format.empty_cell", line=line.number)
    return [row for row in line.cells.split("/") if row]


def _has_odd_characters(line: Line, width: int) -> bool:
    if len(line.cells) == width and 4 * len(line.strays) <= width:
        return True
    return abs(len(line.cells) - width) <= 1 and len(set(line.strays)) == 1


def _has_odd_word(words: list[str], width: int, spaced: bool) -> bool:
    """Whether these are a row with something longer, such as `n/a`, in a cell or after them."""
    if spaced:
        cells = len([word for word in words if len(word) == 1 and word in _CELLS])
        return cells >= max(2, min(width - 1, width // 2 + 1))
    first = words[0]
    odd = first.strip(_CELLS)
    if not odd:
        return len(first) == width and not first.isdigit()
    is_one_cell = len(words) == 1 and not any(digit in odd for digit in "012345678")
    return is_one_cell and max(2, width - 1) <= len(first) - len(odd) <= width


def _refusal_without_rows(lines: list[Line]) -> InputError:
    for line in lines:
        if 2 * len(line.strays) <= len(line.cells) and not line.header():
            return _stray_character(line)
    return InputError("format.no_board")


def _stray_character(line: Line) -> InputError:
    return InputError("format.character", line=line.number, character=tidy(line.strays[0]))


def _without(text: str, characters: str) -> str:
    for character in characters:
        text = text.replace(character, "")
    return text
