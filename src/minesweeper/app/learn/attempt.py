"""One try at a puzzle: the player's marks, the answer, and the way through the reply."""

from ...engine.moves import CHORD, OPEN, SET_FLAG
from ..display.steps import step_of
from ..editor.positions import game_of
from .activity import EARLIER, Page, Slide
from .replies import reply_to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...solver.generate.answers import Puzzle
    from ..runtime.i18n import Sentence
    from ..runtime.solver_client import Solver

_PLAYED = {OPEN: "task.you_opened", CHORD: "task.you_chorded", SET_FLAG: "task.you_flagged"}


class Attempt:
    def __init__(
        self,
        puzzle: "Puzzle",
        solver: "Solver",
        marks: "Sequence[int]" = (),
        mistake: tuple[int, int] | None = None,
    ) -> None:
        """`marks` are flags that need not be right, and count as the player's own.

        A drill has the kind and cell of the `mistake` that was made there.
        """
        self._mistake = mistake
        self.puzzle = puzzle
        self._solver = solver
        flags = sorted(set(puzzle["flags"] + list(marks)))
        self.game = game_of(puzzle["view"], flags, puzzle["mines"])
        self.helped = False
        self.cell = -1  # that was given as the answer
        self.right: bool | None = None
        self.reply: list[Slide] = []
        self._at = 0
        self._chorded = False
        self._strayed = False  # to a safe cell outside the part that is asked about

    def question(self) -> Slide:
        puzzle, mistake = self.puzzle, self._mistake
        ask = "task.guess" if puzzle["pattern"] == "guess" else "task.find"
        if mistake is None:
            return Slide(step_of([[ask, {}]]))
        if self._strayed:
            zone = [cell for cell in puzzle["zone"] if cell not in puzzle["flags"]]
            return Slide(step_of([["task.look_here", {}]], focus=zone, played=[mistake[1]]))
        if ask == "task.find":
            ask = "task.find_near" if "zone" in puzzle else "task.find_elsewhere"
        told = _PLAYED.get(mistake[0], "task.you_played")
        return Slide(step_of([[told, {}], [ask, {}]], played=[mistake[1]]))

    async def move(self, kind: int, cell: int) -> bool:
        """Return whether that was the answer."""
        game, puzzle = self.game, self.puzzle
        if self.right is not None:
            return False
        targets = game.targets(kind, cell)
        self._chorded = len(targets) > 1
        if kind not in (OPEN, CHORD):
            game.play(kind, cell)
        elif len(targets) == 1:
            answer = await self._solver.answer(
                {
                    "view": puzzle["view"],
                    "mines": puzzle["mines"],
                    "cell": targets[0],
                    "flags": puzzle["flags"],
                    "near": self._mistake[1] if self._mistake else None,
                }
            )
            self._strayed = answer["right"] and targets[0] not in puzzle.get("zone", targets)
            if self._strayed:
                return False
            self.cell = targets[0]
            self.right, self.reply = answer["right"], reply_to(answer, self.cell, puzzle["flags"])
            self._take_marks_off()
        return self.right is not None

    def turn(self, action: str) -> None:
        """Go back or on through the reply."""
        step = -1 if action == EARLIER[0] else 1
        self._at = max(0, min(self._at + step, len(self.reply) - 1))

    def asking(self, slide: Slide, heading: "Sentence") -> Page:
        if self._chorded:
            slide.step["text"] = slide.step["text"] + [["task.one_cell", {}]]
        page = self._page(slide, heading)
        page.takes_moves = page.takes_hints = True
        page.hint_flags, page.hint_target = self.puzzle["flags"], self.puzzle.get("aim")
        return page

    def page(self, asking: Slide, heading: "Sentence", onward: tuple[str, str]) -> Page:
        """`asking` shows until the answer, and `onward` is the button that leaves the reply."""
        if self.right is None:
            return self.asking(asking, heading)
        result = "right" if self.right else "wrong"
        slide = self.reply[self._at]
        page = self._page(slide, [slide.title or "task." + result, {}])
        page.result = result
        has_more = self._at < len(self.reply) - 1
        reads_on = has_more and bool(self._at or not self.right)
        if self._at:
            page.offer(*EARLIER)
        if has_more:
            key = "coach.next" if self._at else "task.why" if self.right else "task.show"
            page.offer("task-next", key, reads_on)
        page.offer(onward[0], onward[1], not reads_on)
        return page

    def _take_marks_off(self) -> None:
        """The player's own marks are never judged, so the reply is drawn without them."""
        posed = game_of(self.puzzle["view"], self.puzzle["flags"], self.puzzle["mines"])
        self.game.cells, self.game.flags = posed.cells, posed.flags

    def _page(self, slide: Slide, heading: "Sentence") -> Page:
        page = Page(self.game, slide, heading)
        page.pattern = self.puzzle["pattern"]
        page.place = self._mistake[1] if self._mistake else self.puzzle["place"]
        return page
