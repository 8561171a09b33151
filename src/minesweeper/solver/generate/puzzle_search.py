"""Plays a small board as a person might, and stops wherever a pattern may be the next move."""

from ...engine.board import Board, minable_cells
from ...engine.grid import Grid
from ...engine.rng import Rng
from ..basics.budget import Budget
from ..basics.position import SAFE, UNKNOWN, Position
from ..count.join import Join
from ..count.odds import LIMIT
from ..count.sweep import sweep_all
from ..count.tally import tally_all
from ..prove.deduction import HARD, pair_link
from ..prove.pairs import pair_conclusion, pairs_with

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    # Yields the mine total of each stop, and None wherever it may be paused.
    Stops = Generator[int | None, None, None]

_SHAPES = ((7, 7), (7, 8), (8, 7), (8, 8))
# Along a wall, from one cell before the row of numbers to one after it.
_WALLS = {"1-2-1": ".*.*.", "1-2-2-1": "..**.."}
_BEYOND_PAIRS = HARD + ("guess",)
_FEWEST_UNKNOWN = 10  # with fewer, there is too little to choose from
_ENDGAME = 16  # unknown cells, few enough to count the mines of


def deal(pattern: str, rng: Rng) -> tuple[Board, int, list[int]]:
    """A board, its first cell, and any wall of cells that must stay unknown."""
    grid = Grid(*_SHAPES[rng.below(len(_SHAPES))])
    percent = (23 if pattern == "pair" else 17) + rng.below(6)  # it takes larger numbers
    if pattern in _WALLS:
        return _walled(grid, _WALLS[pattern], percent, rng)
    start, count = rng.below(grid.size), grid.size * percent // 100
    return Board(grid, rng.sample(minable_cells(grid, count, start), count)), start, []


def _walled(grid: Grid, wall: str, percent: int, rng: Rng) -> tuple[Board, int, list[int]]:
    """A long pattern is too rare to wait for, so its mines are laid first, facing down."""
    cols = grid.cols
    row, col = rng.below(grid.rows - 2), rng.below(cols - len(wall) + 3) - 1
    mines, cells = [], []
    for at, mark in enumerate(wall, col):
        if 0 <= at < cols:
            cells.append(row * cols + at)
            mines += cells[-1:] if mark == "*" else []
    # A mine beyond each end keeps a blank from opening the wall.
    for at in (col - 1, col + len(wall)):
        if 0 <= at < cols and (wall[1] == "." or rng.below(2)):
            mines.append((row + rng.below(4) // 3) * cols + at)
    clear = [cell + down * cols for down in range(3) for cell in cells]
    start = clear[-len(cells) // 2]
    free = [at for at in minable_cells(grid, 0, start) if at not in clear and at not in mines]
    return Board(grid, mines + rng.sample(free, len(free) * (percent + 3) // 100)), start, cells


class Stroll:
    """`position` knows only what single numbers prove, so it is what a reader of the view knows.

    With `reduced`, the pattern's numbers must, or must not, be beside known mines.
    """

    def __init__(self, pattern: str, reduced: bool | None, rng: Rng, work: Budget) -> None:
        self._pattern = pattern
        self._reduced = reduced
        self._rng = rng
        self._work = work
        self._board, start, self._wall = deal(pattern, rng)
        self.position = Position(self._board.grid, len(self._board.mines))
        self.position.mark_safe(start)

    def stops(self) -> "Stops":
        position = self.position
        fewest = 4 if self._pattern == "counting" else _FEWEST_UNKNOWN
        while True:
            yield from self._open_singles()
            if position.unknown < fewest or position.mines_left in (0, position.unknown):
                return
            if any(position.cells[cell] != UNKNOWN for cell in self._wall[1:-1]):
                return
            is_wanted, others = yield from self._pairs()
            if is_wanted and not others:
                yield position.mines
            elif not others and self._pattern in _BEYOND_PAIRS:
                yield from self._hard_stops()
            if self._wall and not others:
                return
            position.mark(others or [self._lucky_guess()], [])

    def _open_singles(self) -> "Stops":
        position, values = self.position, self._board.numbers
        while position.safe:
            if self._pattern == "single":
                self._open_one()
            else:
                cells, position.safe = position.safe, []
                for cell in cells:
                    position.open(cell, values[cell])
                self._work.add(8 * len(cells))
            yield from position.settle(self._work)
            is_sparse = 0 < len(position.safe) <= 3 and position.unknown >= _FEWEST_UNKNOWN
            if self._pattern == "single" and is_sparse and not self._rng.below(2):
                yield position.mines

    def _open_one(self) -> None:
        """One click, with all that a blank opens."""
        position, values = self.position, self._board.numbers
        queue = [sorted(position.safe)[self._rng.below(len(position.safe))]]
        for cell in queue:
            position.mark([cell], [])
            if position.cells[cell] == SAFE:
                position.open(cell, values[cell])
                queue += [] if values[cell] else position.grid.around(cell)
        position.safe = [cell for cell in position.safe if position.cells[cell] == SAFE]
        self._work.add(10 * len(queue))

    def _pairs(self) -> "Generator[None, None, tuple[bool, list[int]]]":
        """Whether a pair of the pattern proves a cell safe, and what the other pairs prove safe."""
        position = self.position
        pairs: set[tuple[int, int]] = set()
        for number in position.frontier():
            pairs.update(pairs_with(position, number))
            if self._work.add(60):
                yield
        is_wanted, others = False, []
        for high, low in sorted(pairs):
            safe = pair_conclusion(position, high, low)[0]
            if safe and self._pattern not in _BEYOND_PAIRS and self._is_wanted(high, low):
                is_wanted = True
            else:
                others += safe
        self._work.add(40 * len(pairs))
        return is_wanted, others

    def _is_wanted(self, high: int, low: int) -> bool:
        link = pair_link(self.position, high, low)
        return link.pattern == self._pattern and self._reduced in (None, bool(link.premises))

    def _hard_stops(self) -> "Stops":
        position, work = self.position, self._work
        if self._pattern == "counting" and position.unknown > _ENDGAME:
            return
        sweeps, _ = yield from sweep_all(position, position.frontier(), work, LIMIT)
        if any(sweep.safe for sweep in sweeps) != (self._pattern == "deep"):
            return
        if self._pattern != "counting":
            yield position.mines
            return
        # The same view comes of boards with other totals. The least and the most tell the most.
        tallies = (yield from tally_all(sweeps, work, work.done + LIMIT)) or []
        join = Join(position, tallies)
        fewest, most = join.totals
        totals = [fewest] if fewest < most else []
        totals += [most] if join.spread and join.outside < 3 else []
        yield from self._rng.sample(totals, len(totals))

    def _lucky_guess(self) -> int:
        position, is_mine = self.position, self._board.is_mine
        safe = [at for at, mine in enumerate(is_mine) if not mine and position.cells[at] == UNKNOWN]
        near = [cell for cell in safe if position.numbers_around(cell)] or safe
        self._work.add(10 * len(safe))
        return near[self._rng.below(len(near))]
