"""Makes each lesson and run of puzzles, from a name or from the address."""

from ..editor.positions import as_puzzle, from_parameters
from ..runtime.signal import Signal
from .course import MIXED, RUSH, asked_for
from .dealer import Dealer
from .journey import DRILLS
from .lesson import Lesson
from .puzzles import Puzzles
from .rush import Rush
from .script import cues_of
from .series import AtLevel, DueDrills, ForLesson, OfAnyPattern, OfPattern, OnePosition

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..runtime.ports import Now
    from ..runtime.solver_client import Solver
    from .activity import Activity
    from .attempt import Attempt
    from .lesson import LessonPlace
    from .pupil import Pupil
    from .puzzles import PuzzlesPlace
    from .script import LessonData
    from .series import Series


class School:
    def __init__(
        self,
        pupil: "Pupil",
        solver: "Solver",
        unseen: "Solver",
        read_lesson: "Callable[[str], LessonData]",
        entropy: "Callable[[], str]",
        device: "Callable[[], str]",
        now: "Now",
    ) -> None:
        self._now = now
        self._pupil = pupil
        self._solver = solver
        self._unseen = unseen
        self._read_lesson = read_lesson
        self._entropy = entropy
        self._device = device
        self.answered: Signal[[Attempt]] = Signal()

    def lesson(self, name: str, step: int = 0, run: int = 0) -> Lesson:
        """`run` is how many of its puzzles are already right in a row."""
        data, progress = self._read_lesson(name), self._pupil.progress
        practice = None
        if "practice" in data:
            practice = self._run(
                ForLesson(name, data["practice"], progress, self._entropy(), self._dealer(), run)
            )
        cues = cues_of(name, data)
        return Lesson(name, cues, practice, progress, self._solver, self._device, step)

    def lesson_at(self, place: "LessonPlace") -> Lesson:
        lesson = self.lesson(place["lesson"], place["step"], place["run"])
        lesson.is_set = place["is_set"]
        return lesson

    def puzzles(self, kind: str, seed: str | None = None) -> "Puzzles | Rush":
        if kind == RUSH:
            log = self._pupil.puzzles
            rush = Rush(seed, log, self._solver, self._unseen, self._entropy, self._now)
            rush.answered.connect(self.answered.emit)
            return rush
        return self._run(self._series(kind, seed))

    def puzzles_at(self, place: "PuzzlesPlace") -> Puzzles:
        series = place["series"]
        kind, seed = series["kind"], series["seed"] if series["is_linked"] else None
        puzzles = self.drills() if kind == DRILLS else self._run(self._series(kind, seed))
        puzzles.left_at, puzzles.is_set = place, place["is_set"]
        return puzzles

    def drills(self) -> Puzzles:
        return self._run(DueDrills(self._pupil.drills))

    def from_address(self, parameters: dict[str, str], is_set: bool = False) -> "Activity":
        activity = self._asked_for(parameters, is_set)
        activity.is_set = is_set
        return activity

    def _asked_for(self, parameters: dict[str, str], is_set: bool) -> "Activity":
        kind, name = asked_for(parameters)
        if kind == "lesson":
            return self.lesson(name)
        if "position" not in parameters:
            return self.puzzles(name, parameters.get("seed"))
        game = from_parameters(parameters)
        shared = as_puzzle(game)
        if is_set:
            return self._run(OnePosition(shared))
        return self._run(AtLevel(self._pupil.progress, self._entropy(), self._dealer(), shared))

    def _series(self, kind: str, seed: str | None) -> "Series":
        dealer = self._dealer(is_linked=seed is not None)
        if kind != MIXED:
            return OfPattern(kind, self._entropy() if seed is None else seed, dealer)
        if seed is not None:
            return OfAnyPattern(seed, dealer)
        return AtLevel(self._pupil.progress, self._entropy(), dealer)

    def _dealer(self, is_linked: bool = False) -> Dealer:
        return Dealer(self._pupil.puzzles, is_linked)

    def _run(self, series: "Series") -> Puzzles:
        puzzles = Puzzles(series, self._solver, self._unseen)
        puzzles.answered.connect(self.answered.emit)
        return puzzles
