"""Hard steps far into a board.

A step is hard only if the whole frontier is stuck, and by then the frontier is long. So the mines
that the player has not met are drawn anew until easy steps lead through a narrow place, and the
hard steps are shaped there. A large or sparse board seldom narrows by itself, so one of its
corners is kept for last.
"""

from ...engine.grid import Grid
from ...engine.rng import Rng
from ..prove.pairs import mark_pairs
from .harden import Hardener, move_mine
from .logic_player import Player
from .repair import Repairer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.slices import Task

_DRAWS = 60  # of the rest of the board, before the early steps are given up
_SETBACKS = 2  # at one narrow place
_NARROW = 4  # cells proved safe
_ROOM = 30  # unknown cells, which hard steps need behind them
_LARGE = 480  # cells
_SPARSE = 15  # mines in a hundred cells
_CORNER_SIDE = 12
_CORNER_PERCENT = 22  # of mines, at which hard steps come most readily
_IN_CORNER = 2  # among the spared cells


class LateSteps:
    """Changes `is_mine` and the player's `values` in place. Repairs avoid `spared` cells."""

    def __init__(self, is_mine: bytearray, minable: list[int], spared: bytearray, rng: Rng) -> None:
        self._is_mine = is_mine
        self._minable = minable
        self._spared = spared
        self._rng = rng

    def shape(self, player: Player, wanted: int) -> "Task[Player | None]":
        """A player just after the last of so many late steps; None if they were not found."""
        player = player.copy()
        size, room = player.position.grid.size, _ROOM
        if size > _LARGE or 100 * player.position.mines < _SPARSE * size:
            yield from self._leave_corner(player)
        else:
            room = max(room, size // 8)
        unmet = yield from _unmet(player)
        kept = self._is_mine[:], player.values[:]
        for _ in range(_DRAWS):
            for source in [cell for cell in unmet if self._is_mine[cell]]:
                target = unmet[self._rng.below(len(unmet))]
                if not self._is_mine[target]:
                    move_mine(player, self._is_mine, source, target)
                if player.work.add(30):
                    yield
            if player.work.add(100 + size // 8):
                yield
            shaped = yield from self._play_on(player.copy(), wanted, room)
            if shaped:
                return shaped
            self._is_mine[:], player.values[:] = kept
        return None

    def _play_on(self, player: Player, wanted: int, room: int) -> "Task[Player | None]":
        repairer = self._repairer(player, self._spared)
        while not player.cleared and player.position.unknown >= room:
            if not (yield from player.take_round()):
                if not (yield from player.mark_deep()) and not (yield from repairer.repair()):
                    return None
                if player.late >= wanted:
                    return player
            if player.share_done > 0.5 and (yield from _is_narrow(player)):
                hardener = Hardener(player.copy(), self._is_mine, self._rng)
                shaped = yield from hardener.shape(wanted - player.late, _SETBACKS)
                if shaped:
                    return shaped
        return None

    def _leave_corner(self, player: Player) -> "Task[None]":
        """Play all but one corner, with repairs. Its proved cells stay to be opened."""
        position, spared = player.position, self._spared[:]
        corner = yield from self._corner(player)
        for cell in corner:
            spared[cell] = _IN_CORNER
        yield from self._stock(player, spared)
        repairer, held = self._repairer(player, spared), []
        while not player.cleared:
            is_stuck = not (yield from player.take_round())
            held += [cell for cell in position.safe if spared[cell] == _IN_CORNER]
            position.safe = [cell for cell in position.safe if spared[cell] != _IN_CORNER]
            if is_stuck and not (repairer.has_choice() and (yield from repairer.repair())):
                break
        position.safe += held

    def _corner(self, player: Player) -> "Task[list[int]]":
        """The cells of a corner that the player has seen least of."""
        position, ranked = player.position, []
        corners = _corners(position.grid)
        for at, cells in enumerate(corners):
            unseen = sum([position.room[cell] == len(position.grid.steps[cell]) for cell in cells])
            ranked.append((unseen, self._rng.below(100), at))
            if player.work.add(4 * len(cells)):
                yield
        return corners[max(ranked)[2]]

    def _stock(self, player: Player, spared: bytearray) -> "Task[None]":
        """Bring mines into the corner, or take them out, until it has the share that suits."""
        is_mine = self._is_mine
        sorted_out: list[list[int]] = [[], [], [], []]  # safe cells and mines; outside, then inside
        for cell in (yield from _unmet(player)):
            sorted_out[2 * (spared[cell] == _IN_CORNER) + is_mine[cell]].append(cell)
            if player.work.add(3):
                yield
        safe_outside, mines_outside, safe, mines = sorted_out
        lacking = (len(safe) + len(mines)) * _CORNER_PERCENT // 100 - len(mines)
        sources, targets = (mines_outside, safe) if lacking > 0 else (mines, safe_outside)
        count = min(abs(lacking), len(sources) // 2, len(targets))
        for pair in zip(self._rng.sample(sources, count), self._rng.sample(targets, count)):
            move_mine(player, is_mine, *pair)
            if player.work.add(50):
                yield

    def _repairer(self, player: Player, spared: bytearray) -> Repairer:
        return Repairer(player, self._is_mine, self._minable, spared, self._rng)


def _corners(grid: Grid) -> list[list[int]]:
    """None has over a third of the board, so that it comes in the second half."""
    area = min(_CORNER_SIDE**2, grid.size // 3)
    rows = min(grid.rows, max(_CORNER_SIDE, area // grid.cols))
    cols = area // rows
    return [
        [(top + row) * grid.cols + left + col for row in range(rows) for col in range(cols)]
        for top in (0, grid.rows - rows)
        for left in (0, grid.cols - cols)
    ]


def _unmet(player: Player) -> "Task[list[int]]":
    """The unknown cells with only unknown cells around them."""
    position, unmet = player.position, []
    for cell in (yield from position.unknown_cells(player.work)):
        if position.room[cell] == len(position.grid.steps[cell]):
            unmet.append(cell)
        if player.work.add(3):
            yield
    return unmet


def _is_narrow(player: Player) -> "Task[bool]":
    """Whether easy steps lead on through just a few cells."""
    position = player.position
    if len(position.safe) > _NARROW:
        return False
    yield from position.settle(player.work)
    yield from mark_pairs(position, player.paired_at, player.work)
    return 0 < len(position.safe) <= _NARROW
