"""A game to watch."""

from ..engine.record import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    Point = tuple[int, int, int]
    Reading = Generator[None, None, "Replay"]
    Decoder = Callable[[bytes], str]

TRACK_UNITS = 16  # to a cell's side


class Replay:
    """`track` is the pointer's path: (ms on the game clock, x, y), in time order."""

    def __init__(
        self, record: Record, player: str = "", track: "list[Point] | None" = None
    ) -> None:
        self.record = record
        self.player = player
        self.track = track or []
