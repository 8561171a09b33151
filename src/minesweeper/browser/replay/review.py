"""The review of a replay: marks on the timeline, the list of them, and the summary."""

from ...app.i18n import hundredths
from ...app.reviews import hesitation_marks, judged_marks, subject, summary
from ..shell.dom import attribute, closest, from_template, listen, one
from ..shell.tasks import rest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...app.reviews import Mark
    from ...app.solving import Solver
    from ...solver.shapes import Part
    from ..board.stage import Stage
    from ..shell.dom import Event
    from ..shell.text import Text
    from .player import Player


class Review:
    def __init__(
        self,
        player: "Player",
        stage: "Stage",
        text: "Text",
        solver: "Solver",
        explain: "Callable[[int, list[int]], None]",
    ) -> None:
        self._player = player
        self._stage = stage
        self._text = text
        self._solver = solver
        self._explain = explain
        self._timeline, self._list = one("#timeline"), one("#marks")
        self._summary = one("#review-summary")
        self._marks: list[Mark] = []
        for element in (self._timeline, self._list):
            listen(element, "click", self._on_choice)
        player.opened.connect(lambda: stage.lifetime.start(self._run()))
        stage.lifetime.ended.connect(self._clear)
        stage.position.ended.connect(lambda: stage.panel.show("choice", False))

    async def _run(self) -> None:
        await rest()
        self._text.say(self._summary, "review.working")
        self._stage.panel.show("review")
        found = await self._solver.review(self._player.recording.record, self._add)
        for mark in hesitation_marks(found):
            self._mark(*mark)
        self._text.say_all(self._summary, summary(found, self._marks))
        self._summary.setAttribute("data-accuracy", str(found["accuracy"]))

    def _clear(self) -> None:
        self._marks = []
        self._timeline.replaceChildren()
        self._list.replaceChildren()
        self._summary.removeAttribute("data-accuracy")

    def _add(self, part: "Part") -> None:
        for mark in judged_marks(part, len(self._marks)):
            self._mark(*mark)

    def _mark(self, move: int, kind: str, what: list[object]) -> None:
        record, text = self._player.recording.record, self._text
        ms = record.moves[move][0]
        item, tick = from_template("mark"), from_template("tick")
        for element in (item, tick):
            element.setAttribute("data-mark", str(len(self._marks)))
            element.setAttribute("data-kind", kind)
        tick.style.left = "%.2f%%" % (100 * ms / max(1, record.ms))
        text.say(item.firstElementChild, "review.item", seconds=hundredths(ms), what=what)
        later = sum(1 for other in self._marks if other[0] <= move)
        self._list.insertBefore(item, self._list.children.item(later))
        self._timeline.append(tick)
        self._marks.append((move, kind, what))

    def _on_choice(self, event: "Event") -> None:
        chosen = closest(event, "[data-mark]")
        if chosen:
            self._go_to(*self._marks[int(attribute(chosen, "data-mark"))])

    def _go_to(self, move: int, kind: str, what: list[object]) -> None:
        record = self._player.recording.record
        row, col = divmod(record.moves[move][2], record.board.grid.cols)
        place = ["cell.place", {"row": row + 1, "col": col + 1}]
        self._player.go_to(move, made=kind == "wrong-flag")
        self._text.say(one("#review-choice"), "review.choice", place=place, what=what)
        self._stage.panel.show("choice")
        self._stage.focus(one("#review-choice"))
        self._stage.panel.rewind()
        self._explain(*subject(record, move, self._stage.field.game))
