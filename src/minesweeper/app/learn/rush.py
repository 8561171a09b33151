"""A rush: as many puzzles as three minutes and three lives allow, and then the missed ones."""

from ..display.steps import step_of
from ..game.clock import Clock
from ..runtime.signal import Signal
from .activity import EARLIER, Activity, Page, Slide
from .attempt import Attempt
from .course import RUSH
from .dealer import Dealer
from .levels import at_score

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...solver.generate.puzzles import PuzzleRequest
    from ..runtime.i18n import Sentence
    from ..runtime.ports import Now
    from ..runtime.solver_client import Solver
    from .puzzle_log import PuzzleLog

RUSH_MS = 180_000
LIVES = 3
_PLAIN = "abcdefghijklmnopqrstuvwxyz0123456789.-_~"  # what an address takes as it is
_PASSED = "~"  # in a link's seed, before each puzzle that its sender had seen already


class Rush(Activity):
    """Everyone with the `seed` gets the same puzzle at the same score."""

    _attempt: Attempt

    def __init__(
        self,
        seed: str | None,
        log: "PuzzleLog",
        solver: "Solver",
        unseen: "Solver",
        entropy: "Callable[[], str]",
        now: "Now",
    ) -> None:
        self._log = log
        self._solver = solver
        self._unseen = unseen
        self._entropy = entropy
        self._now = now
        self._given = seed
        self._is_watched = True
        self.answered: Signal[[Attempt]] = Signal()
        self._reset(seed)

    @property
    def lives(self) -> int:
        return LIVES - len(self._missed)

    @property
    def ms_left(self) -> int:
        return max(0, RUSH_MS - self._clock.ms)

    @property
    def is_over(self) -> bool:
        return not (self.lives and self.ms_left)

    def watch(self, is_watched: bool) -> None:
        """The clock stands still while the page is hidden."""
        self._is_watched = is_watched
        self._set_clock()

    async def begin(self) -> None:
        await self._take()

    async def prepare(self) -> None:
        if not self.is_over:
            await self._dealer.prepare(self._wish(self.score + 1, 0), self._unseen)

    async def move(self, kind: int, cell: int) -> None:
        if self.is_over:
            return
        self._set_clock(is_waiting=True)
        try:
            if await self._attempt.move(kind, cell):
                self._count(self._attempt)
        finally:
            self._set_clock(is_waiting=self._attempt.right is not None)
        if self._attempt.right is not None and not self.is_over:
            await self._take()

    async def press(self, action: str) -> None:
        if action == "next-puzzle":
            self._reset(self._given if self.is_set else None)
            await self._take()
        else:
            self._at += -1 if action == EARLIER[0] else 1

    def page(self) -> Page:
        page = self._after() if self.is_over else self._question()
        page.choice = "" if self.is_set or self._at else RUSH
        skips = [seed[len(self._seed) + 1 :] for seed in self._dealer.passed]
        seed = _PASSED.join([self._seed] + skips).encode()
        text = "".join(
            [chr(at) if at < 128 and chr(at) in _PLAIN else "%%%02X" % at for at in seed]
        )
        page.link = "?puzzle=rush&seed=" + text
        return page

    def _reset(self, seed: str | None) -> None:
        parts = (self._entropy() if seed is None else seed).split(_PASSED)
        self._seed = parts[0]
        self._dealer = Dealer(self._log, seed is not None)
        self._dealer.passed = ["%s:%s" % (parts[0], skip) for skip in parts[1:]]
        self._clock, self._is_waiting = Clock(self._now), True
        self._best_before = self._log.best_rush()
        self.score = self._tries = 0  # the wrong ones, at this score
        self.was_right: bool | None = None
        self._missed: list[Attempt] = []
        self._at = 0  # once it is over: the score, or from 1 a slide of the missed puzzles

    def _wish(self, score: int, tries: int) -> "Callable[[], PuzzleRequest]":
        return lambda: at_score(score, "%s:%d.%d" % (self._seed, score, tries))

    async def _take(self) -> None:
        puzzle = await self._dealer.deal(self._wish(self.score, self._tries), self._solver)
        self._attempt = Attempt(puzzle, self._solver)
        self._set_clock(is_waiting=False)

    def _set_clock(self, is_waiting: bool | None = None) -> None:
        self._is_waiting = self._is_waiting if is_waiting is None else is_waiting
        if self._is_watched and not self._is_waiting:
            self._clock.start()
        else:
            self._clock.stop()

    def _count(self, attempt: Attempt) -> None:
        self.was_right = attempt.right
        if attempt.right:
            self.score, self._tries = self.score + 1, 0
            self._log.score_rush(self.score)
        else:
            self._tries += 1
            self._missed.append(attempt)
        self.answered.emit(attempt)

    def _question(self) -> Page:
        attempt, heading = self._attempt, "rush"
        news: Sentence = ["rush.rules", {}]
        if self.was_right:
            heading, news = "task.right", ["rush.scored", {"n": self.score}]
        elif self._missed:
            heading, news = "rush.miss", ["rush.lives_left", {"n": self.lives}]
        slide = attempt.question()
        slide.step["text"].insert(0, news)
        page = attempt.asking(slide, [heading, {}])
        page.takes_hints = False
        return page

    def _after(self) -> Page:
        slides = [(at, slide) for at, miss in enumerate(self._missed) for slide in miss.reply]
        if self._at:
            at, slide = slides[self._at - 1]
            miss, count = self._missed[at], len(self._missed)
            title = slide.title or "task.wrong"
            page = Page(miss.game, slide, [title, {}])
            page.label = [["rush.missed", {"n": at + 1, "count": count}]]
            page.pattern = page.topic = miss.puzzle["pattern"]
            page.offer(*EARLIER)
        else:
            page = self._result()
        has_more = self._at < len(slides)
        if has_more:
            page.offer("task-next", "task.next" if self._at else "rush.see_missed", True)
        page.offer("next-puzzle", "rush.again", not has_more)
        return page

    def _result(self) -> Page:
        best = self._log.best_rush()
        is_new = self.score == best > self._best_before
        heading = "rush.new_best" if is_new else "rush.time_up" if self.lives else "rush.no_lives"
        step = step_of([["rush.result", {"n": self.score}], ["rush.best", {"n": best}]])
        page = Page(self._attempt.game, Slide(step), [heading, {}])
        page.result = "done" if is_new else ""
        return page
