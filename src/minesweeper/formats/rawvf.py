"""RAWVF, the plain text that other replay formats are converted to."""

from ..engine.board import Board, board_from_layout
from ..engine.errors import InputError
from ..engine.grid import MAX_SIDE
from ..engine.record import MAX_MS
from . import mouse as events
from .mines import check_mine_total, check_size
from .mouse import Mouse
from .names import from_utf8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from .replay import Reading

    Lines = Iterator[tuple[int, bytes]]

_BYTE_ORDER_MARK = b"\xef\xbb\xbf"
_CHUNK = 4096  # also the longest line
_LONGEST_HEADER = 1000  # lines
_LINES_PER_SLICE = 100
_KEYS = (b"width", b"height", b"mines", b"marks", b"squaresize", b"superclick", b"player")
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


def read(data: bytes) -> "Reading":
    lines = _numbered_lines(data)
    header = _read_header(lines)
    board, following = yield from _read_board(lines, header)
    mouse = Mouse(board, _number(header, b"squaresize", 16), _is_on(header, b"marks"))
    mouse.left_chords = _is_on(header, b"superclick")
    _read_event(mouse, following[0], following[1])
    for number, line in lines:
        if _read_event(mouse, number, line) or not number % _LINES_PER_SLICE:
            yield
    return mouse.replay(from_utf8(header.get(b"player", b"")))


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
        at += len(chunk)
        for line in chunk.splitlines():
            number += 1
            yield number, line.strip()


def _read_header(lines: "Lines") -> dict[bytes, bytes]:
    header: dict[bytes, bytes] = {}
    for number, line in lines:
        key, _, value = line.partition(b":")
        key = key.strip().lower()
        if key == b"board":
            return header
        if key in _KEYS:
            header[key] = value.strip()
        if number > _LONGEST_HEADER:
            break
    if header:
        raise InputError("format.truncated")
    raise InputError("format.foreign", format="RAWVF")


def _read_board(
    lines: "Lines", header: dict[bytes, bytes]
) -> "Generator[None, None, tuple[Board, tuple[int, bytes]]]":
    """The board, and the line that showed it to be over."""
    rows: list[str] = []
    for number, line in lines:
        if line.strip(b"*0") or len(rows) > MAX_SIDE:
            return _checked_board(rows, header), (number, line)
        if line:
            rows.append(line.replace(b"0", b".").decode())
        if not number % _LINES_PER_SLICE:
            yield
    raise InputError("format.truncated")


def _checked_board(layout: list[str], header: dict[bytes, bytes]) -> Board:
    board = board_from_layout(layout)
    grid = board.grid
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
