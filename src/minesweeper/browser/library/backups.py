"""Backing everything up, restoring it, exporting it and erasing it."""

from ...app import backup, spreadsheet
from ...engine.errors import InputError
from ..shell.dom import host
from ..shell.downloads import Download
from ..shell.tasks import Settled, in_slices
from .database import BackupFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...app.archive import Archive
    from ...app.profile import Profile
    from ..shell.notices import Notices
    from ..shell.waiting import Waiting


class Backups:
    def __init__(
        self,
        profile: "Profile",
        archive: "Archive",
        waiting: "Waiting",
        notices: "Notices",
        refresh: "Callable[[], None]",
    ) -> None:
        self._profile = profile
        self._archive = archive
        self._waiting = waiting
        self._notices = notices
        self._refresh = refresh

    async def export(self) -> None:
        download = Download("json")
        with self._waiting:
            history = await self._archive.complete_history()
            await backup.export(self._profile, history, download.add_text)
        download.save()

    async def export_csv(self) -> None:
        download = Download("csv")
        with self._waiting:
            history = await self._archive.complete_history()
            await spreadsheet.export(history, download.add_text, host.localTime)
        download.save()

    async def restore(self, file: "Any") -> None:
        if host.isLargerThan(file, backup.MAX_BYTES):
            raise InputError("file.too_large", megabytes=backup.MAX_BYTES >> 20)
        with self._waiting:
            opened = await Settled(host.openBackup(file))
            if opened is False:
                raise InputError("file.unreadable")
            try:
                source = BackupFile(opened)
                await in_slices(backup.check(source))
                await backup.restore(self._profile, await self._archive.complete_history(), source)
            finally:
                opened.close()
        self._archive.catch_up()
        self._refresh()
        self._notices.notify(
            "backup.restored" if self._profile.store.all_saved else "backup.unsaved"
        )

    async def reset(self) -> None:
        await self._archive.erase()
        self._refresh()
        self._notices.notify("backup.erased")
