"""One game: what each cell shows, and how moves change that."""

from .board import Board
from .grid import Grid
from .moves import (
    CHORD,
    CLEAR_MARK,
    EASY_CLEAR,
    EASY_FLAG,
    EASY_OPEN,
    NO_MARK,
    OPEN,
    OUTSIDE,
    SET_FLAG,
    SET_QUESTION,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .moves import Move

# What a cell shows. 0 to 8 are open cells; the last four appear only after a loss.
COVERED, FLAG, QUESTION, EXPLODED, MINE, FLAG_RIGHT, FLAG_WRONG = range(9, 16)

READY, PLAYING, WON, LOST = "ready", "playing", "won", "lost"

_ENDINGS = (WON, LOST)
_OPENS = (OPEN, EASY_OPEN)
_MARKS = {
    SET_FLAG: FLAG,
    SET_QUESTION: QUESTION,
    CLEAR_MARK: COVERED,
    EASY_FLAG: FLAG,
    EASY_CLEAR: COVERED,
}


class Game:
    """`board` may be left out until the first cell is opened, so that it can spare that cell."""

    def __init__(self, grid: Grid, mine_count: int, board: Board | None = None) -> None:
        self.grid = grid
        self.mine_count = mine_count
        self.board = board
        self.cells = bytearray(bytes([COVERED]) * grid.size)
        self.moves: list[Move] = []
        self.status = READY
        self.flags = 0
        self.safe_left = grid.size - mine_count

    @property
    def over(self) -> bool:
        return self.status in _ENDINGS

    @property
    def safe_opened(self) -> int:
        return self.grid.size - self.mine_count - self.safe_left

    def can_open(self, cell: int) -> bool:
        return cell != OUTSIDE and self.cells[cell] in (COVERED, QUESTION)

    def openable_around(self, cell: int) -> list[int]:
        return [near for near in self.grid.around(cell) if self.cells[near] in (COVERED, QUESTION)]

    def is_satisfied(self, cell: int) -> bool:
        """Whether this is an open cell with as many flags around it as its number."""
        cells = self.cells
        return cells[cell] == [cells[cell + step] for step in self.grid.steps[cell]].count(FLAG)

    def targets(self, kind: int, cell: int) -> list[int]:
        """The cells that a move would open directly, before any blank spreads."""
        if kind in _OPENS and self.can_open(cell):
            return [cell]
        if kind == CHORD and cell != OUTSIDE and self.is_satisfied(cell):
            return self.openable_around(cell)
        return []

    def next_mark(self, cell: int, questions: bool, limited: bool = True) -> int:
        """The kind of move a right click makes. If `limited`, flags never outnumber mines."""
        state = self.cells[cell]
        if state == COVERED:
            return NO_MARK if limited and self.flags >= self.mine_count else SET_FLAG
        if state == FLAG:
            return SET_QUESTION if questions else CLEAR_MARK
        return CLEAR_MARK if state == QUESTION else NO_MARK

    def apply(self, move: "Move") -> list[int]:
        """Make and record a move; return the cells that changed, nearest first."""
        if self.over:
            return []
        self.moves.append(move)
        return self.play(move[1], move[2])

    def play(self, kind: int, cell: int) -> list[int]:
        """Make a move without recording it, for one who has the record already."""
        if self.status in _ENDINGS:
            return []
        if kind in _MARKS:
            return self._mark(cell, _MARKS[kind])
        targets = self.targets(kind, cell)
        return self._open(targets) if targets else []

    def view(self) -> list[str]:
        """What the player knows. Flags are opinions, so they show as covered."""
        text = bytes(self.cells)
        for state, character in enumerate(b"012345678???????"):
            text = text.replace(bytes([state]), bytes([character]))
        return self.grid.split(text.decode())

    def flagged(self) -> list[int]:
        flagged, cell = [], -1
        for between in bytes(self.cells).split(bytes([FLAG]))[:-1]:  # a step for each flag only
            cell += len(between) + 1
            flagged.append(cell)
        return flagged

    def copy(self) -> "Game":
        twin = Game(self.grid, self.mine_count, self.board)
        twin.cells = bytearray(self.cells)
        twin.moves = list(self.moves)
        twin.status, twin.flags, twin.safe_left = self.status, self.flags, self.safe_left
        return twin

    def _mark(self, cell: int, state: int) -> list[int]:
        if cell == OUTSIDE or self.cells[cell] < COVERED or self.cells[cell] == state:
            return []
        self.flags += (state == FLAG) - (self.cells[cell] == FLAG)
        self.cells[cell] = state
        return [cell]

    def _open(self, targets: list[int]) -> list[int]:
        board = self.board
        assert board is not None, "lay the mines before opening a cell"
        self.status = PLAYING
        changed = self._open_safe(board, [cell for cell in targets if not board.is_mine[cell]])
        self.safe_left -= len(changed)
        hit = [cell for cell in targets if board.is_mine[cell]]
        if hit:
            return changed + self._lose(board, hit)
        if not self.safe_left:
            return changed + self._win(board)
        return changed

    def _open_safe(self, board: Board, targets: list[int]) -> list[int]:
        spreads = False
        for cell in targets:
            self.cells[cell] = board.numbers[cell]
            spreads = spreads or not board.numbers[cell]
        # Most moves open no blank, and their cost then does not grow with the board.
        return self._spread(board, targets) if spreads else targets

    def _spread(self, board: Board, queue: list[int]) -> list[int]:
        """Open, breadth first, whatever surrounds the blanks in the queue."""
        cells, numbers, steps, cols = self.cells, board.numbers, self.grid.steps, self.grid.cols
        covered, flag, append = COVERED, FLAG, queue.append  # locals are faster on MicroPython
        inner = steps[cols + 1] if min(self.grid.rows, cols) > 2 else None
        done = bytearray(len(cells))
        # Beside a blank that has been done, only the far side of a cell can still be covered.
        above, below = (-cols - 1, -cols, 1 - cols), (cols - 1, cols, cols + 1)
        left, right = (-cols - 1, -1, cols - 1), (1 - cols, 1, cols + 1)
        corner = (cols + 1,)
        for cell in queue:
            if numbers[cell]:
                continue
            done[cell] = 1
            around = steps[cell]
            if around is inner:
                if done[cell - 1]:
                    around = corner if done[cell - cols] else right
                elif done[cell + 1]:
                    around = left
                elif done[cell - cols]:
                    around = below
                elif done[cell + cols]:
                    around = above
            for step in around:
                near = cell + step
                if cells[near] >= covered and cells[near] != flag:
                    cells[near] = numbers[near]
                    append(near)
        return queue

    def _win(self, board: Board) -> list[int]:
        self.status = WON
        self.flags = self.mine_count
        unflagged = [mine for mine in board.mines if self.cells[mine] != FLAG]
        for mine in unflagged:
            self.cells[mine] = FLAG
        return unflagged

    def _lose(self, board: Board, hit: list[int]) -> list[int]:
        self.status = LOST
        cells = self.cells
        missed = [mine for mine in board.mines if mine not in hit]
        for mine in missed:
            cells[mine] = FLAG_RIGHT if cells[mine] == FLAG else MINE
        for mine in hit:
            cells[mine] = EXPLODED
        wrong = self.flagged()
        for cell in wrong:
            cells[cell] = FLAG_WRONG
        return hit + missed + wrong
