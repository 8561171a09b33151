"""A series of puzzles, as the player goes through it."""

from ...engine.errors import InputError
from ...engine.moves import SET_FLAG
from ..display.steps import step_of
from ..editor.positions import as_text, query_of
from ..runtime.signal import Signal
from .activity import Activity, Page, Slide
from .attempt import Attempt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ...solver.generate.answers import Puzzle
    from ..runtime.i18n import Sentence
    from ..runtime.solver_client import Solver
    from .series import Series, SeriesPlace

    class PuzzlesPlace(TypedDict):
        """What brings a run back after a reload. The rest is about the `unanswered` puzzle."""

        series: SeriesPlace
        is_set: bool
        unanswered: Puzzle | None
        flags: list[int]
        helped: bool
        step: int


_LONGEST_LINK = 4000  # cells; hosts refuse much longer addresses


class Puzzles(Activity):
    """`unseen` runs its jobs without showing that anything is under way."""

    _attempt: Attempt
    left_at: "PuzzlesPlace | None" = None  # before a reload

    def __init__(self, series: "Series", solver: "Solver", unseen: "Solver") -> None:
        self._series = series
        self._solver = solver
        self._unseen = unseen
        self.answered: Signal[[Attempt]] = Signal()
        self.is_over = False
        self._step = self._steps = 1

    @property
    def is_last(self) -> bool:
        return self._series.is_over()

    @property
    def run(self) -> int:
        """Of a lesson's puzzles, how many are right in a row."""
        return self._series.pips()[0]

    async def begin(self) -> None:
        await (self._go_on(self.left_at) if self.left_at else self._take())
        if self.is_over:
            raise InputError("learn.none_due")

    def place(self) -> "PuzzlesPlace | None":
        """A reload must not give a second try at a puzzle, nor forget its hint."""
        series, attempt = self._series.place(), self._attempt
        if series is None or self.is_over or self.is_last:
            return None
        is_open = attempt.right is None
        return {
            "series": series,
            "is_set": self.is_set,
            "unanswered": attempt.puzzle if is_open else self._sequel(),
            "flags": attempt.game.flagged() if is_open else [],
            "helped": attempt.helped,
            "step": self._step + (not is_open),
        }

    async def prepare(self) -> None:
        if not self._series.is_over():
            await self._series.prepare(self._unseen)

    async def move(self, kind: int, cell: int) -> None:
        attempt = self._attempt
        if await attempt.move(kind, cell):
            news: list[Sentence] = [["task.goes_on", {}]]
            if not self._sequel():
                news = self._series.score(bool(attempt.right), attempt.helped)
            attempt.reply[0].step["text"] += news
            self.answered.emit(attempt)

    async def press(self, action: str) -> None:
        sequel, helped = self._sequel(), self._attempt.helped
        if action == "next-puzzle" and sequel:
            self._attempt = Attempt(sequel, self._solver)
            self._attempt.helped = helped
            self._step += 1
        elif action == "next-puzzle":
            await self._take()
        else:
            self._attempt.turn(action)

    def note_help(self) -> None:
        self._attempt.helped = True

    def page(self) -> Page:
        attempt, series = self._attempt, self._series
        if self.is_over:
            page = Page(attempt.game, Slide(step_of([["task.no_more", {}]])), ["task.all_done", {}])
            page.result = "done"
            page.offer("leave-task", "task.leave", True)
            return page
        puzzle = attempt.puzzle
        onward = "next-puzzle", "task.finish" if series.is_over() else series.onward
        question = attempt.question()
        if self._steps > 1:
            place = {"n": self._step, "count": self._steps}
            question.step["text"].insert(0, ["task.step_of", place])
        if self._sequel():
            onward = "next-puzzle", "task.play_on"
        page = attempt.page(question, series.heading(), onward)
        page.pips = series.pips()
        if attempt.right is None:
            page.choice = "" if self.is_set else series.choice
            if series.may_skip:
                page.offer("next-puzzle", "task.skip")
        elif not attempt.right:
            page.topic = puzzle["pattern"]
        if attempt.game.grid.size <= _LONGEST_LINK:
            text = as_text(puzzle["view"], series.sent_flags)
            page.link = query_of(text, puzzle["mines"], is_puzzle=True)
        return page

    def _sequel(self) -> "Puzzle | None":
        """The next hard step on this board. The answer counts only after the last."""
        return self._attempt.puzzle.get("then") if self._attempt.right else None

    async def _go_on(self, place: "PuzzlesPlace") -> None:
        unanswered = place["unanswered"]
        puzzle = await self._series.go_on(place["series"], unanswered, self._solver)
        self._pose(puzzle)
        if puzzle and unanswered and puzzle["view"] == unanswered["view"]:
            self._attempt.helped = place["helped"]
            self._step, self._steps = place["step"], self._steps + place["step"] - 1
            for flag in place["flags"]:
                self._attempt.game.play(SET_FLAG, flag)

    async def _take(self) -> None:
        self._pose(await self._series.take(self._solver))

    def _pose(self, puzzle: "Puzzle | None") -> None:
        if puzzle:
            series = self._series
            self._attempt = Attempt(puzzle, self._solver, series.sent_flags, series.mistake)
            self._attempt.helped = series.is_given_away
            self._step, self._steps = 1, _steps_of(puzzle)
        self.is_over = puzzle is None


def _steps_of(puzzle: "Puzzle") -> int:
    return 1 + (_steps_of(puzzle["then"]) if "then" in puzzle else 0)
