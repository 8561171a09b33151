"""RAWVF, the plain text that other replay formats are converted to."""

from ..engine.board import Board
from ..engine.errors import InputError
from ..engine.grid import MAX_SIDE, grid_of
from ..engine.record import MAX_MS
from . import clock
from . import mouse as events
from .limit import count_in_text
from .mines import board_from_marks, check_mine_total, check_size
from .mouse import Mouse
from .names import from_utf8, tidy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..engine.slices import Progress
    from .replay import Decoder, Reading

    Line = tuple[int, bytes, float]  # its number, its text, and how far through the file it is
    Lines = Iterator[Line]

_BYTE_ORDER_MARK = b"\xef\xbb\xbf"
_CHUNK = 4096  # also the longest line
_LONGEST_HEADER = 1000  # lines
_LINES_PER_SLICE = 100
_KEYS = (
    b"width",
    b"height",
    b"mines",
    b"marks",
    b"squaresize",
    b"superclick",
    b"player",
    b"timestamp",
    b"mode",
)
_UNFAIR_MODES = (b"upk", b"cheat", b"lucky")
_TOGGLE_QUESTIONS = b"mt"
_EVENTS = {
    b"mv": events.MOVE,
    b"lc": events.LEFT_DOWN,
    b"lr": events.LEFT_UP,
    b"rc": events.RIGHT_DOWN,
    b"rr": events.RIGHT_UP,
    b"mc": events.MIDDLE_DOWN,
    b"mr": events.MIDDLE_UP,
    b"sc": events.SHIFT_LEFT_DOWN,
}


def announces_itself(data: bytes) -> bool:
    """Converters often name their output `.txt`."""
    return b"rawvf_version" in data[:32].lower()


def read(data: bytes, decode_legacy: "Decoder") -> "Reading":
    if b"\0" in data[:4]:  # UTF-16, which is how PowerShell saves a converter's output
        raise InputError("format.not_text")
    yield from count_in_text(data)
    lines = _numbered_lines(data)
    header, first_row = _read_header(lines)
    board, following = yield from _read_board(lines, header, first_row)
    mouse = Mouse(board, _number(header, b"squaresize", 16), _is_on(header, b"marks"))
    mouse.left_chords = _is_on(header, b"superclick")
    _read_event(mouse, following[0], following[1])
    for number, line, progress in lines:
        if _read_event(mouse, number, line) or not number % _LINES_PER_SLICE:
            yield progress
    is_utf8 = data.startswith(_BYTE_ORDER_MARK)  # the one way in which this format names one
    replay = mouse.replay()
    replay.name_from(header.get(b"player", b""), None if is_utf8 else decode_legacy)
    replay.unfair = header.get(b"mode", b"").lower() in _UNFAIR_MODES
    stamp = header.get(b"timestamp", b"")
    if stamp.isdigit():
        replay.began = int(stamp[:19].decode()) * 1000
    else:
        as_iso = tidy(from_utf8(stamp[:19])).replace("T", " ")
        replay.local_time = clock.from_arbiter(stamp) or as_iso
    return replay


def _numbered_lines(data: bytes) -> "Lines":
    """Split a chunk at a time: splitting megabytes at once would freeze the page."""
    at = len(_BYTE_ORDER_MARK) if data.startswith(_BYTE_ORDER_MARK) else 0
    number = 0
    while at < len(data):
        chunk = data[at : at + _CHUNK]
        if at + _CHUNK < len(data):
            chunk = chunk[: (chunk.rfind(b"\n") + 1) or (chunk.rfind(b"\r") + 1)]
        if not chunk:
            raise InputError("format.foreign", format="RAWVF")
        progress = at / len(data)
        at += len(chunk)
        for line in chunk.splitlines():
            number += 1
            yield number, line.strip(), progress


def _read_header(lines: "Lines") -> tuple[dict[bytes, bytes], bytes]:
    """The header, and the first row, which ends it. A `Board:` line is optional."""
    header: dict[bytes, bytes] = {}
    for number, line, _ in lines:
        if _is_row(line):
            return header, line
        key, _colon, value = line.partition(b":")
        key = key.strip().lower()
        if key in _KEYS:
            header[key] = value.strip()
        if number > _LONGEST_HEADER:
            break
    if header:
        raise InputError("format.truncated")
    raise InputError("format.foreign", format="RAWVF")


def _is_row(line: bytes) -> bool:
    """Also one with an odd cell, which has to be refused and not stepped over."""
    cells = line.count(b"*") + line.count(b"0")
    return 2 * cells > len(line) and b":" not in line and len(line.split()) == 1


def _read_board(
    lines: "Lines", header: dict[bytes, bytes], first_row: bytes
) -> "Progress[tuple[Board, Line]]":
    """The board, and the line that showed it to be over."""
    rows = [first_row]
    for number, line, progress in lines:
        if (line and not _is_row(line)) or len(rows) > MAX_SIDE:
            return (yield from _checked_board(rows, header)), (number, line, progress)
        if line:
            rows.append(line)
        if not number % _LINES_PER_SLICE:
            yield progress
    raise InputError("format.truncated")


def _checked_board(rows: list[bytes], header: dict[bytes, bytes]) -> "Progress[Board]":
    for number, row in enumerate(rows, 1):
        if row.strip(b"*0"):
            raise InputError("format.rawvf_row", row=number)
    grid = grid_of([row.decode() for row in rows])
    board = yield from board_from_marks(grid, b"".join(rows), ord("*"))
    check_size(grid, _number(header, b"height", grid.rows), _number(header, b"width", grid.cols))
    check_mine_total(board, _number(header, b"mines", len(board.mines)))
    return board


def _number(header: dict[bytes, bytes], key: bytes, default: int) -> int:
    if key not in header:
        return default
    if not header[key].isdigit() or len(header[key]) > 6:
        raise InputError("format.header", name=key.decode())
    return int(header[key])


def _is_on(header: dict[bytes, bytes], key: bytes) -> bool:
    return header.get(key, b"").lower() == b"on"


def _read_event(mouse: Mouse, number: int, line: bytes) -> bool:
    """Feed `<seconds> <kind> [<col> <row>] (<x> <y>)`; other lines only echo the clicks."""
    words = line.split(None, 2)
    kind = words[1].lower() if len(words) > 1 else b""
    if kind == _TOGGLE_QUESTIONS:
        mouse.questions = not mouse.questions
    if kind not in _EVENTS:
        return False
    try:
        ms = float(words[0].replace(b",", b".")) * 1000
        x, y = line[line.index(b"(") + 1 : line.index(b")")].split()
        pixel = int(x), int(y)
    except ValueError:
        raise InputError("format.line", line=number)
    if not -MAX_MS <= ms <= MAX_MS:
        raise InputError("format.line", line=number)
    return mouse.feed(round(ms), _EVENTS[kind], pixel[0], pixel[1])
