"""Opens a file or pasted text, whichever format it is in."""

from ..engine.board import Board
from ..engine.errors import InputError
from ..engine.slices import finish
from . import avf, evf, mbf, mvf, rawvf, rmv
from .names import from_utf8, tidy
from .position import Position
from .replay import Replay
from .text import MAX_CHARACTERS
from .text import reading_text as reading_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.slices import Progress
    from .replay import Decoder

MAX_BYTES = 8 * 1024 * 1024

_REPLAY_EXTENSIONS = ("avf", "evf", "mvf", "rmv", "rawvf")
_UNREAD_PROGRAMS = {
    "mvr": "Minesweeper X",
    "fsvf": "FreeSweeper",
    "umf": "Vienna MineSweeper (UMF)",
}
_BOARD_EXTENSIONS = ("mbf", "abf")
_TEXT_EXTENSIONS = ("", "txt", "text", "mine", "hex", "csv", "tsv")


def read(name: str, data: bytes, decode_legacy: "Decoder") -> "Progress[Replay | Board | Position]":
    """Yields its progress. `decode_legacy` reads names in an old code page."""
    if len(data) > MAX_BYTES:
        raise InputError("file.too_large", megabytes=MAX_BYTES >> 20)
    if not data:
        raise InputError("format.empty")
    extension = _extension(name)
    if extension == "rmv" or data.startswith(rmv.SIGNATURE):
        return (yield from rmv.read(data, decode_legacy))
    if extension == "avf":
        return (yield from avf.read(data, decode_legacy))
    if extension == "evf":
        return (yield from evf.read(data))
    if extension == "mvf":
        return (yield from mvf.read(data, decode_legacy))
    if extension in _UNREAD_PROGRAMS:
        raise InputError("format.program", program=_UNREAD_PROGRAMS[extension])
    if extension == "rawvf" or rawvf.announces_itself(data):
        return (yield from rawvf.read(data, decode_legacy))
    if extension in _BOARD_EXTENSIONS and not _is_text(data):
        return (yield from mbf.reading(data))
    if extension not in _BOARD_EXTENSIONS + _TEXT_EXTENSIONS:
        raise InputError("format.extension", extension=tidy(extension))
    if b"\0" in data[:4]:  # UTF-16, whose length would be the wrong thing to complain of
        raise InputError("format.not_text")
    if len(data) > MAX_CHARACTERS:
        raise InputError("format.text_too_long")
    return (yield from reading_text(from_utf8(data)))


def may_be_replay(name: str, data: bytes) -> bool:
    """Whether `read` would take it for one."""
    is_named = _extension(name) in _REPLAY_EXTENSIONS + tuple(_UNREAD_PROGRAMS)
    return is_named or data.startswith(rmv.SIGNATURE) or rawvf.announces_itself(data)


def read_text(text: str) -> Board | Position:
    return finish(reading_text(text))


def _extension(name: str) -> str:
    return name.rpartition(".")[2].strip().lower() if "." in name else ""


def _is_text(data: bytes) -> bool:
    """Boards in hex get saved as `.mbf` too. A binary one never begins with just hex digits."""
    return not data[:256].strip(b"0123456789abcdefABCDEF \t\r\n\xef\xbb\xbf")
