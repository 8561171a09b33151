"""ZiNi: the clicks of a greedy solution that flags and chords wherever that saves a click.

premium  what a chord on a number would save: the 3BV that it opens, less the clicks that it takes
"""

from .board import Board
from .grid import Grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .slices import Task

# Premiums are bytes, so that `find` does the scanning. No change takes one range into the other.
_ZERO, _NO_NUMBER = 32, 128
_WORTHWHILE = [bytes([_ZERO + premium]) for premium in range(7, -1, -1)]
_CELLS_PER_SLICE = 64


def count_zini(board: Board) -> "Task[int]":
    solution = _Solution(board.grid)
    yield from solution.prepare(board)
    while solution.unsolved:
        yield from solution.step()
    return solution.clicks


class _Solution:
    """The board lies on its side: ties go to the first cell column by column, the lowest index."""

    def __init__(self, grid: Grid) -> None:
        size = grid.size
        self._steps = Grid(grid.cols, grid.rows).steps
        self._is_mine, self._numbers = bytearray(size), bytearray(size)
        self.clicks = self.unsolved = 0
        self._premiums = bytearray(size)
        self._done = bytearray(size)  # opened, or flagged
        self._worth = bytearray(size)  # 1 for a covered cell that is lone or blank
        self._openings: dict[int, tuple[list[int], set[int]]] = {}  # by blank: all blanks, and rim

    def prepare(self, board: Board) -> "Task[None]":
        is_mine, numbers, premiums = self._is_mine, self._numbers, self._premiums
        cell = 0
        for col in range(board.grid.cols):
            for upright in range(col, board.grid.size, board.grid.cols):
                mine = is_mine[cell] = board.is_mine[upright]
                number = numbers[cell] = board.numbers[upright]
                premiums[cell] = _ZERO - 1 - number if number and not mine else _NO_NUMBER
                self._worth[cell] = 1 - mine
                cell += 1
            yield
        for cell in range(len(premiums)):
            if not (numbers[cell] or is_mine[cell] or cell in self._openings):
                yield from self._note_opening(cell)
        for cell in range(len(premiums)):
            if numbers[cell] and self._worth[cell]:
                self.unsolved += 1
                for step in self._steps[cell]:
                    premiums[cell + step] += 1
            if not cell % _CELLS_PER_SLICE:
                yield

    def step(self) -> "Task[None]":
        cell = self._best()
        if cell < 0:
            self.clicks += 1
            targets = [self._worth.find(b"\1")]
        else:
            self.clicks += 2 - self._done[cell]
            targets = [cell] + [cell + step for step in self._steps[cell]]
        for target in targets:
            if self._done[target]:
                continue
            if self._is_mine[target]:
                self._flag(target)
            elif self._numbers[target]:
                self._open_number(target)
            else:
                yield from self._open_blanks(target)
        yield

    def _best(self) -> int:
        for premium in _WORTHWHILE:
            cell = self._premiums.find(premium)
            if cell >= 0:
                return cell
        return -1

    def _note_opening(self, first: int) -> "Task[None]":
        blanks = [first]
        rim: set[int] = set()
        opening = self._openings[first] = blanks, rim
        self.unsolved += 1
        for count, cell in enumerate(blanks, 1):
            for step in self._steps[cell]:
                near = cell + step
                if self._numbers[near]:
                    rim.add(near)
                elif near not in self._openings:
                    self._openings[near] = opening
                    blanks.append(near)
            if not count % _CELLS_PER_SLICE:
                yield
        for cell in rim:
            # It gains this opening; and the first time, it proves to cost a click of its own.
            self._premiums[cell] += 1 - self._worth[cell]
            self._worth[cell] = 0

    def _flag(self, mine: int) -> None:
        self.clicks += 1
        self._done[mine] = 1
        premiums = self._premiums
        for step in self._steps[mine]:
            premiums[mine + step] += 1

    def _open_number(self, cell: int) -> None:
        self._done[cell] = 1
        premiums = self._premiums
        if self._worth[cell]:
            self._worth[cell] = 0
            self.unsolved -= 1
            for step in self._steps[cell]:
                premiums[cell + step] -= 1
        else:
            premiums[cell] += 1

    def _open_blanks(self, first: int) -> "Task[None]":
        blanks, rim = self._openings[first]
        self.unsolved -= 1
        for cell in blanks:
            self._done[cell], self._worth[cell] = 1, 0
        yield
        for cell in rim:
            self._premiums[cell] -= 1
            if not self._done[cell]:
                self._open_number(cell)
