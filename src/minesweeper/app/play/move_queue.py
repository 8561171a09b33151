"""Makes the moves that need the solver: those under a rule for guesses, and the easy steps.

A move that arrives meanwhile waits its turn, and is read against the field as it is by then. The
session holds those that wait, so they are saved with it.
"""

from ...engine.errors import InputError
from ...engine.game import FLAG, PLAYING, READY
from ...engine.moves import CHORD, CLEAR_MARK, OPEN, SET_FLAG
from ...engine.record import EASY_STEPS
from ...formats.mines import board_from_marks
from ...solver.prove.easy import EasySteps
from ..runtime.signal import Signal
from .asked_moves import kind_of, make_move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game.session import Session
    from ..game.settings import Settings
    from ..runtime.lifetime import Lifetime
    from ..runtime.ports import InSlices, Rest, Warn
    from ..runtime.solver_client import Solver
    from .table import Table


_STEPS_AT_ONCE = 4  # between rests


class MoveQueue:
    def __init__(
        self,
        table: "Table",
        settings: "Settings",
        solver: "Solver",
        scene: "Lifetime",
        in_slices: "InSlices",
        rest: "Rest",
        warn: "Warn",
    ) -> None:
        self._table = table
        self._settings = settings
        self._solver = solver
        self._in_slices = in_slices
        self._rest = rest
        self._warn = warn
        self._work, self._foresight = scene.inner(), scene.inner()
        self._step: tuple[int, bool] | None = None  # found: a cell, and whether it is a mine
        self._easy: EasySteps | None = None  # made when first needed
        self._safe: list[int] = []  # what the solver last proved, which stays true
        self.waiting: Signal[[list[int]]] = Signal()  # the cells whose fate is being decided
        scene.ended.connect(self._forget)
        table.dealt.connect(self._go_on)
        table.changed.connect(self._go_on)
        table.moved.connect(self._on_move)
        if table.session:
            self._go_on(table.session)

    def take_turns(self, session: "Session") -> None:
        """Unless the solver is needed, the moves that wait are made before this returns."""
        if not self._work.busy:
            self._work.start(self._play(session))

    def _forget(self) -> None:
        self._step, self._easy, self._safe = None, None, []

    def _on_move(self, session: "Session", kind: int, cell: int, changed: list[int]) -> None:
        if changed and kind in (OPEN, CHORD):
            if self._easy:
                self._easy.note(changed)
            self._go_on(session)

    def _go_on(self, session: "Session") -> None:
        if session.setup.guesses == "strict" and session.status == PLAYING:
            self._foresight.restart(self._foresee(session))
        if not self._work.busy and (session.waiting or self._takes_easy_steps(session)):
            self._work.start(self._play_soon(session))

    async def _foresee(self, session: "Session") -> None:
        """While the player thinks, so that even a hard move opens at once."""
        await self._rest()
        game = session.game
        found = await self._solver.probabilities(game, session.safe_start)
        self._safe = [cell for cell, chance in found["chances"] if not chance]

    async def _play_soon(self, session: "Session") -> None:
        await self._rest()  # the table is still telling of what it did
        await self._play(session)

    async def _play(self, session: "Session") -> None:
        steps = 0
        while self._is_on(session):
            if session.waiting:
                await self._make_next(session)
            elif not self._takes_easy_steps(session):
                return
            elif self._step:
                self._take_easy_step(session, *self._step)
            elif not steps % _STEPS_AT_ONCE:
                steps += 1
                await self._rest()
            elif await self._find_easy_step(session):
                steps += 1
            elif not session.waiting:
                return

    async def _make_next(self, session: "Session") -> None:
        asked = session.waiting[0]
        kind = kind_of(asked, session, self._settings)
        if kind is not None:
            await self._prepare(session, kind, asked[1])
        if self._is_on(session):  # or it was paused meanwhile, and the move waits on
            del session.waiting[0]
            if kind is not None:
                make_move(asked, kind, session, self._table)

    async def _prepare(self, session: "Session", kind: int, cell: int) -> None:
        """Lay the mines as the rule for guesses would have them for this move."""
        game, rule = session.game, session.setup.guesses
        assert game.board is not None
        # The first click of a challenge opens its start, wherever it lands.
        is_start = game.status == READY and session.setup.start is not None
        cells = [] if is_start else game.targets(kind, cell)
        hits = any(game.board.is_mine[target] for target in cells)
        if hits:
            may_change = bool(rule)
        else:
            may_change = rule == "strict" and not await self._is_proved(session, cells)
        if may_change and self._is_on(session):
            await self._apply_rule(session, cells, hits)

    async def _is_proved(self, session: "Session", cells: list[int]) -> bool:
        unsure = [cell for cell in cells if cell not in self._safe]
        return not unsure or await self._in_slices(self._easy_steps(session).proves_safe(unsure))

    async def _apply_rule(self, session: "Session", cells: list[int], hits: bool) -> None:
        game = session.game
        self.waiting.emit(cells)
        try:
            ruling = await self._solver.ruling(
                {
                    "view": game.view(),
                    "mines": game.mine_count,
                    "start": session.safe_start,
                    "rule": session.setup.guesses,
                    "cells": cells,
                    "hits": hits,
                    "seed": "%s:%d" % (session.seed, len(game.moves)),
                }
            )
            if ruling["layout"]:
                marks = "".join(ruling["layout"]).encode()
                board = await self._in_slices(board_from_marks(game.grid, marks, ord("*")))
                session.move_mines(board)
        except InputError:
            session.waiting = []  # they were made in the belief that this one would be
            raise
        finally:
            self.waiting.emit([])
        if not ruling["exact"]:
            self._warn("rule.too_hard")

    async def _find_easy_step(self, session: "Session") -> bool:
        """False if there is none left."""
        self._step = await self._in_slices(self._easy_steps(session).next_cell())
        if self._step is None:
            self._table.assist()  # to know that is help too
        return self._step is not None

    def _take_easy_step(self, session: "Session", cell: int, is_mine: bool) -> None:
        game, self._step = session.game, None
        if is_mine:
            kinds = [SET_FLAG] if game.can_open(cell) and game.flags < game.mine_count else []
        elif game.cells[cell] == FLAG:
            kinds = [CLEAR_MARK, OPEN]
        else:
            kinds = [OPEN] if game.can_open(cell) else []
        for kind in kinds:
            session.add_term(EASY_STEPS)
            self._table.assist()
            self._table.move(kind, cell, is_easy_step=True)

    def _takes_easy_steps(self, session: "Session") -> bool:
        """An option must not cost a daily streak unasked."""
        is_wanted = self._settings["easy_steps"] and session.status == PLAYING
        return bool(is_wanted) and not self._table.streak_is_at_stake

    def _easy_steps(self, session: "Session") -> EasySteps:
        self._easy = self._easy or EasySteps(session.game, session.safe_start)
        return self._easy

    def _is_on(self, session: "Session") -> bool:
        return session is self._table.session and self._table.takes_moves
