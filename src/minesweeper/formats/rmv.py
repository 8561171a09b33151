"""RMV, the replays of Viennasweeper, in versions 1 and 2."""

from ..engine.board import Board
from ..engine.errors import InputError
from ..engine.grid import Grid
from .cursor import Cursor
from .limit import Codes
from .mines import board_from_pairs
from .modes import check_mode, take_mode
from .mouse import EARLY_FLAG, LEFT_DOWN, MIDDLE_UP, MOVE, PRESSES, RELEASES, Mouse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..engine.slices import Task
    from .replay import Decoder, Reading

SIGNATURE = b"*rmv"

# For each version, its sections in order.
_SECTIONS = {
    1: ("result", "program", "player", "board", "flags", "properties", "events", "checksum"),
    2: ("program", "player", "board", "flags", "properties", "extensions", "events", "checksum"),
}
_QUESTIONS, _MODE, _IS_UTF8, _CELL_SIZE = 0, 2, 4, 6  # places among the properties
_V1_CELL_SIZE = 16
_V1_CORNER = (12, 56)  # version 1 measures from the corner of the window

_TIMESTAMP, _SHORT_MOVE = 0, 28
_ENDINGS = (15, 16, 17)
_MOUSE_BYTES = 9
_SLICE_BYTES = 2048
_LENGTHS = {code: 3 for code in range(9, _SHORT_MOVE + 1) if code not in _ENDINGS}
_LENGTHS.update(dict.fromkeys(range(MOVE, MIDDLE_UP + 1), _MOUSE_BYTES))
_LENGTHS[_TIMESTAMP] = 5
_CODES = Codes(_LENGTHS, PRESSES, RELEASES)


def read(data: bytes, decode_legacy: "Decoder") -> "Reading":
    cursor = Cursor(data)
    if cursor.take(len(SIGNATURE)) != SIGNATURE:
        raise InputError("format.foreign", format="RMV")
    version = cursor.number(2)
    sections = _read_sections(cursor, version)
    properties = sections["properties"].take(sections["properties"].left())
    if len(properties) <= (_MODE if version == 1 else _CELL_SIZE):
        raise InputError("format.damaged")
    check_mode(properties[_MODE])
    cell_size = _V1_CELL_SIZE if version == 1 else properties[_CELL_SIZE]
    began = sections["board"].number(4) * 1000
    board = yield from _read_board(sections["board"])
    mouse = Mouse(board, cell_size, bool(properties[_QUESTIONS]))
    events = sections["events"]
    yield from _CODES.count(data, events.at, events.end, pressed=True)
    yield from _read_early_flags(sections["flags"], mouse, cell_size)
    yield from _read_events(events, mouse, _V1_CORNER if version == 1 else (0, 0))
    is_utf8 = version > 1 or any(properties[_IS_UTF8 : _IS_UTF8 + 1])
    name = _read_player(sections["player"])
    replay = mouse.replay()
    replay.name_from(name, None if is_utf8 else decode_legacy)
    replay.began = began
    take_mode(replay, properties[_MODE])
    return replay


def _read_sections(cursor: Cursor, version: int) -> dict[str, Cursor]:
    if version not in _SECTIONS:
        key = "format.newer" if version else "format.foreign"
        raise InputError(key, format="RMV", version=version)
    cursor.skip(4 if version == 1 else 6)  # the program, and a file size that can be wrong
    lengths = [(name, cursor.number(4 if name == "events" else 2)) for name in _SECTIONS[version]]
    return {name: cursor.section(length) for name, length in lengths}


def _read_board(cursor: Cursor) -> "Task[Board]":
    cols, rows = cursor.byte(), cursor.byte()
    return board_from_pairs(Grid(rows, cols), cursor.take(2 * cursor.number(2)))


def _read_player(cursor: Cursor) -> bytes:
    return cursor.counted(1) if cursor.left() and cursor.number(2) else b""


def _read_early_flags(cursor: Cursor, mouse: Mouse, cell_size: int) -> "Iterator[float]":
    for _ in range(cursor.number(2) if cursor.left() else 0):
        if mouse.feed(0, EARLY_FLAG, cursor.byte() * cell_size, cursor.byte() * cell_size):
            yield cursor.progress()


def _read_events(cursor: Cursor, mouse: Mouse, corner: tuple[int, int]) -> "Iterator[float]":
    """Nearly all events are the mouse's, so those are read without a call to the cursor."""
    data, at, end = cursor.data, cursor.at, cursor.end
    _, ms_high, ms_middle, ms_low, _, x_high, x_low, y_high, y_low = cursor.columns(_MOUSE_BYTES)
    left, top = corner[0] + 0x8000, corner[1] + 0x8000  # places are signed
    lengths, move, pause = _CODES.lengths, mouse.move, at + _SLICE_BYTES
    ms = x = y = 0
    pressed = False
    while at < end and (length := lengths[(code := data[at])]):
        if at + length > end:
            raise InputError("format.truncated")
        if length == _MOUSE_BYTES:
            ms = ms_high[at] << 16 | ms_middle[at] << 8 | ms_low[at]
            x = ((x_high[at] ^ 0x80) << 8 | x_low[at]) - left
            y = ((y_high[at] ^ 0x80) << 8 | y_low[at]) - top
            if not pressed:  # the game's first press is never in the file
                pressed = True
                mouse.feed(ms, LEFT_DOWN, x, y)
        elif code == _SHORT_MOVE:
            code, ms = MOVE, ms + data[at + 1]
            x += (data[at + 2] >> 4 ^ 8) - 8
            y += (data[at + 2] & 15 ^ 8) - 8
        if code == MOVE:
            move(ms, x, y)
        elif length == _MOUSE_BYTES and mouse.feed(ms, code, x, y):
            pause = at
        at += length
        if at > pause:
            pause = at + _SLICE_BYTES
            yield at / len(data)
    cursor.at = at
    if cursor.byte() not in _ENDINGS:
        raise InputError("format.damaged")
    mouse.end_at(cursor.number(3))
