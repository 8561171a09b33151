"""Boards and replays in a URL's fragment: `<kind>=<version>-<packed bits><checksum>`.

Links outlive releases. To change anything about the bits, add a version and keep reading this one.
"""

from hashlib import sha256

from ..engine.board import Board
from ..engine.errors import InputError
from ..engine.grid import Grid
from ..engine.moves import NO_MARK, OUTSIDE
from ..engine.record import MAX_MS, Record
from ..engine.slices import finish
from .bits import ALPHABET, BitReader, BitWriter
from .replay import Replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.slices import Task

MAX_CHARACTERS = 64 * 1024

_VERSION = 1
_BOARD, _REPLAY = b"board", b"replay"
_CHECKSUM_DIGITS = 8  # in hex, so that a link never ends in `-` or `_`
_SIDE_BITS = 7
_MOVES_PER_SLICE = 32
# The order of each number's code, chosen to make real games short.
_CELL, _TIME, _COUNT, _WAIT, _KIND, _STEP = 8, 16, 8, 8, 0, 1


class Challenge:
    """A board to play, maybe from a given first cell, maybe with a time to beat."""

    def __init__(self, board: Board, start: int | None, ms: int | None) -> None:
        self.board = board
        self.start = start
        self.ms = ms


def board_fragment(board: Board, start: int | None, ms: int | None) -> str:
    bits = _bits_of(board)
    bits.number(0 if start is None else start + 1, _CELL)
    bits.number(0 if ms is None else ms + 1, _TIME)
    return _sealed(_BOARD, bits)


def replay_fragment(record: Record) -> str:
    """Raises InputError for a game too long for any link."""
    bits = _bits_of(record.board)
    bits.number(len(record.moves), _COUNT)
    last_ms = last_row = last_col = 0
    for ms, kind, cell in record.moves:
        row, col = divmod(cell, record.board.grid.cols)  # OUTSIDE lands on row -1
        bits.number(ms - last_ms, _WAIT)
        bits.number(kind, _KIND)
        bits.signed(row - last_row, _STEP)
        bits.signed(col - last_col, _STEP)
        last_ms, last_row, last_col = ms, row, col
    fragment = _sealed(_REPLAY, bits)
    if len(fragment) > MAX_CHARACTERS:
        raise InputError("format.game_too_long")
    return fragment


def read_fragment(text: str) -> Challenge | Replay | None:
    """None if the fragment is not one of ours."""
    return finish(reading_fragment(text))


def reading_fragment(text: str) -> "Task[Challenge | Replay | None]":
    data = text.encode().strip()
    kind, equals, _ = _unescaped(data[:64]).lstrip(b"#").partition(b"=")
    if not equals or kind not in (_BOARD, _REPLAY):
        return None
    # A little over the limit is left for the escapes and punctuation that a link picks up.
    if len(data) > MAX_CHARACTERS + 64:
        raise InputError("format.link_too_long", most=MAX_CHARACTERS >> 10)
    bits = _unsealed(kind, _unescaped(data).partition(b"=")[2])
    grid = Grid(bits.fixed(_SIDE_BITS), bits.fixed(_SIDE_BITS))
    marks = bits.digits(grid.size).decode()
    board = Board(grid, [cell for cell, mark in enumerate(marks) if mark == "1"])
    if kind == _BOARD:
        return _read_challenge(bits, board)
    return (yield from _read_replay(bits, board))


def _bits_of(board: Board) -> BitWriter:
    bits = BitWriter()
    bits.fixed(board.grid.rows, _SIDE_BITS)
    bits.fixed(board.grid.cols, _SIDE_BITS)
    for is_mine in board.is_mine:
        bits.fixed(is_mine, 1)
    return bits


def _read_challenge(bits: BitReader, board: Board) -> Challenge:
    start, ms = bits.number(_CELL) - 1, bits.number(_TIME) - 1
    if start >= board.grid.size or ms > MAX_MS:
        raise InputError("format.link_damaged")
    # A game can be lost on its first cell, but nobody should be made to start there.
    can_start = start >= 0 and not board.is_mine[start]
    return Challenge(board, start if can_start else None, ms if ms >= 0 else None)


def _read_replay(bits: BitReader, board: Board) -> "Task[Replay]":
    game = Record(board, []).replay()
    ms = row = col = 0
    for index in range(min(bits.number(_COUNT), MAX_CHARACTERS)):
        if index % _MOVES_PER_SLICE == 0:
            yield
        ms += bits.number(_WAIT)
        kind = bits.number(_KIND)
        row += bits.signed(_STEP)
        col += bits.signed(_STEP)
        cell = row * board.grid.cols + col
        if ms > MAX_MS or kind > NO_MARK or not OUTSIDE <= cell < board.grid.size:
            raise InputError("format.link_damaged")
        game.apply((ms, kind, cell))  # which drops whatever follows the ending
    return Replay(Record(board, game.moves))


def _sealed(kind: bytes, bits: BitWriter) -> str:
    body = kind + b"=" + str(_VERSION).encode() + b"-" + bits.finish()
    return (body + _checksum(body)).decode()


def _unsealed(kind: bytes, value: bytes) -> BitReader:
    """The link ends at the first character that cannot be ours, such as a full stop."""
    value = value[: len(value) - len(value.lstrip(ALPHABET))].rstrip(b"-_")
    body, checksum = value[:-_CHECKSUM_DIGITS], value[-_CHECKSUM_DIGITS:]
    version = value.partition(b"-")[0]
    if version.isdigit() and len(version) < 5 and int(version) > _VERSION:
        raise InputError("format.link_newer")
    if version != b"1" or checksum != _checksum(kind + b"=" + body):
        raise InputError("format.link_damaged")
    return BitReader(body[len(version) + 1 :])


def _checksum(body: bytes) -> bytes:
    return sha256(body).digest().hex()[:_CHECKSUM_DIGITS].encode()


def _unescaped(data: bytes) -> bytes:
    """Undo percent-encoding, twice over if a link has been through two programs."""
    pieces = data.replace(b"%25", b"%").split(b"%")
    for place in range(1, len(pieces)):
        code, rest = pieces[place][:2], pieces[place][2:]
        is_escape = len(code) == 2 and not code.strip(b"0123456789abcdefABCDEF")
        pieces[place] = (bytes([int(code, 16)]) if is_escape else b"%" + code) + rest
    return b"".join(pieces)
