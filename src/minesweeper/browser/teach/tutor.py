"""The ways into Learn, its lessons, boards and puzzles, and the way back from each."""

import json

import js

from ...app.learn.course import MIXED, lesson_after
from ...app.learn.journey import (
    DONE,
    DRILLS,
    lesson_of,
    lesson_stop,
    stage_after_lesson,
    stage_of,
    stage_stop,
    stop_after,
)
from ...app.learn.lesson import Lesson
from ...app.learn.school import School
from ...app.play.embed_messages import answer_message
from ...app.runtime.typing_shim import cast
from ..shell.dom import attribute, closest, entropy, listen, now, one
from ..shell.embed import tell
from ..shell.packs import read_file
from .classroom import Classroom
from .device import Device
from .easel import Easel
from .syllabus import Syllabus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...app.learn.activity import Activity
    from ...app.learn.script import LessonData
    from ..board.core import Core
    from ..board.parts import SharedParts
    from ..shell.dom import Event
    from .classroom import Origin
    from .traveller import Traveller


class Tutor:
    def __init__(self, core: "Core", shared: "SharedParts", traveller: "Traveller") -> None:
        self._pupil = pupil = shared.pupil
        self._traveller = traveller
        self._actions = core.actions
        self._stage = core.stage
        self._screens = core.screens
        self._opening = core.opening
        device, easel = Device(), Easel(core.stage, shared.marks, core.text)
        self._school = school = School(
            pupil,
            shared.solver,
            shared.quiet_solver,
            _read_lesson,
            entropy,
            lambda: device.name,
            now,
        )
        self._room = room = Classroom(core, shared, easel)
        self._syllabus = syllabus = Syllabus(pupil, core.text, _read_lesson)
        core.screens.fillers["learn"] = syllabus.fill
        device.changed.connect(room.refresh)
        for signal in (pupil.mistakes.studied, pupil.stars.noted, core.text.changed):
            signal.connect(self._refill)
        core.screens.shown.connect(self._on_screen)
        school.answered.connect(lambda attempt: tell(answer_message(attempt)))
        room.starting_over.connect(self._lesson_again)
        listen(js.window, "storage", lambda event: self._refill())
        listen(js.window, "focus", lambda event: self._refill())  # a drill may have come due
        listen(one("#lessons"), "click", self._on_stop)
        listen(one("#puzzle-kind"), "change", self._on_kind)
        core.actions.add(
            {
                "drills": lambda: self._open(school.drills()),
                "practise": lambda: self._open(school.puzzles(syllabus.weakest)),
                "journey-on": self._journey_on,
                "next-lesson": self._next_lesson,
                "leave-task": room.go_back,
            }
        )

    def open_list(self) -> None:
        self._screens.go("learn")

    def open_puzzles(self) -> None:
        self._open(self._school.puzzles(MIXED))

    def go_on(self) -> None:
        """To what follows the lesson or the board that has just ended."""
        if self._stage.scene is not self._room:
            stop = stage_stop(self._traveller.last_stage())
            self._go_to(stop_after(stop, self._pupil.done()))
        elif isinstance(self._room.activity, Lesson):
            self._traveller.open(stage_after_lesson(self._room.activity.name))

    async def open_address(self, parameters: dict[str, str], is_set: bool = False) -> None:
        await self._room.open(self._school.from_address(parameters, is_set), self._here())

    async def reopen(self, place: "Any") -> None:
        at = self._school.lesson_at if "lesson" in place else self._school.puzzles_at
        await self._room.open(at(place), self._way_to("learn"))

    def open_aside(self, lesson: str) -> None:
        """From a hint or a review, to which Back then returns."""
        scene = self._stage.scene
        come_back = scene.bookmark() if scene else None
        if scene and come_back:
            aside = self._school.lesson(lesson)
            aside.is_aside = True
            self._open(aside, (scene.screen, come_back))

    def _here(self) -> "Origin":
        current = self._screens.current
        return self._way_to(current if current in ("learn", "statistics") else "menu")

    def _way_to(self, screen: str) -> "Origin":
        return screen, lambda: self._screens.go(screen)

    def _open(self, activity: "Activity", origin: "Origin | None" = None) -> None:
        self._opening.restart(self._room.open(activity, origin or self._here()))

    def _refill(self) -> None:
        if self._screens.current == "learn":
            self._syllabus.fill()

    def _on_screen(self) -> None:
        if self._screens.current == "learn":
            self._syllabus.path.show_next()

    def _on_stop(self, event: "Event") -> None:
        button = closest(event, "button")
        if button:
            stage, lesson = attribute(button, "data-stage"), attribute(button, "data-lesson")
            self._go_to(stage_stop(int(stage)) if stage else lesson_stop(lesson))

    def _journey_on(self) -> None:
        upcoming = self._pupil.what_next()
        if upcoming in (DRILLS, DONE):
            self._actions.run("drills" if upcoming == DRILLS else "play-expert")
        else:
            self._go_to(upcoming)

    def _go_to(self, stop: str) -> None:
        if stage_of(stop):
            self._traveller.open(stage_of(stop))
        elif lesson_of(stop):
            self._open(self._school.lesson(lesson_of(stop)), self._way_to("learn"))
        else:
            self.open_list()

    def _on_kind(self, event: "Event") -> None:
        async def change() -> None:
            await self._room.open(self._school.puzzles(event.target.value), self._room.origin)
            self._screens.focus(one("#puzzle-kind"))  # arrow keys go on through the list

        self._opening.restart(change())

    def _lesson_again(self) -> None:
        lesson = self._room.activity
        if isinstance(lesson, Lesson):
            again = self._school.lesson(lesson.name)
            again.is_aside, again.is_set = lesson.is_aside, lesson.is_set
            self._open(again, self._room.origin)

    def _next_lesson(self) -> None:
        lesson = self._room.activity
        following = lesson_after(lesson.name) if isinstance(lesson, Lesson) else None
        if following:
            self._open(self._school.lesson(following), self._room.origin)


def _read_lesson(name: str) -> "LessonData":
    return cast("LessonData", json.loads(read_file("data/lesson-%s.json" % name)))
