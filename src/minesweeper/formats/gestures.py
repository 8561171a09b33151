"""Turns a replay back into mouse events, for programs that know no question marks."""

from ..engine.game import READY, Game
from ..engine.grid import Grid
from ..engine.moves import CHORD, EASY_OPEN, OPEN, OUTSIDE
from .mouse import LEFT_DOWN, LEFT_UP, MIDDLE_DOWN, MIDDLE_UP, MOVE, RIGHT_DOWN, RIGHT_UP
from .replay import TRACK_UNITS, Replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..engine.moves import Move


def events_of(replay: Replay, first: int) -> "Iterator[tuple[int, int, int, int]]":
    """(ms, event, x, y), in the track's units, from the move at `first` on."""
    record, track = replay.record, replay.track
    game = record.replay(0)
    passed = 0
    pointer = (-1, -1)
    for index in range(first, len(record.moves)):
        move = record.moves[index]
        ms = move[0]
        # Motion at time 0 is left out, because a file has to begin with a press.
        while passed < len(track) and track[passed][0] <= ms:
            when, x, y = track[passed]
            passed += 1
            pointer = (x, y)
            if when > 0 and _cell_at(game.grid, pointer) != OUTSIDE:
                yield when, MOVE, x, y
        events, cell = _gesture(game, move)
        x, y = _place_in(game.grid, cell, pointer)
        for event in events:
            yield ms, event, x, y


def _gesture(game: Game, move: "Move") -> tuple[tuple[int, ...], int]:
    """Make the move; return the events that do the same, and the cell to aim them at."""
    _, kind, cell = move
    flags = game.flags
    game.play(kind, cell)
    if kind in (OPEN, EASY_OPEN):
        # Before the start, ms-toollib misses the release of a left click on a flag.
        return (LEFT_DOWN, LEFT_UP), (OUTSIDE if game.status == READY else cell)
    if kind == CHORD:
        return (() if cell == OUTSIDE else (MIDDLE_DOWN, MIDDLE_UP)), cell
    # Off the board, a right click still counts and is sure to change no flag.
    return (RIGHT_DOWN, RIGHT_UP), (OUTSIDE if game.flags == flags else cell)


def _cell_at(grid: Grid, place: tuple[int, int]) -> int:
    col, row = place[0] // TRACK_UNITS, place[1] // TRACK_UNITS
    return row * grid.cols + col if 0 <= col < grid.cols and 0 <= row < grid.rows else OUTSIDE


def _place_in(grid: Grid, cell: int, pointer: tuple[int, int]) -> tuple[int, int]:
    """Where the pointer was, if that is in the cell, or else the cell's centre."""
    if cell == OUTSIDE:
        return grid.cols * TRACK_UNITS, grid.rows * TRACK_UNITS
    if _cell_at(grid, pointer) == cell:
        return pointer
    row, col = divmod(cell, grid.cols)
    return col * TRACK_UNITS + TRACK_UNITS // 2, row * TRACK_UNITS + TRACK_UNITS // 2
