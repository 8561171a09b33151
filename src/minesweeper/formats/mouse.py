"""Turns the mouse events that replay files hold into moves and a pointer track."""

from math import sqrt

from ..engine.board import Board
from ..engine.errors import InputError
from ..engine.game import COVERED, LOST, PLAYING, READY, Game
from ..engine.moves import CHORD, NO_MARK, OPEN, OUTSIDE
from ..engine.record import MAX_MS, Record
from ..engine.triples import Triples
from . import limit
from .replay import MAX_TRACK, TRACK_UNITS, Replay

# Events. Up to MIDDLE_TOGGLE these are EVF's own codes, and up to MIDDLE_UP also RMV's.
MOVE, LEFT_DOWN, LEFT_UP, RIGHT_DOWN, RIGHT_UP, MIDDLE_DOWN, MIDDLE_UP = range(1, 8)
EARLY_FLAG, BOTH_DOWN, LEFT_TOGGLE, RIGHT_TOGGLE, MIDDLE_TOGGLE, SHIFT_LEFT_DOWN = range(8, 14)
PRESSES, RELEASES = (LEFT_DOWN, RIGHT_DOWN, MIDDLE_DOWN), (LEFT_UP, RIGHT_UP, MIDDLE_UP)

# Readers yield after this much work: a few milliseconds on MicroPython.
_SLICE = 400
_CLICK_WORK = 8

_TRACK_MS = 30  # between points of plain motion: playback glides from one to the next
_NEVER = MAX_MS + 1

# Which buttons are down. _SPENT is the left one, still down after a chord.
_NONE, _LEFT, _RIGHT, _BOTH, _SPENT = range(5)
_LEFT_PRESSES = (LEFT_DOWN, SHIFT_LEFT_DOWN)
_AFTER_LEFT_DOWN = {_NONE: _LEFT, _RIGHT: _BOTH}


class Mouse:
    """Feed it every event, in the file's own time and pixels, then ask for the replay."""

    def __init__(self, board: Board, cell_size: int, questions: bool = False) -> None:
        if cell_size < 1:
            raise InputError("format.damaged")
        self.questions = questions
        self.left_chords = False  # whether a plain left click on a number chords
        self._board = board
        self._game = Game(board.grid, len(board.mines), board)
        self._moves = Triples()
        self._cell_size = cell_size
        self._width = board.grid.cols * cell_size
        self._height = board.grid.rows * cell_size
        self._held = _NONE
        self._middle_held = False
        self._shifted = False
        self._idle_right: int | None = None  # the move of a held right press that did nothing
        self._started: int | None = None  # the file's time when the clock started
        self._now = 0
        self._track = Triples()
        self._room = MAX_TRACK  # for more points
        self._x = self._y = -1
        self._track_ms = _TRACK_MS
        self._has_motion = False
        self._point_due = _NEVER  # motion before this time is measured, but adds no point
        self._path = 0.0  # in the file's pixels
        self._last: tuple[int, int] | None = None  # its place on the board, while the clock runs
        self._work = 0

    def feed(self, ms: int, event: int, x: int, y: int) -> bool:
        """Take one event; return whether a slice of work is done, and the reader should yield."""
        if event != MOVE:
            self._click(ms, event, x, y)
        else:
            self.move(ms, x, y)
        self._work += 1
        if self._work < _SLICE:
            return False
        self._work = 0
        return True

    def move(self, ms: int, x: int, y: int) -> None:
        """Take motion, from a reader that keeps its own slices. Most events are that."""
        last = self._last
        # Most formats do not say where the pointer was while off the board.
        if last and 0 <= x < self._width and 0 <= y < self._height:
            across, down = x - last[0], y - last[1]
            self._path += sqrt(across * across + down * down)
            self._last = x, y
            if self._point_due <= ms < _NEVER:
                self._has_motion = True
                self._advance(ms)
                self._add_point(ms, x, y)

    def idle(self) -> bool:
        """Like `feed`, for a part of the file that holds no mouse event."""
        return self.feed(0, MOVE, -1, -1)

    def end_at(self, ms: int) -> None:
        """Take a finished game's time from the file, if that is later than the last click."""
        if self._game.over and 0 < self._moves[-1][0] < ms:
            _, kind, cell = self._moves.pop()
            self._moves.append((ms, kind, cell))

    def replay(self) -> Replay:
        if self._started is None:
            raise InputError("format.no_moves")
        record = Record(self._board, self._moves)
        if not self._has_motion:  # where the clicks fell says nothing of the way there
            return Replay(record)
        return Replay(record, "", self._track, self._path / self._cell_size)

    def _click(self, ms: int, event: int, x: int, y: int) -> None:
        game, size = self._game, self._cell_size
        if not game.safe_left or game.status == LOST:  # `over` would cost a call for each event
            return
        self._advance(ms)
        inside = 0 <= x < self._width and 0 <= y < self._height
        self._button(event, y // size * game.grid.cols + x // size if inside else OUTSIDE)
        if game.status == READY:
            return
        if self._started is None:
            self._started, self._last = ms, (x, y)
        if inside:
            self._add_point(ms, x, y)
            self.move(ms, x, y)
        if game.status != PLAYING:
            self._last = None

    def _advance(self, ms: int) -> None:
        if self._started is not None and ms - self._started > self._now:
            self._now = ms - self._started
            if self._now > MAX_MS:
                raise InputError("format.damaged")

    def _add_point(self, ms: int, x: int, y: int) -> None:
        self._point_due = ms + self._track_ms
        if self._cell_size != TRACK_UNITS:
            x, y = x * TRACK_UNITS // self._cell_size, y * TRACK_UNITS // self._cell_size
        if x != self._x or y != self._y:
            if not self._room:
                self._track.thin()
                self._room, self._track_ms = MAX_TRACK - len(self._track), 2 * self._track_ms
            self._x, self._y = x, y
            self._room -= 1
            self._track.append((self._now, x, y))

    def _button(self, event: int, cell: int) -> None:
        self._work += _CLICK_WORK
        if event >= LEFT_TOGGLE:
            event = self._untoggled(event)
        if event in _LEFT_PRESSES:
            self._shifted = event == SHIFT_LEFT_DOWN
            self._held = _AFTER_LEFT_DOWN.get(self._held, self._held)
        elif event == LEFT_UP:
            self._left_up(cell)
        elif event == RIGHT_DOWN:
            self._right_down(cell)
        elif event == RIGHT_UP:
            self._right_up(cell)
        elif event == BOTH_DOWN:
            self._held = _BOTH
        elif event == EARLY_FLAG:
            self._mark(cell)
        else:
            self._middle_held = event == MIDDLE_DOWN
            if event == MIDDLE_UP:
                self._chord(cell)

    def _untoggled(self, event: int) -> int:
        """A toggle is a release if its button is down, and else a press."""
        if event == LEFT_TOGGLE:
            return LEFT_UP if self._held in (_LEFT, _BOTH, _SPENT) else LEFT_DOWN
        if event == RIGHT_TOGGLE:
            return RIGHT_UP if self._held in (_RIGHT, _BOTH) else RIGHT_DOWN
        if event == MIDDLE_TOGGLE:
            return MIDDLE_UP if self._middle_held else MIDDLE_DOWN
        return event

    def _left_up(self, cell: int) -> None:
        if self._held == _BOTH:
            self._release_both(cell, _RIGHT)
        elif self._held == _SPENT:
            self._held = _NONE
        elif self._held == _LEFT:
            self._held = _NONE
            on_number = cell != OUTSIDE and 0 < self._game.cells[cell] < COVERED
            if self._shifted or (self.left_chords and on_number):
                self._chord(cell)
            else:
                self._move(OPEN, cell)

    def _right_down(self, cell: int) -> None:
        if self._held == _NONE:
            self._held = _RIGHT
            if self._mark(cell) == NO_MARK:
                self._idle_right = len(self._moves) - 1
        elif self._held != _RIGHT:
            self._held = _BOTH

    def _right_up(self, cell: int) -> None:
        if self._held == _BOTH:
            self._release_both(cell, _SPENT)
        elif self._held == _RIGHT:
            self._held = _NONE
            self._idle_right = None

    def _release_both(self, cell: int, still_held: int) -> None:
        self._held = still_held
        if self._idle_right is not None:
            # That press was the start of this chord, and no click of its own.
            self._moves.pop(self._idle_right)
            self._idle_right = None
        self._chord(cell)

    def _mark(self, cell: int) -> int:
        kind = NO_MARK if cell == OUTSIDE else self._game.next_mark(cell, self.questions, False)
        self._move(kind, cell)
        return kind

    def _chord(self, cell: int) -> None:
        if cell != OUTSIDE:
            self._move(CHORD, cell)

    def _move(self, kind: int, cell: int) -> None:
        if len(self._moves) >= limit.MAX_MOVES:
            raise limit.too_many()
        self._moves.append((self._now, kind, cell))
        self._work += len(self._game.play(kind, cell))
