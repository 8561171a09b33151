"""One key moment of a review: its proof a step at a time, and the player's try at a better move."""

from ...solver.explain.words import percent
from ..display.steps import step_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...solver.count.chances import Chances
    from ...solver.review.moment import Explained
    from ..runtime.i18n import Sentence


class Walkthrough:
    """`step` is what to show now."""

    def __init__(self, explained: "Explained") -> None:
        self._explained = explained
        self.steps = list(explained["steps"])
        better = explained["better"]
        if better is not None and self.steps[-1]["guess"] != [better]:
            last = self.steps[-1].copy()
            last["text"], last["focus"] = [["review.better", {}]], [better]
            self.steps.append(last)
        self.number = 1
        self.step = self.steps[0]
        self.result = ""  # of the latest try: right or wrong
        self._chances: Chances | None = None

    @property
    def can_try(self) -> bool:
        return self._explained["better"] is not None and bool(self._explained["answers"])

    @property
    def is_trying(self) -> bool:
        return self._chances is not None

    @property
    def is_about_move(self) -> bool:
        """Whether the words speak of the move that was played, and not of a proof or a try."""
        return self.number == 1 and not self.result

    def turn(self, by: int) -> None:
        """Go through the proof. That ends a try."""
        self._chances, self.result = None, ""
        self.number = max(1, min(len(self.steps), self.number + by))
        self.step = self.steps[self.number - 1]

    def begin_try(self, chances: "Chances") -> None:
        self._chances, self.number, self.result = chances, 1, ""
        self._say(["try.find_guess" if self._explained["best"] else "try.find_safe", {}])

    def answer(self, cell: int) -> None:
        """Judged by what could be known, so a lucky cell is wrong and an unlucky one right."""
        assert self._chances is not None
        listed = [chance for each, chance in self._chances["chances"] if each == cell]
        chance = listed[0] if listed else self._chances.get("outside") or 0
        is_right = cell in (self._explained["answers"] or [])
        if is_right:
            key, role = ("try.right_guess", "guess") if chance else ("try.right_safe", "safe")
        elif chance == 1:
            key, role = "try.mine", "mine"
        else:
            key, role = "try.riskier" if self._explained["best"] else "try.unsure", ""
        self.result = "right" if is_right else "wrong"
        self._say([key, {"chance": percent(chance)}])
        self.step["focus"] = [cell]
        self.step["safe"] = [cell] if role == "safe" else []
        self.step["guess"] = [cell] if role == "guess" else []
        self.step["mine"] = [cell] if role == "mine" else []

    def _say(self, sentence: "Sentence") -> None:
        first = self.steps[0]
        self.step = step_of([sentence], played=first["played"], wrong=first["wrong"])
