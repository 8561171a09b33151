"""Builds the history, the statistics, backups and the opening of files."""

from ...app.runtime.lazy import as_task
from ...app.runtime.typing_shim import cached_property
from ..shell.dom import host
from ..shell.tasks import Settled, in_slices, sleep, visit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable
    from typing import Any, Protocol

    from ...app.game.setup import Setup
    from ...app.review.background import BackgroundReview
    from ...app.runtime.ports import Data
    from ...app.storage.archive import Archive
    from ...engine.board import Board
    from ...engine.game import Game
    from ...formats.links import Challenge
    from ...formats.replay import Replay
    from ..board.core import Core
    from ..board.parts import SharedParts
    from .backups import Backups
    from .importer import Importer
    from .opener import Opener
    from .statistics import Statistics

    class Scenes(Protocol):
        """Where the things that the library holds are shown."""

        def play(self, setup: Setup) -> None: ...
        def take_up(self, challenge: Challenge) -> Awaitable[None]: ...
        def watch(
            self, replay: Replay, came_from: str = ..., unaided: bool = ...
        ) -> Awaitable[None]: ...
        def analyse(self, game: Game) -> Awaitable[None]: ...
        def teach(self, fields: dict[str, str]) -> Awaitable[None]: ...


class LibraryParts:
    def __init__(self, core: "Core", shared: "SharedParts", scenes: "Scenes") -> None:
        self._core = core
        self._shared = shared
        self._scenes = scenes
        shared.add_action("statistics", lambda: self.statistics.open(core.table.choice.level))
        shared.add_action("analyse", lambda: self.opener.ask_for_text())
        core.actions.add(
            {
                "backup": lambda: visit.spawn(as_task(lambda: self.backups.export())),
                "import-replays": lambda: self.importer.ask(for_folder=False),
                "import-folder": lambda: self.importer.ask(for_folder=True),
                "reset": lambda: core.dialogs.confirm("confirm.reset", self._reset),
            }
        )

    async def open_files(self, files: "Any") -> None:
        """Backups are restored. Else one file opens, and more are imported, as is a bundle."""
        from ...formats.evfs import is_bundle
        from .files import files_in, is_one_file

        is_one = is_one_file(files)
        files = files if is_one else await files_in(files)
        backups: list[Any] = []
        while len(backups) < files.length and await _is_backup(files.at(len(backups))):
            backups.append(files.at(len(backups)))
        if backups and len(backups) == files.length:
            self.backups.restore(backups)
        elif not is_one or is_bundle(files.at(0).name):
            self.importer.add(files)
        else:
            await self.opener.open_file(files.at(0))

    def has_played(self, board: "Board") -> "Awaitable[bool]":
        from ...app.stats.played import has_played

        return has_played(self.archive, board)

    @cached_property
    def archive(self) -> "Archive":
        from ...app.storage.archive import Archive
        from ..board.pointer_track import own_replay
        from .database import IndexedDatabase
        from .warning import StorageWarning

        core, database, reviewing = self._core, IndexedDatabase(), visit.inner()
        measure = self._shared.figures.of
        archive = Archive(core.profile, database, visit, measure, sleep, in_slices, own_replay)
        warning = StorageWarning(core, archive)

        def on_settled() -> None:
            warning.show(archive.trouble)
            if not reviewing.busy:
                reviewing.spawn(as_task(lambda: self.background_review.catch_up()))

        archive.settled.connect(on_settled)
        archive.repaired.connect(self._refresh_records)
        database.erasing.connect(core.profile.store.forget)
        database.superseded.connect(lambda: warning.show("storage.superseded"))
        return archive

    @cached_property
    def background_review(self) -> "BackgroundReview":
        from ...app.review.background import BackgroundReview

        mistakes = self._shared.pupil.mistakes
        return BackgroundReview(self.archive, self._shared.quiet_solver, sleep, mistakes)

    @cached_property
    def backups(self) -> "Backups":
        from .backups import Backups

        core = self._core

        def refresh() -> None:
            core.looks.apply()
            core.table.still_ours()
            core.screens.fill(core.screens.current)

        return Backups(core, self._shared, self.archive, refresh)

    @cached_property
    def statistics(self) -> "Statistics":
        from .findings import Findings
        from .statistics import Statistics

        core, shared = self._core, self._shared

        def watch(replay: "Replay", unaided: bool, game: "Data") -> "Awaitable[None]":
            visit.spawn(self.background_review.fill_in(game, replay.record))
            replay.is_own = "player" not in game
            return self._scenes.watch(replay, "statistics", unaided)

        def teach(fields: dict[str, str]) -> None:
            core.opening.restart(as_task(lambda: self._scenes.teach(fields)))

        findings = Findings(core, self.background_review, teach)
        return Statistics(core, shared, self.archive, findings, watch)

    @cached_property
    def importer(self) -> "Importer":
        from .importer import Importer

        core = self._core

        def see() -> None:
            self.statistics.see_imported(core.table.choice.level)

        def refresh() -> None:
            if core.screens.current == "statistics":
                core.screens.fill("statistics")

        importer = Importer(core, self.archive, see)
        importer.finished.connect(refresh)
        return importer

    @cached_property
    def opener(self) -> "Opener":
        from .opener import Opener

        core, scenes = self._core, self._scenes
        return Opener(core, self._shared, scenes.play, scenes.take_up, scenes.watch, scenes.analyse)

    def _refresh_records(self) -> None:
        if self._core.screens.current in ("menu", "records"):
            self._core.screens.fill(self._core.screens.current)

    def _reset(self) -> None:
        self._core.screens.go("menu")
        visit.start(as_task(lambda: self.backups.reset()))


async def _is_backup(file: "Any") -> bool:
    return bool(file.name.lower().endswith(".json") or await Settled(host.opensWithBrace(file)))
