"""Boards that need no guess."""

from ...engine.board import layout_of, minable_cells
from ...engine.errors import InputError
from ...engine.grid import Grid, level_of
from ...engine.rng import Rng
from ..basics.budget import Budget
from ..basics.position import check_start
from .harden import Hardener, hard_steps_for, late_steps_for
from .late_steps import LateSteps
from .logic_player import DEEP, GRADES, PAIR, Player
from .prospects import advice, is_promising
from .repair import Repairer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import NotRequired, TypedDict

    from ...engine.slices import Task
    from ..basics.budget import Advance

    class NoGuessRequest(TypedDict):
        rows: int
        cols: int
        mines: int
        start: int
        seed: str
        grade: NotRequired[str | None]

    class Layout(TypedDict):
        layout: list[str]


BUDGET = 7_000_000  # about ten seconds in a browser
_EVIL_BUDGETS = 3
_SHORT_BUDGET = 1_000_000  # for a request with poor prospects
_LARGE = 1000  # cells; beyond it, a new layout takes longer than the work that it counts
_PATIENCE = 2_000_000  # with a custom size, before a counting step will do for `deep`
_FINISHES = 8  # a repair may undo a hard step, so the rest of a board is tried several ways
_PASSES = 30  # over one layout, before a new one is drawn
_DEEP_LIMIT = 200_000  # a proof this long would be no fun to find


class _Draft:
    """A layout that may still be changed."""

    def __init__(self, grid: Grid, mines: int, start: int, rng: Rng, work: Budget) -> None:
        self.grid, self.mines, self.start, self.rng, self.work = grid, mines, start, rng, work
        self.minable = minable_cells(grid, mines, start)
        self.is_mine = self.values = bytearray()
        self.spared = bytearray(grid.size)  # by repairs, as hard steps rest on them

    def search(self, grade: str | None, patience: int) -> "Task[list[str]]":
        if hard_steps_for(grade, self.mines):
            return (yield from self._search_hard(grade, patience))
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

    def _search_hard(self, grade: str | None, patience: int) -> "Task[list[str]]":
        grid, needed = self.grid, hard_steps_for(grade, self.mines)
        late = late_steps_for(grade, self.mines)
        may_count = grade == "deep" and level_of(grid.rows, grid.cols, self.mines) == "custom"
        counted = None
        while not (counted and self.work.done > patience):
            yield from self._draw()
            hardener = Hardener(self._player(), self.is_mine, self.rng)
            yield from hardener.set_out()
            shaped = yield from hardener.shape(needed - late)
            kept = self.is_mine[:], self.values[:]
            for _ in range(_FINISHES if shaped else int(may_count)):
                self.spared = bytearray(grid.size)
                onward = (yield from self._shape_late(shaped, late)) if shaped else self._player()
                if not onward:
                    break
                player = yield from self._finish(onward.copy())
                if player and player.hard >= needed and player.late >= late:
                    return layout_of(grid, self.is_mine)
                if player and player.counting and may_count:
                    counted = layout_of(grid, self.is_mine)
                self.is_mine[:], self.values[:] = kept
        return counted

    def _shape_late(self, player: Player, wanted: int) -> "Task[Player | None]":
        """Go on from the early steps, and have repairs spare what all the steps rest on."""
        self._spare(player)
        if not wanted:
            return player
        shaper = LateSteps(self.is_mine, self.minable, self.spared, self.rng)
        onward = yield from shaper.shape(player, wanted)
        if onward:
            self._spare(onward)
        return onward

    def _spare(self, player: Player) -> None:
        for number in player.position.frontier():
            for cell in self.grid.around(number):
                self.spared[cell] = 1

    def _finish(self, player: Player) -> "Task[Player | None]":
        """Repair the rest of the board. Give the player of a fresh play that needed no repair."""
        yield from self._repair(player, DEEP)
        for _ in range(_FINISHES):
            player = self._player()
            if not (yield from self._repair(player, DEEP)):
                return player
        return None

    def _player(self) -> Player:
        player = Player(self.grid, self.mines, self.values, self.work, _DEEP_LIMIT)
        player.position.mark_safe(self.start)
        return player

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
        player = self._player()
        if self.work.add(100 + self.grid.size // 8):
            yield
        return None if (yield from self._repair(player, strength)) else player.hardest

    def _repair(self, player: Player, strength: int) -> "Task[bool]":
        """Play on, moving mines wherever the player is stuck. Say whether any had to move."""
        if (yield from player.advance(strength)):
            return False
        repairer = Repairer(player, self.is_mine, self.minable, self.spared, self.rng)
        while (yield from repairer.repair()) and not (yield from player.advance(strength)):
            pass
        return True


def no_guess(request: "NoGuessRequest") -> "Generator[Advance | None, None, Layout]":
    """Find a layout, reporting now and then how much of the budget is spent."""
    grid, mines = Grid(request["rows"], request["cols"]), request["mines"]
    start, grade = request["start"], request.get("grade")
    grid.check_mine_count(mines)
    check_start(grid, start)
    if grade is not None and grade not in GRADES + ("evil",):
        raise InputError("solver.grade", grade=grade)
    budget = BUDGET * (_EVIL_BUDGETS if grade == "evil" else 1)
    if not is_promising(grid, mines, grade):
        budget = min(budget, _SHORT_BUDGET)
        if grade == "evil" and grid.size > _LARGE:
            budget = budget * _LARGE // grid.size
    work, reported = Budget(), 0
    draft = _Draft(grid, mines, start, Rng(request["seed"]), work)
    search = draft.search(grade, min(_PATIENCE, budget // 2))
    while work.done < budget:
        percent = work.done * 100 // budget
        yield {"progress": percent / 100} if percent > reported else None
        reported = percent
        try:
            next(search)
        except StopIteration as found:
            return {"layout": found.value}
    raise InputError("solver.no_board", advice=advice(grid, mines))
