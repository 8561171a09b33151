"""Boards that need no guess."""

from ..engine.board import Board, layout_of, minable_cells, random_board
from ..engine.dates import day_number
from ..engine.errors import InputError
from ..engine.grid import DAILY_START, LEVELS, Grid
from ..engine.rng import Rng
from .play import DEEP, GRADES, PAIR, Player
from .repair import Repairer
from .work import Work

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from .shapes import Part
    from .work import Task

BUDGET = 7_000_000  # about ten seconds in a browser
_PASSES = 30  # over one layout, before a new one is drawn
_DEEP_LIMIT = 200_000  # a proof this long would be no fun to find

_UNLIMITED = 1 << 29  # the daily board must not depend on how work is counted


class _Draft:
    """A layout that may still be changed."""

    def __init__(self, grid: Grid, mines: int, start: int, rng: Rng, work: Work) -> None:
        self.grid, self.mines, self.start, self.rng, self.work = grid, mines, start, rng, work
        self.minable = minable_cells(grid, mines, start)
        self.is_mine = self.values = bytearray()

    def search(self, grade: str | None) -> "Task[list[str]]":
        strength = PAIR if grade is None else GRADES.index(grade)
        while True:
            yield from self._draw()
            for _ in range(_PASSES):
                hardest = yield from self._play(strength)
                if hardest is None:
                    continue
                if grade is None or hardest == strength:
                    return layout_of(self.grid, self.is_mine)
                break

    def _draw(self) -> "Task[None]":
        """Like `random_board`, but in slices."""
        self.is_mine, self.values = bytearray(self.grid.size), bytearray(self.grid.size)
        pool, values, steps = self.minable[:], self.values, self.grid.steps
        for _ in range(self.mines):
            pick = self.rng.below(len(pool))
            mine = pool[pick]
            pool[pick] = pool[-1]
            pool.pop()
            self.is_mine[mine] = 1
            for step in steps[mine]:
                values[mine + step] += 1
            if self.work.add(12):
                yield

    def _play(self, strength: int) -> "Task[int | None]":
        """Play from the first cell. Return the grade, or None if the layout had to be repaired."""
        player = Player(self.grid, self.mines, self.values, self.work, _DEEP_LIMIT)
        player.position.mark_safe(self.start)
        if self.work.add(100 + self.grid.size // 8):
            yield
        if (yield from player.advance(strength)):
            return player.hardest
        repairer = Repairer(player, self.is_mine, self.minable, self.rng)
        while (yield from repairer.repair()) and not (yield from player.advance(strength)):
            pass
        return None


def find_layout(
    rows: int, cols: int, mines: int, start: int, seed: str, grade: str | None
) -> "Generator[Part | None, None, list[str]]":
    """Find a layout, reporting now and then how much of the budget is spent."""
    grid = Grid(rows, cols)
    grid.check_mine_count(mines)
    if not 0 <= start < grid.size:
        raise InputError("solver.start", start=start, last=grid.size - 1)
    if grade is not None and grade not in GRADES:
        raise InputError("solver.grade", grade=grade)
    work = Work()
    search = _Draft(grid, mines, start, Rng(seed), work).search(grade)
    reported = 0
    while work.done < BUDGET:
        percent = work.done * 100 // BUDGET
        yield {"progress": percent / 100} if percent > reported else None
        reported = percent
        try:
            next(search)
        except StopIteration as found:
            layout: list[str] = found.value
            return layout
    raise InputError("solver.no_board")


def needs_no_guess(board: Board, start: int, work: Work) -> "Task[bool]":
    """Whether logic clears this board, however hard the logic."""
    player = Player(board.grid, len(board.mines), board.numbers, work, _UNLIMITED)
    player.position.mark_safe(start)
    return (yield from player.advance(DEEP))


def daily_board(date: str) -> "Task[Board]":
    """The first board in the date's stream that needs no guess. This must never change."""
    if day_number(date) is None:
        raise InputError("solver.date", date=date)
    rows, cols, mines = LEVELS["intermediate"]
    grid, rng = Grid(rows, cols), Rng("daily:" + date)
    while True:
        board = random_board(grid, mines, DAILY_START, rng)
        yield
        if (yield from needs_no_guess(board, DAILY_START, Work())):
            return board
