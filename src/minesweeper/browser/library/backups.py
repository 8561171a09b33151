"""Backing everything up, restoring it, and erasing it."""

from ...app.storage import backup
from ...app.storage.restore import Restore
from ...app.storage.transaction import WRITING
from ...engine.errors import InputError
from ..shell.dom import callback, host
from ..shell.downloads import Download
from ..shell.tasks import Settled, visit
from .database import BackupFile
from .file_input import check_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...app.storage.archive import Archive
    from ..board.core import Core
    from ..board.parts import SharedParts


class Backups:
    def __init__(
        self, core: "Core", shared: "SharedParts", archive: "Archive", refresh: "Callable[[], None]"
    ) -> None:
        self._archive = archive
        self._waiting = shared.waiting
        self._notices = core.notices
        self._refresh = refresh
        self._exporting, self._restoring = visit.inner(), visit.inner()
        self._erasing = visit.inner()
        self._storing = shared.waiting("waiting.import")
        self._on_stored = callback(self._storing.report)
        # Once a change has begun, its task must run to the end.
        self._begun: Restore | None = None
        self._is_cancelled = self._is_erasing = False
        core.actions.cancelled.connect(self._cancel)

    def export(self) -> None:
        self._exporting.start(self._export())

    def restore(self, files: "list[Any]") -> None:
        self._restoring.start(self._restore(files))

    def reset(self) -> None:
        self._cancel()
        self._erasing.start(self._erase())

    def _cancel(self) -> None:
        self._exporting.end()
        if not self._is_erasing:
            self._erasing.end()
        if self._begun:
            self._is_cancelled = True
            self._begun.abort()
        elif self._restoring.busy:
            self._restoring.end()
            self._notices.notify("backup.cancelled")

    async def _erase(self) -> None:
        def begin() -> None:
            self._is_erasing = True

        try:
            with self._waiting("waiting.erase"):
                await self._archive.erase(begin)
        finally:
            self._is_erasing = False
            self._refresh()
        self._notices.notify("backup.erased")

    async def _export(self) -> None:
        parts = [Download("json")]
        with self._waiting("waiting.write") as wait:
            if not await backup.export(
                self._archive,
                lambda text: parts[-1].add_text(text),
                lambda: parts.append(Download("json", part=len(parts) + 1)),
                wait.report,
            ):
                self._notices.notify("backup.no_history")
        if len(parts) > 1:
            self._notices.notify("backup.parts", n=len(parts))
        parts[-1].save(parts[:-1])

    async def _restore(self, files: "list[Any]") -> None:
        """The first file of a backup has the shortest name."""
        archive, done = self._archive, 0
        order = sorted([(len(file.name), file.name, at) for at, file in enumerate(files)])
        try:
            with self._waiting("waiting.check"):
                opens = await archive.settle()
                with await archive.database.lock(WRITING):
                    for _, _, at in order:
                        await self._restore_one(files[at], opens)
                        done += 1
        finally:
            if done:
                self._refresh()
                archive.catch_up()
            if 0 < done < len(files):
                self._notices.notify("backup.some", n=done, count=len(files))
        if not opens:
            self._notices.notify("backup.no_history")
        is_whole = opens or archive.profile.store.is_saved()  # the warning tells of the rest
        self._notices.notify("backup.restored" if is_whole else "backup.unsaved")

    async def _restore_one(self, file: "Any", opens: bool) -> None:
        check_size(file, backup.MAX_BYTES)
        opened = await Settled(host.openBackup(file))
        if opened is False:
            raise InputError("file.unreadable")
        try:
            restore = Restore(self._archive, BackupFile(opened), opens)
            with self._waiting("waiting.check") as wait:
                await restore.check(wait.report)
        finally:
            opened.close()
        self._begun, self._is_cancelled = restore, False
        try:
            with self._storing:
                await restore.store(self._on_stored)
        except InputError as error:
            raise InputError("backup.cancelled") if self._is_cancelled else error
        finally:
            self._begun = None
