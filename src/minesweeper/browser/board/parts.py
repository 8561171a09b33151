"""Builds the later parts that several subjects share."""

import json

from ...app.runtime.lazy import as_task
from ...app.runtime.typing_shim import cached_property
from ..shell import dom
from ..shell.tasks import visit
from .field import WAVE
from .ripple import Ripple
from .sheet_handle import add_sheet_handle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from ...app.learn.pupil import Pupil
    from ...app.runtime.solver_client import Solver
    from ..shell.clipboard import Clipboard
    from ..shell.jobs import Jobs
    from ..shell.waiting import Waiting
    from .ahead import Ahead
    from .core import Core
    from .figures import Figures
    from .lesson_link import LessonLink
    from .marks import Marks


class SharedParts:
    def __init__(self, core: "Core", open_lesson: "Callable[[str], object]") -> None:
        self._core = core
        self._open_lesson = open_lesson
        field = core.stage.field
        field.ripple = Ripple(lambda cells: field.write(cells, {WAVE: "here"}))
        add_sheet_handle(core.stage, core.actions)
        core.actions.cancelled.connect(core.opening.end)

    def add_action(self, name: str, act: "Callable[[], Awaitable[object] | None]") -> None:
        """It runs after the press has been handled, since it may have modules to import."""

        def press() -> None:
            self._core.stage.guard.renew()  # or a double click's second half could come first
            self._core.scene.spawn(as_task(act))

        self._core.actions.add({name: press})

    def sound(self, name: str, cells: int = 1) -> None:
        def play() -> None:
            from ...app.display.sounds import notes

            dom.host.playNotes(json.dumps(notes(name, cells)))

        if self._core.settings["sounds"]:
            visit.spawn(as_task(play))

    def listen(self) -> None:
        from .held_mark import HeldMark

        HeldMark(self._core.stage)

    @cached_property
    def jobs(self) -> "Jobs":
        from ..shell.jobs import Jobs

        return Jobs(self._show_progress)

    def _show_progress(self, shown: bool) -> None:
        stage = self._core.stage
        if not shown and dom.one("[data-with=progress]:focus-within"):  # Cancel is about to go
            stage.focus_cursor()
        stage.panel.show("progress", shown)

    @cached_property
    def solver(self) -> "Solver":
        from ...app.runtime.solver_client import Solver

        return Solver(self.jobs.dispatcher.run)

    @cached_property
    def quiet_solver(self) -> "Solver":
        """For work that nobody waits for: it shows no progress."""
        from ...app.runtime.solver_client import Solver

        return Solver(self.jobs.dispatcher.run_unseen)

    @cached_property
    def waiting(self) -> "Waiting":
        from ..shell.waiting import Waiting

        return Waiting(self._core.text, self._core.actions)

    @cached_property
    def clipboard(self) -> "Clipboard":
        from ..shell.clipboard import Clipboard

        return Clipboard(self._core.notices)

    @cached_property
    def ahead(self) -> "Ahead":
        from .ahead import Ahead

        return Ahead(self._core.stage, self._core.text)

    @cached_property
    def marks(self) -> "Marks":
        from .marks import Marks
        from .spotlight import Spotlight

        Spotlight(self._core.stage)  # whatever is marked is kept in view
        return Marks(self._core.stage, self._core.text.words)

    @cached_property
    def figures(self) -> "Figures":
        from .figures import Figures

        return Figures(self._core.stage, self._core.text.words)

    @cached_property
    def lesson_link(self) -> "LessonLink":
        from .lesson_link import LessonLink

        return LessonLink(self._core.stage, self._core.text, self._open_lesson)

    @cached_property
    def pupil(self) -> "Pupil":
        from ...app.learn.pupil import Pupil

        return Pupil(self._core.profile.store, dom.date, dom.host.localTime)
