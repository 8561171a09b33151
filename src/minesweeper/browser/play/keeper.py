"""Tells the table what happens to the page: hidden, closed, or overtaken by another tab."""

import json

import js

from ...app.slots.local_store import PREFIX
from ...app.storage.saves import GAME
from ...engine.errors import InputError
from ...engine.grid import Grid
from ..board.field import LARGE
from ..shell.dom import Timer, document, host, listen, today
from ..shell.garbage import collect_early
from ..shell.tasks import Settled, in_slices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app.game.session import Session
    from ...app.game.setup import Setup
    from ...app.runtime.lazy import Lazy
    from ..board.ahead import Ahead
    from ..board.core import Core
    from ..shell.dom import Event

_DATE_CHECK_MS = 20_000  # a timer set for midnight would be late after the device has slept


class Keeper:
    def __init__(self, core: "Core", ahead: "Lazy[Ahead]") -> None:
        self._table = core.table
        self._saves = core.profile.saves
        self._scene = core.opening
        self._screens = core.screens
        self._ahead = ahead
        self._day = ""
        self._saver = Timer(self._save)
        self._calendar = Timer(self._check_date)
        self._calendar.start(_DATE_CHECK_MS)
        core.table.moved.connect(self._save_soon)
        listen(document, "visibilitychange", lambda event: self._on_visibility())
        listen(js.window, "pagehide", lambda event: self._on_leaving())
        listen(js.window, "storage", self._on_storage)
        host.holdLock(self._saves.tab)

    def open(self, setup: "Setup") -> None:
        """Go straight to a board, or to the unfinished game that began from the same one."""
        self._scene.start(self._open(setup))

    def resume(self, game_id: str) -> None:
        self._scene.restart(self._resume(game_id))

    async def _resume(self, game_id: str) -> None:
        save = self._saves.get(game_id)
        setup = save["setup"] if save else None
        if setup and setup["rows"] * setup["cols"] > LARGE:
            try:
                await self._ahead.call(lambda it: it.prepare(Grid(setup["rows"], setup["cols"])))
            except InputError:
                pass  # without the later parts, the field is made in one go
        await in_slices(self._table.taking_over(game_id))

    async def _open(self, setup: "Setup") -> None:
        live = None
        if any(self._saves.may_be_in_use(save) for save in self._saves.matching(setup)):
            live = json.loads(await Settled(host.heldLocks()) or "null")
        # Frames side by side each want a game of their own.
        await in_slices(self._table.opening(setup, live, live is None or not host.embedded))

    def _save_soon(self, session: "Session", *move: object) -> None:
        """After the click has been handled, so that saving never slows it."""
        if session.game.over:
            self._saver.cancel()
        elif not self._saver.pending:
            self._saver.start(0)

    def _save(self) -> None:
        if self._table.still_ours():
            self._table.save()
        collect_early()

    def _on_visibility(self) -> None:
        if document.hidden:
            self._table.pause()
        else:
            self._check_date()

    def _on_leaving(self) -> None:
        self._saver.cancel()
        self._table.pause()
        self._table.save(leaving=True)
        self._saves.leave_dropped()

    def _check_date(self) -> None:
        self._calendar.start(_DATE_CHECK_MS)
        if self._day != today():
            self._day = today()
            self._table.follow_the_date()
            if self._screens.current in ("menu", "calendar"):
                self._screens.fill(self._screens.current)

    def _on_storage(self, event: "Event") -> None:
        session = self._table.session
        ours = session and not session.game.over and not session.borrowed
        if session and ours and event.key == PREFIX + GAME + session.id:
            self._table.still_ours()
