"""The review of a replay: marks on the timeline, the list of them, and the summary."""

from ...app.i18n import hundredths, percent
from ..dom import attribute, closest, from_template, listen, one
from ..tasks import spawn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app.ports import Data
    from ..dom import Event
    from ..page import Page
    from .replay import Replay

_MOST_MARKS = 200
_SHORTEST_HESITATION_MS = 500


class Review:
    replay: "Replay"

    def __init__(self, page: "Page") -> None:
        self._page = page
        self._timeline, self._list = one("#timeline"), one("#marks")
        self._marks: list[tuple[int, str, list[object]]] = []
        for element in (self._timeline, self._list):
            listen(element, "click", self._on_choice)
        page.on("board", self._clear)
        page.on("position", lambda: page.stage.show_part("choice", False))

    async def run(self, replay: "Replay") -> None:
        page, summary = self._page, one("#review-summary")
        self.replay = replay
        page.text.say(summary, "review.working")
        page.stage.show_part("review")
        record = replay.recording.record
        found = await page.features["jobs"].run(
            "review", "review", {"record": record.to_data()}, self._add
        )
        if not found:
            return
        for move, ms in found["hesitations"]:
            if ms >= _SHORTEST_HESITATION_MS:
                self._mark(move, "hesitation", {"seconds": hundredths(ms)})
        sentences: list[object] = [["review.accuracy", {"percent": percent(found["accuracy"])}]]
        guessed = any(kind.endswith("guess") for _, kind, _ in self._marks)
        luck = ["review.luck", {"percent": percent(found["luck"])}]
        sentences.append(luck if guessed else ["review.no_luck", {}])
        slowest = found["slowest"]
        if slowest:
            pattern: list[object] = ["pattern." + slowest["pattern"], {}]
            sentences.append(
                ["review.slowest", {"pattern": pattern, "seconds": hundredths(slowest["ms"])}]
            )
        page.text.say_all(summary, sentences)
        summary.setAttribute("data-accuracy", str(found["accuracy"]))

    def _clear(self) -> None:
        self._marks = []
        self._timeline.replaceChildren()
        self._list.replaceChildren()
        one("#review-summary").removeAttribute("data-accuracy")

    def _add(self, part: "Data") -> None:
        for judged in part["moves"]:
            if judged["judgement"] != "safe" and len(self._marks) < _MOST_MARKS:
                chances = {name: percent(judged.get(name) or 0) for name in ("chance", "best")}
                self._mark(judged["move"], judged["judgement"], chances)

    def _mark(self, move: int, kind: str, blanks: "Data") -> None:
        record, text = self.replay.recording.record, self._page.text
        ms, _, cell = record.moves[move]
        cols = record.board.grid.cols
        place = ["cell.place", {"row": cell // cols + 1, "col": cell % cols + 1}]
        what = ["review." + kind, blanks]
        item, tick = from_template("mark"), from_template("tick")
        for element in (item, tick):
            element.setAttribute("data-mark", str(len(self._marks)))
            element.setAttribute("data-kind", kind)
        tick.style.left = "%.2f%%" % (100 * ms / max(1, record.ms))
        text.say(item.firstElementChild, "review.item", seconds=hundredths(ms), what=what)
        later = sum(1 for other in self._marks if other[0] <= move)
        self._list.insertBefore(item, self._list.children.item(later))
        self._timeline.append(tick)
        self._marks.append((move, kind, [["review.choice", {"place": place, "what": what}]]))

    def _on_choice(self, event: "Event") -> None:
        chosen = closest(event, "[data-mark]")
        if chosen:
            self._go_to(*self._marks[int(attribute(chosen, "data-mark"))])

    def _go_to(self, move: int, kind: str, sentences: list[object]) -> None:
        page, record = self._page, self.replay.recording.record
        cell = max(0, record.moves[move][2])
        self.replay.go_to(move, made=kind == "wrong-flag")
        page.text.say_all(one("#review-choice"), sentences)
        page.stage.show_part("choice")
        page.screens.focus(one("#review-choice"))
        one("#panel").scrollTop = 0
        # Wrong flags elsewhere would draw the explanation away from this move.
        game = page.stage.field.game
        flags = [flag for flag in game.flagged() if record.board.is_mine[flag] or flag == cell]
        # A chord is explained by the mine that it hit.
        targets = game.targets(record.moves[move][1], cell)
        hit = [target for target in targets if record.board.is_mine[target]]
        spawn(page.features["coach"].explain((hit + targets + [cell])[0], flags))
