"""Moving back and forth through a record."""

from ..engine.moves import OUTSIDE
from ..formats.replay import TRACK_UNITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from ..engine.game import Game
    from ..engine.record import Record

    Point = tuple[int, int, int]

_CHECKPOINTS = 40
_MOVES_PER_SLICE = 64


class Playback:
    """`game` shows the first `count` moves, at `ms` on the game clock."""

    def __init__(self, record: "Record", track: "Sequence[Point]") -> None:
        self.record = record
        self.game = record.replay(0)
        self.count = 0
        self.ms = 0
        self.final_status = ""  # known once it is prepared
        self._track = track or _clicks_as_track(record)
        self._stride = max(16, len(record.moves) // _CHECKPOINTS + 1)
        self._checkpoints: list[Game] = []

    def prepare(self) -> "Generator[None, None, None]":
        """Keep a position every so often, so that no seek replays more than a few moves."""
        game = self.record.replay(0)
        for index, move in enumerate(self.record.moves):
            if index % self._stride == 0:
                game.moves = []
                self._checkpoints.append(game.copy())
            if index % _MOVES_PER_SLICE == 0:
                yield
            game.apply(move)
        self.final_status = game.status

    @property
    def ended(self) -> bool:
        return self.count == len(self.record.moves)

    def seek_time(self, ms: int) -> list[int]:
        changed = self.seek_move(_count_until(self.record.moves, ms))
        self.ms = max(0, min(ms, self.record.ms))
        return changed

    def seek_move(self, count: int) -> list[int]:
        """Show the position after `count` moves; return the cells that changed."""
        moves = self.record.moves
        count = max(0, min(count, len(moves)))
        self.ms = moves[count - 1][0] if count else 0
        if 0 <= count - self.count <= self._stride:
            changed = [cell for move in moves[self.count : count] for cell in self.game.apply(move)]
        else:
            before = self.game.cells
            index = min(count // self._stride, len(self._checkpoints) - 1)
            self.game = self._checkpoints[index].copy()
            for move in moves[index * self._stride : count]:
                self.game.apply(move)
            after = self.game.cells
            changed = [cell for cell in range(len(after)) if after[cell] != before[cell]]
        self.count = count
        return changed

    def pointer(self) -> tuple[float, float]:
        """Where the pointer is now, in cells from the top left corner."""
        track = self._track
        index = _count_until(track, self.ms)
        then, x, y = track[max(0, index - 1)]
        share, to_x, to_y = 0.0, x, y
        if 0 < index < len(track):
            until, to_x, to_y = track[index]
            share = (self.ms - then) / (until - then)
        return (x + (to_x - x) * share) / TRACK_UNITS, (y + (to_y - y) * share) / TRACK_UNITS


def _clicks_as_track(record: "Record") -> "list[Point]":
    cols, middle = record.board.grid.cols, TRACK_UNITS // 2
    clicks = [
        (ms, cell % cols * TRACK_UNITS + middle, cell // cols * TRACK_UNITS + middle)
        for ms, _, cell in record.moves
        if cell != OUTSIDE
    ]
    return clicks or [(0, 0, 0)]


def _count_until(timed: "Sequence[Point]", ms: int) -> int:
    """How many entries come at or before `ms`."""
    low, high = 0, len(timed)
    while low < high:
        middle = (low + high) // 2
        if timed[middle][0] <= ms:
            low = middle + 1
        else:
            high = middle
    return low
