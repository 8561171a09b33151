"""Shaping the mines ahead of a player, so that it meets one hard step after another.

After each hard step, the mines that the player cannot yet know of are stirred until easy steps
from there end in another. Where no stir does, the step before is sought anew. A stir keeps the
mines in their neighbourhood, so they stay as evenly spread as they were drawn.
"""

from ..engine.rng import Rng
from .play import Player
from .position import UNKNOWN, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .work import Task

_TRIES = 50  # from one hard step, before it is given up
_ESCAPED = 18  # cells proved by easy steps, after which a try has failed
_REACH = 2  # how far ahead of the player mines are stirred
_SETBACKS = 12  # before the layout is given up


def hard_steps_for(grade: str | None, mines: int) -> int:
    if grade == "evil":
        return 2 if mines < 40 else 3 if mines < 99 else 5
    return int(grade == "deep")


class Hardener:
    """Changes `is_mine` and the player's `values` in place, never next to the first cell."""

    def __init__(self, player: Player, is_mine: bytearray, rng: Rng) -> None:
        self._first = player
        self._is_mine = is_mine
        self._rng = rng

    def shape(self, wanted: int) -> "Task[Player | None]":
        """The player just after its last hard step; None if this layout did not yield them."""
        yield from self._first.take_round()
        trail, setbacks = [self._first], 0
        while trail and setbacks < _SETBACKS:
            is_last = len(trail) > wanted
            onward = yield from self._seek(trail[-1], is_last)
            if onward and is_last:
                return trail[-1]
            if onward:
                trail.append(onward)
            else:
                trail.pop()
                setbacks += 1
        return None

    def _seek(self, player: Player, is_last: bool) -> "Task[Player | None]":
        """After the last hard step, seek only a way out: a repair so near would undo them."""
        position, work = player.position, player.work
        groups = self._groups_ahead(position)
        seen: list[bytearray] = []  # where earlier tries were stuck
        for _ in range(_TRIES if groups else 1):
            is_mine, values = self._is_mine[:], player.values[:]
            if groups:
                self._swap_in(groups[self._rng.below(len(groups))])
            if work.add(80 + position.grid.size // 16):
                yield
            trial = player.copy()
            if not (yield from _gets_stuck(trial)):
                if is_last:
                    return trial
                if seen:  # layouts that get the player stuck are rare enough to stay among
                    self._is_mine[:], player.values[:] = is_mine, values
            elif trial.position.cells not in seen:
                seen.append(trial.position.cells)
                if not is_last:
                    yield from trial.mark_deep(with_total=False)
                if trial.hard > player.hard:
                    return trial
        return None

    def _groups_ahead(self, position: Position) -> list[list[int]]:
        """For each mine near the cells about to open, the cells that no open number tells apart."""
        rows, cols = position.grid.rows, position.grid.cols
        seen = bytearray(position.grid.size)
        groups: dict[str, list[int]] = {}
        mines = []
        for safe in position.safe[:_ESCAPED]:
            row, col = divmod(safe, cols)
            for down in range(max(0, row - _REACH), min(rows, row + _REACH + 1)):
                for across in range(max(0, col - _REACH), min(cols, col + _REACH + 1)):
                    cell = down * cols + across
                    if position.cells[cell] == UNKNOWN and not seen[cell]:
                        seen[cell] = 1
                        group = groups.setdefault(str(position.numbers_around(cell)), [])
                        group.append(cell)
                        mines += [group] * self._is_mine[cell]
            self._first.work.add(150)
        return [group for group in mines if not all(self._is_mine[cell] for cell in group)]

    def _swap_in(self, group: list[int]) -> None:
        is_mine, below = self._is_mine, self._rng.below
        values, steps = self._first.values, self._first.position.grid.steps
        mines = [cell for cell in group if is_mine[cell]]
        target = group[below(len(group))]
        if mines and not is_mine[target]:
            source = mines[below(len(mines))]
            is_mine[source], is_mine[target] = 0, 1
            for step in steps[source]:
                values[source + step] -= 1
            for step in steps[target]:
                values[target + step] += 1


def _gets_stuck(trial: Player) -> "Task[bool]":
    escaped = trial.position.unknown - _ESCAPED
    while (yield from trial.take_round()):
        if trial.cleared or trial.position.unknown < escaped:
            return False
    return True
