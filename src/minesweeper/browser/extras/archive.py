"""The stored history: adding to it, backing it up, restoring it and erasing it."""

import js

from ...app.history import History
from ...engine.errors import InputError
from ...engine.metrics import figures
from ..dom import host, listen, one
from ..tasks import Settled, in_slices, rest, spawn, start
from .database import BackupFile, IndexedDatabase
from .downloads import Download

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...app.session import Session
    from ..page import Page


class Archive:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._profile = page.profile
        can_store = host.canStore()
        self.history = History(IndexedDatabase(), page.profile.records) if can_store else None
        self._counting: dict[str, tuple[Session, int]] = {}  # by id, with the date
        listen(js.window, "pagehide", self._hurry)
        if can_store:
            host.connectDatabase()  # a page that is going cannot wait for that

    async def add(self, session: "Session", date: int) -> None:
        self._counting[session.id] = (session, date)
        await rest()  # counting must not slow the click
        measured = await self._page.features["figures"].of(session)
        if self._counting.pop(session.id, None):
            await self._write(session, date, measured)

    def _hurry(self, event: object) -> None:
        """The page is going, so there is no time to count in slices."""
        while self._counting:
            session, date = self._counting.popitem()[1]
            start(self._write(session, date, figures(session.record())))

    async def _write(self, session: "Session", date: int, measured: dict[str, float]) -> None:
        try:
            if self.history:
                await self.history.add(session, date, measured)
        except InputError as error:
            self._profile.store.warn_once(error.key)

    async def export(self) -> None:
        from ...app import backup

        download = Download("json")
        with self._page.features["waiting"]:
            await backup.export(self._profile, await self._working_history(), download.add_text)
        download.save()

    async def restore(self, file: "Any") -> None:
        from ...app import backup

        page = self._page
        if host.isLargerThan(file, backup.MAX_BYTES):
            raise InputError("file.too_large", megabytes=backup.MAX_BYTES >> 20)
        with page.features["waiting"]:
            opened = await Settled(host.openBackup(file))
            if opened is False:
                raise InputError("file.unreadable")
            try:
                source = BackupFile(opened)
                await in_slices(backup.check(source))
                await backup.merge(self._profile, await self._working_history(), source)
            finally:
                opened.close()
        self._refresh()
        page.text.notify("backup.restored" if self._profile.store.all_saved else "backup.unsaved")

    def ask_to_reset(self) -> None:
        self._page.controls.confirm(
            "confirm.reset", "confirm.reset_yes", lambda: spawn(self._reset())
        )

    async def _reset(self) -> None:
        page = self._page
        page.go("menu")
        history = await self._working_history()
        if history:
            await history.database.clear()
        self._profile.erase()
        self._refresh()
        page.text.notify("backup.erased")

    async def _working_history(self) -> History | None:
        """If the database will not open, say so, and go on with what localStorage holds."""
        try:
            if self.history:
                await self.history.replay_ids()
        except InputError:
            self._page.text.notify("backup.no_history")
            return None
        return self.history

    def _refresh(self) -> None:
        page = self._page
        page.set_language(page.settings["lang"] or page.words.language)
        page.options.apply()
        if not one("dialog[open]"):
            page.signal(page.screens.current + "-screen")
