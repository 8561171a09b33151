"""The stored history: adding to it, backing it up, restoring it and erasing it."""

from ...app.history import History
from ...engine.errors import InputError
from ..dom import host, one
from ..tasks import Settled, in_slices, spawn
from .database import IndexedDatabase
from .downloads import download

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

    async def add(self, session: "Session", date: int) -> None:
        try:
            if self.history:
                await self.history.add(session, date)
        except InputError as error:
            self._profile.store.warn_once(error.key)

    async def export(self) -> None:
        from ...app import backup

        host.beginDownload()
        await backup.export(self._profile, self.history, host.addToDownload)
        download("json")

    async def restore(self, file: "Any") -> None:
        from ...app import backup

        page = self._page
        if host.isLargerThan(file, backup.MAX_BYTES):
            raise InputError("file.too_large", megabytes=backup.MAX_BYTES >> 20)
        text = await Settled(host.readJson(file))
        if not isinstance(text, str):
            raise InputError("file.unreadable")
        checked = await in_slices(backup.read(text))
        await backup.merge(self._profile, self.history, checked)
        self._refresh()
        page.text.notify("backup.restored")

    def ask_to_reset(self) -> None:
        self._page.controls.confirm(
            "confirm.reset", "confirm.reset_yes", lambda: spawn(self._reset())
        )

    async def _reset(self) -> None:
        page = self._page
        page.go("menu")
        if self.history:
            await self.history.database.clear()
        self._profile.erase()
        self._refresh()
        page.text.notify("backup.erased")

    def _refresh(self) -> None:
        page = self._page
        page.options.apply()
        if not one("dialog[open]"):
            page.signal(page.screens.current + "-screen")
