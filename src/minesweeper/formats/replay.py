"""A game to watch."""

from ..engine.record import Record
from .names import MAX_NAME, from_utf8, tidy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..engine.slices import Progress
    from ..engine.triples import Triples

    Point = tuple[int, int, int]
    Reading = Progress["Replay"]
    Decoder = Callable[[bytes], str]

TRACK_UNITS = 16  # to a cell's side
MAX_TRACK = 8000  # points


class Replay:
    """`track` is the pointer's path: (ms on the game clock, x, y), in time order.
    It is empty unless the pointer was recorded between clicks. `path` is how far the pointer went,
    in cell widths, measured before the track was thinned.

    `legacy_name` is the player's name as the file has it, if it is not ASCII and the file does not
    say what encoding it is in. Otherwise it is empty.

    The game `began` at these milliseconds since 1970, or else at the `local_time` of its player's
    clock, as `YYYY-MM-DD HH:MM:SS`. A file may give neither, or nonsense.
    """

    def __init__(
        self,
        record: Record,
        player: str = "",
        track: "list[Point] | Triples | None" = None,
        path: float = 0,
    ) -> None:
        self.record = record
        self.player = player
        self.track = track or []
        self.path = path
        self.legacy_name = b""
        self.is_own = False  # played in this browser, and not come from a link or a file
        self.began = 0
        self.local_time = ""
        self.no_guess = False  # by the file's own word
        self.unfair = False  # likewise: the layout was known beforehand, or the rules were off

    def name_from(self, data: bytes, decode_legacy: "Decoder | None") -> None:
        """Bytes in an unrecorded code page are kept for another try. With no decoder, UTF-8."""
        data = data[: 4 * MAX_NAME]  # no character is longer than four bytes
        self.legacy_name = data if decode_legacy and any(byte > 0x7F for byte in data) else b""
        self.player = tidy((decode_legacy or from_utf8)(data))
