"""One lesson, as the player goes through it: its steps, then its puzzles, then the way on."""

from ...engine.game import WON
from ...engine.moves import CHORD, CLEAR_MARK, OPEN, SET_QUESTION
from ..display.steps import step_of
from .activity import EARLIER, Activity, Page, Slide
from .attempt import Attempt
from .corrections import correction, near_miss
from .course import LESSONS, lesson_after
from .journey import chapter_ended_by, lesson_stop, stage_after_lesson

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypedDict

    from ...engine.game import Game
    from ...solver.generate.answers import PoseRequest
    from ..runtime.solver_client import Solver
    from .progress import Progress
    from .puzzles import Puzzles
    from .script import Cue

    class LessonPlace(TypedDict):
        """What brings a lesson back after a reload. The step after the last is its puzzles."""

        lesson: str
        step: int
        run: int
        is_set: bool


class Lesson(Activity):
    """A lesson with no `practice` ends in a game. `device` tells which gestures to name."""

    screen = "lesson"
    _game: "Game"

    def __init__(
        self,
        name: str,
        cues: "list[Cue]",
        practice: "Puzzles | None",
        progress: "Progress",
        solver: "Solver",
        device: "Callable[[], str]",
        step: int = 0,
    ) -> None:
        self.name = name
        self._cues = cues
        self._practice = practice
        self._progress = progress
        self._solver = solver
        self._device = device
        self._at = min(step, len(cues) - (practice is None))  # a new release may have fewer
        self._running: Puzzles | None = None
        self._attempt: Attempt | None = None  # in a step that has the player find a cell
        self._slip: Slide | str = ""  # the reply to the last move, if that was wrong
        self._is_earned = False  # whether a move of the player's led to this step
        self._is_done = False

    async def begin(self) -> None:
        await self._go_to(self._at)

    def place(self) -> "LessonPlace | None":
        running = self._running
        if self._is_done or (running and running.is_last):
            return None
        step, run = (len(self._cues), running.run) if running else (self._at, 0)
        return {"lesson": self.name, "step": step, "run": run, "is_set": self.is_set}

    async def prepare(self) -> None:
        if self._practice:
            await self._practice.prepare()

    def note_help(self) -> None:
        if self._running:
            self._running.note_help()

    async def move(self, kind: int, cell: int) -> None:
        if self._is_done:
            return
        if self._running:
            await self._running.move(kind, cell)
        elif self._attempt:
            await self._attempt.move(kind, cell)
        elif isinstance(self._slip, Slide):
            self._slip = ""  # the field shows the reply, so a click only puts that away
        elif self._cues[self._at].task == "play":
            await self._play(kind, cell)
        else:
            await self._follow(kind, cell)
        self._is_earned = self._is_earned and not self._slip

    async def press(self, action: str) -> None:
        attempt = self._attempt
        if self._running:
            if action == "next-puzzle" and self._running.is_last:
                self._game, self._is_done = self._running.page().game, True
            else:
                await self._running.press(action)
        elif action == "task-skip":
            await self._go_to(len(self._cues))
        elif attempt and attempt.right is not None:
            if action == "task-on":
                await self._go_to(self._at + attempt.right)
            else:
                attempt.turn(action)
        elif isinstance(self._slip, Slide):
            self._slip = ""
        else:
            await self._go_to(max(0, self._at + (-1 if action == EARLIER[0] else 1)))

    def page(self) -> Page:
        if self._is_done:
            page = self._last_page()
        else:
            page = self._running.page() if self._running else self._step_page()
        title = ["lesson." + self.name, {}]
        page.label = [["task.lesson", {"n": LESSONS.index(self.name) + 1, "title": title}]]
        page.pattern, page.topic = page.pattern or self.name, ""
        return page

    def _step_page(self) -> Page:
        cue, attempt, slip = self._cues[self._at], self._attempt, self._slip
        slide, title = cue.slide(self._game, self._device()), "lesson." + self.name
        if attempt:
            onward = "task-on", "task.next" if attempt.right else "task.retry"
            page = attempt.page(slide, ["task.your_turn", {}], onward)
        elif isinstance(slip, Slide):
            page = Page(self._game, slip, ["task.careful", {}])
            page.offer("task-on", "task.retry", True)
        else:
            page = Page(self._game, slide, ["task.good" if self._is_earned else title, {}])
            page.remark = [[slip, {}]] if slip else []
            page.takes_moves, page.takes_hints = bool(cue.task), cue.task == "play"
            page.hint_flags = self._game.flagged()
            page.names_gestures = slip.startswith("slip.how_") if slip else cue.move is not None
        if not page.buttons:
            if self._at:
                page.offer(*EARLIER)
            elif self._practice:
                page.offer("task-skip", "task.to_puzzles")
            if not cue.task:
                page.offer("task-on", "task.next", True)
        page.pips = self._at + 1, len(self._cues)
        return page

    def _last_page(self) -> Page:
        slide = Slide(step_of([["lesson.%s.done" % self.name, {}]]))
        page = Page(self._game, slide, ["task.lesson_done" if self._practice else "end.won", {}])
        page.result = "done"
        if self.is_aside:
            page.offer("leave-task", "task.return", True)
            return page
        if self.is_set:
            return page
        stage, chapter = stage_after_lesson(self.name), chapter_ended_by(lesson_stop(self.name))
        if lesson_after(self.name):
            page.offer("next-lesson", "task.next_lesson", True)
        if stage:
            page.offer("next-stage", "task.first_board" if stage == 1 else "task.to_boards", True)
        if chapter:  # only the seventh ends in a lesson, the last of all
            page.heading = ["chapter.end", {"n": chapter}]
            page.offer("play-expert", "task.play_expert", True)
        return page

    async def _go_to(self, at: int) -> None:
        if at == len(self._cues):
            assert self._practice is not None
            await self._practice.begin()
            self._running = self._practice
            return
        cue = self._cues[at]
        game, attempt = cue.game(), None
        if cue.task == "find":
            seen: PoseRequest = {
                "view": game.view(),
                "mines": game.mine_count,
                "flags": game.flagged(),
            }
            attempt = Attempt(await self._solver.pose(seen), self._solver)
        if not (at == self._at + 1 and cue.earlier and not self._attempt):
            self._game = game
        else:  # the board goes on as it stands
            cue.plant_flags(self._game)
        self._at, self._attempt, self._slip, self._is_earned = at, attempt, "", False

    async def _follow(self, kind: int, cell: int) -> None:
        cue, game = self._cues[self._at], self._game
        wanted = cue.left_to_do(game)
        opened = game.targets(kind, cell)
        # A chord that opens just what was asked for is as good as a click on each.
        is_shortcut = cue.move == OPEN and opened and all(each in wanted for each in opened)
        if is_shortcut or (kind == cue.move and cell in wanted):
            game.play(kind, cell)
            self._slip = ""
        elif cue.move == CLEAR_MARK and kind == SET_QUESTION and cell in wanted:
            game.play(kind, cell)
            self._slip = "slip.question"
        elif cue.move == CHORD and kind == OPEN and cell in game.openable_around(wanted[0]):
            self._slip = "slip.how_chord." + self._device()
        else:
            self._slip = await correction(cue, game, kind, cell, self._device(), self._solver)
        if cue.task and not cue.left_to_do(game):
            await self._go_to(self._at + 1)
            self._is_earned = True

    async def _play(self, kind: int, cell: int) -> None:
        self._slip = await near_miss(self._game, kind, cell, self._solver) or ""
        if not self._slip:
            self._game.play(kind, cell)
        if self._game.status == WON:
            self._progress.finish(self.name)
            self._is_done = True
