"""EVF, the open replay format of Metasweeper. Versions 0 to 4 are read, and 4 is written."""

from struct import pack

from ..engine.errors import InputError
from ..engine.game import WON
from ..engine.grid import Grid
from ..engine.metrics import count_bbbv
from ..engine.moves import EASY_FLAG, SET_FLAG
from ..engine.record import RULES, TERMS, Record
from ..engine.replaying import finding_start, part_of, replaying
from ..engine.slices import finish
from . import clock
from .cursor import Cursor
from .gestures import events_of
from .limit import Codes
from .mines import bitmap_length, bitmap_of, board_from_bitmap, check_mine_total
from .modes import check_mode, mode_of, take_mode
from .mouse import MIDDLE_TOGGLE, MOVE, PRESSES, RELEASES, Mouse
from .names import tidy
from .replay import TRACK_UNITS, Replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..engine.slices import Progress
    from .replay import Reading

_VERSION = 4
_LAST_PLAUSIBLE_VERSION = 8  # a higher first byte is more likely some other kind of file
_SOFTWARE = b"Minesweeper (PyScript)"

_WON, _NO_FLAGS, _CONVERTED = 0x80, 0x10, 0x08  # summary bits
_QUESTIONS_OFF = 0x80  # a settings bit
_OUR_OLD_MODES = {9: 7, 10: 8}  # players have files in which we wrote these for `strict` and `fair`
# Their own files give the player's clock, which ms-toollib converts as if it showed UTC.
_LOCAL_CLOCK_PROGRAMS = (b"Arbiter", b"0.97 beta")
_START = b"start="  # before the marked cell, among our tag's words

_END, _PAUSE, _NUMBER_METRIC, _TEXT_METRIC = 0, 255, 200, 201
_GAME_STATES = (81, 82, 83, 99)
_CELL_CHANGES = range(100, 122)
_OLD_END_UNSIGNED = 255
_OLD_CHECKSUM_BYTES = 32
_EVENTS_PER_PAGE = 128
_SLICE_BYTES = 2048
_MOUSE_BYTES, _OLD_BYTES = 6, 8  # of an event

_MOUSE_CODES = range(MOVE, MIDDLE_TOGGLE + 1)
_LENGTHS = {_PAUSE: 3, _NUMBER_METRIC: 12}
for _codes, _length in ((_MOUSE_CODES, _MOUSE_BYTES), (_GAME_STATES, 2), (_CELL_CHANGES, 4)):
    _LENGTHS.update(dict.fromkeys(_codes, _length))
_CODES = Codes(_LENGTHS, PRESSES, RELEASES)
_OLD_CODES = Codes(dict.fromkeys(_MOUSE_CODES, _OLD_BYTES), PRESSES, RELEASES)


def read(data: bytes) -> "Reading":
    cursor = Cursor(data)
    version, summary = cursor.byte(), cursor.byte()
    if version > _VERSION:
        key = "format.newer" if version <= _LAST_PLAUSIBLE_VERSION else "format.foreign"
        raise InputError(key, format="EVF", version=version)
    cursor.skip(1 if version >= 3 else 0)  # settings, which writers do not agree on
    grid = Grid(cursor.byte(), cursor.byte())
    count, cell_size = cursor.number(2), cursor.byte()
    mode = cursor.number(2)
    check_mode(mode)
    who = _read_who(cursor, summary) if version == 4 else _read_old_who(cursor, version)
    program, player, tag, began = who
    board = yield from board_from_bitmap(grid, cursor.take(bitmap_length(grid)))
    check_mine_total(board, count)
    mouse = Mouse(board, cell_size)
    yield from _read_events(cursor, mouse) if version == 4 else _read_old_events(cursor, mouse)
    replay = mouse.replay()
    replay.name_from(player, None)
    if program.startswith(_LOCAL_CLOCK_PROGRAMS):
        replay.local_time = clock.from_seconds(began // 1_000_000)
    else:
        replay.began = began // 1000
    if program == _SOFTWARE:
        take_mode(replay, _OUR_OLD_MODES.get(mode, mode))
        _take_tag(replay.record, tag.split())
    else:
        take_mode(replay, mode)
    return replay


def _take_tag(record: Record, words: list[bytes]) -> None:
    """The words of our own tag give the terms that the mode does not."""
    record.terms += [term for term in TERMS if term.encode() in words and term not in RULES]
    for digits in [word[len(_START) :] for word in words if word.startswith(_START)]:
        is_cell = digits.isdigit() and len(digits) < 6 and int(digits) < record.board.grid.size
        if not is_cell or record.board.is_mine[int(digits)]:  # a review takes it as proved safe
            raise InputError("format.damaged")
        record.start = int(digits)


def _read_who(cursor: Cursor, summary: int) -> tuple[bytes, bytes, bytes, int]:
    """The program, the player, the last tag, and the start in microseconds since 1970."""
    cursor.skip(2 + 4 + 2)  # 3BV, time and country
    began = cursor.number(8)
    cursor.skip(8)  # the end
    programs = 3 if summary & _CONVERTED else 1
    texts = [cursor.terminated() for _ in range(programs + 3)]  # then the player and two tags
    cursor.counted(2)  # the device
    return texts[0], texts[programs], texts[-1], began


def _read_old_who(cursor: Cursor, version: int) -> tuple[bytes, bytes, bytes, int]:
    cursor.skip(2 + 3)  # 3BV and time
    texts = [cursor.terminated() for _ in range(8 if version >= 2 else 7)]
    began = int(texts[4].decode()) if len(texts[4]) < 20 and texts[4].isdigit() else 0
    return texts[0], texts[1], texts[3], began


def _read_events(cursor: Cursor, mouse: Mouse) -> "Iterator[float]":
    for _ in range(cursor.number(2)):  # the names of metrics
        cursor.terminated()
        if mouse.idle():
            yield 0.0
    data = cursor.data
    yield from _CODES.count(data, cursor.at, cursor.end)
    _, waits, x_high, x_low, y_high, y_low = cursor.columns(_MOUSE_BYTES)
    ms = x = y = 0
    at, last, move = cursor.at, cursor.end - _MOUSE_BYTES, mouse.move
    pause = at + _SLICE_BYTES
    while True:
        # Nearly all events are the mouse's, so those are read without a call to the cursor.
        if at <= last and 0 < (code := data[at]) <= MIDDLE_TOGGLE:
            ms += waits[at]
            x += ((x_high[at] ^ 0x80) << 8 | x_low[at]) - 0x8000
            y += ((y_high[at] ^ 0x80) << 8 | y_low[at]) - 0x8000
            if code == MOVE:
                move(ms, x, y)
            elif mouse.feed(ms, code, x, y):
                pause = at
            at += _MOUSE_BYTES
        else:
            cursor.at = at
            code = cursor.byte()
            if code == _END:
                break
            if code <= MIDDLE_TOGGLE:
                raise InputError("format.truncated")
            ms += _skip_event(cursor, code)
            at = cursor.at
        if at > pause:
            pause = at + _SLICE_BYTES
            yield at / len(data)
    cursor.counted(2)  # the checksum


def _skip_event(cursor: Cursor, code: int) -> int:
    """Step over an event that is not the mouse's; return the time that it took."""
    if code == _PAUSE:
        return cursor.number(2)
    ms = cursor.byte()
    if code in _CELL_CHANGES:
        cursor.skip(2)
    elif code == _NUMBER_METRIC:
        cursor.skip(2 + 8)
    elif code == _TEXT_METRIC:
        cursor.skip(2)
        cursor.terminated()
    elif code not in _GAME_STATES:
        raise InputError("format.damaged")
    return ms


def _read_old_events(cursor: Cursor, mouse: Mouse) -> "Iterator[float]":
    data = cursor.data
    yield from _OLD_CODES.count(data, cursor.at, cursor.end)
    _, ms_high, ms_middle, ms_low, x_high, x_low, y_high, y_low = cursor.columns(_OLD_BYTES)
    at, last, move = cursor.at, cursor.end - _OLD_BYTES, mouse.move
    pause = at + _SLICE_BYTES
    while at <= last and 0 < (code := data[at]) <= MIDDLE_TOGGLE:
        ms = ms_high[at] << 16 | ms_middle[at] << 8 | ms_low[at]
        x, y = x_high[at] << 8 | x_low[at], y_high[at] << 8 | y_low[at]
        if code == MOVE:
            move(ms, x, y)
        elif mouse.feed(ms, code, x, y):
            pause = at
        at += _OLD_BYTES
        if at > pause:
            pause = at + _SLICE_BYTES
            yield at / len(data)
    cursor.at = at
    code = cursor.byte()
    if code == _END:
        cursor.skip(_OLD_CHECKSUM_BYTES)
    elif code != _OLD_END_UNSIGNED:
        raise InputError("format.truncated" if code in _MOUSE_CODES else "format.damaged")


def write(replay: Replay) -> bytes:
    return b"".join(finish(writing(replay)))


def writing(replay: Replay) -> "Progress[list[bytes]]":
    """The file in pages: MicroPython may have no room for a long game in one piece."""
    nothing = pack(">H", 0)  # a length or a count
    texts = [_SOFTWARE, tidy(replay.player).encode(), b"", _tag(replay.record)]  # no contest
    header = yield from part_of(_header(replay.record, mode_of(replay)), 0, 0.2)
    parts = [header, b"XX", bytes(16)]  # no country, and no dates
    parts += [text + b"\0" for text in texts]
    parts += [nothing, bitmap_of(replay.record.board), nothing]  # no device, and no metrics
    pages = yield from part_of(_packed_events(replay), 0.2, 1)
    return [b"".join(parts)] + pages + [bytes([_END]) + nothing]  # no checksum


def _tag(record: Record) -> bytes:
    """What a review must know, and EVF has no field for. Other programs at most show it."""
    words = [term.encode() for term in record.terms if term not in RULES]
    return b" ".join(words + ([] if record.start is None else [_START + b"%d" % record.start]))


def _header(record: Record, mode: int) -> "Progress[bytes]":
    """It never claims a fair or official game: nothing vouches for a record."""
    board = record.board
    bbbv = yield from count_bbbv(board)
    game = yield from replaying(record)
    summary = (_WON if game.status == WON else 0) | _NO_FLAGS
    for made, (_, kind, _) in enumerate(record.moves):
        if kind in (SET_FLAG, EASY_FLAG):
            summary &= ~_NO_FLAGS
            break
        if made % 1000 == 0:
            yield 1.0
    return (
        bytes([_VERSION, summary, _QUESTIONS_OFF, board.grid.rows, board.grid.cols])
        + pack(">HBH", len(board.mines), TRACK_UNITS, mode)
        + pack(">HI", bbbv, record.ms)
    )


def _packed_events(replay: Replay) -> "Progress[list[bytes]]":
    first, _ = yield from part_of(finding_start(replay.record), 0, 0)
    most = 2 * (len(replay.record.moves) - first) + len(replay.track)
    pages, parts = [], []
    last_ms = last_x = last_y = 0
    for count, (ms, event, x, y) in enumerate(events_of(replay, first), 1):
        wait = ms - last_ms
        while wait > 0xFF:
            pause = min(wait, 0xFFFF)
            parts.append(pack(">BH", _PAUSE, pause))
            wait -= pause
        parts.append(pack(">BBhh", event, wait, x - last_x, y - last_y))
        last_ms, last_x, last_y = ms, x, y
        if count % _EVENTS_PER_PAGE == 0:
            pages.append(b"".join(parts))
            parts = []
            yield count / most
    return pages + [b"".join(parts)]
