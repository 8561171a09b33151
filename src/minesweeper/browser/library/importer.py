"""Imports many replays in the background, under a card that never takes the focus."""

from ...app.runtime.signal import Signal
from ...app.stats.importing import Import, check_count
from ...app.storage.transaction import IMPORTING
from ...engine.errors import InputError
from ...formats import evfs
from ...formats.names import tidy
from ..shell.dom import document, host, listen, one, show
from ..shell.tasks import rest, visit
from .file_input import check_size, on_picked
from .files import bytes_of
from .names import decoder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...app.runtime.i18n import Sentence
    from ...app.storage.archive import Archive
    from ..board.core import Core
    from ..shell.dom import Event


class Importer:
    def __init__(self, core: "Core", archive: "Archive", see: "Callable[[], None]") -> None:
        self._archive = archive
        self._see = see
        self._decode = decoder(core.settings)
        self._text = core.text
        self._work = visit.inner()
        self._queue: list[Any] = []  # arrays of files
        self._total = self._done = 0
        self._is_cancelled = False
        self.finished: Signal[[]] = Signal()
        self._card, self._status = one("#import"), one("#import-status")
        self._bar, self._faults = one("#import progress"), one("#import-faults")
        archive.erasing.connect(self._abandon)
        listen(one("#import [data-action=cancel]"), "click", self._on_cancel)
        on_picked(one("#import-pickers"), self.add)
        core.actions.add({"close-import": self._close, "see-imported": self._see_games})

    def add(self, files: "Any") -> None:
        """Files that come during an import join it."""
        if not self._work.busy:
            self._queue, self._total, self._done = [], 0, 0
        check_count(self._total - self._done + files.length)
        self._queue.append(files)
        self._total += files.length
        if not self._work.busy:
            self._work.start(self._run())

    def ask(self, for_folder: bool) -> None:
        one("#import-folder" if for_folder else "#import-files").click()

    def _see_games(self) -> None:
        self._close()
        self._see()

    def _close(self) -> None:
        show(self._card, False)
        self._faults.replaceChildren()

    async def _run(self) -> None:
        if not self._archive.profile.store.available:
            raise InputError("import.no_storage")
        self._is_cancelled = False
        self._faults.replaceChildren()
        self._card.setAttribute("data-state", "running")
        show(self._card)
        self._text.announce(self._text.words("import.progress", done=0, count=self._total))
        run = Import(self._archive, self._decode, host.localTime)
        stop: list[Sentence] = [["import.stopped", {}]]
        try:
            await self._archive.settle()  # games of an earlier release may be still to move
            with await self._archive.database.lock(IMPORTING):
                await self._read_all(run)
            stop = [["import.cancelled", {}]] if self._is_cancelled else []
        except InputError:
            stop = [["import.full", {}]]
        finally:
            self._card.setAttribute("data-state", "done")
            self._card.setAttribute("data-added", str(run.added))
            self._text.say_all(self._status, stop + run.outcome())
        self._text.announce(self._status.textContent)
        self.finished.emit()

    async def _read_all(self, run: "Import") -> None:
        while self._queue and not self._is_cancelled:
            file = self._queue[0].shift()
            if not self._queue[0].length:
                del self._queue[0]
            date = int(host.changedAt(file))
            if evfs.is_bundle(file.name):
                await self._read_bundle(run, file, date)
            else:
                await self._read(run, file.name, file, date)

    async def _read_bundle(self, run: "Import", file: "Any", date: int) -> None:
        """Its games take its place in the count."""
        self._show_progress()
        try:
            check_size(file, evfs.MAX_BYTES)
            games = await evfs.games_in(file.size, lambda *span: bytes_of(file.slice(*span)))
            check_count(self._total - 1 + len(games))
        except InputError as error:
            self._list(run, file.name, error)
            self._done += 1
            return
        self._total += len(games) - 1
        for name, start, end in games:
            if not self._is_cancelled:
                await self._read(run, name, file.slice(start, end), date)

    async def _read(self, run: "Import", name: str, blob: "Any", date: int) -> None:
        self._show_progress()
        try:
            await run.add(name, await bytes_of(blob), date)
        except InputError as error:
            if error.key == "storage.history":
                raise
            self._list(run, name, error)
        self._done += 1
        await rest()

    def _show_progress(self) -> None:
        self._text.say(self._status, "import.progress", done=self._done, count=self._total)
        self._bar.value = self._done / self._total

    def _list(self, run: "Import", name: str, error: InputError) -> None:
        run.unread += 1
        item = document.createElement("li")
        why = ["import.backup" if name.lower().endswith(".json") else error.key, error.details]
        self._text.say(item, "import.fault", name=tidy(name), why=why)
        self._faults.append(item)

    def _on_cancel(self, event: "Event") -> None:
        # The page's own Cancel would also stop the search for a board, or a review.
        event.stopPropagation()
        self._is_cancelled = True

    def _abandon(self) -> None:
        self._work.end()
        self._close()
