"""The card that shows a review's key moments, one at a time."""

from ...app.display.step_marks import legend_of
from ...app.input.intents import PRIMARY
from ...app.review.walkthrough import Walkthrough
from ...app.review.wording import kind_of, neighbours, topic_of
from ...engine.game import COVERED
from ..shell.dom import enable, every, one, set_aria
from ..shell.tasks import rest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...solver.review.highlights import Moment
    from ..board.core import Core
    from ..board.parts import SharedParts
    from .player import Player

_FINGER_CELL = 30  # pixels


class Moments:
    def __init__(self, core: "Core", shared: "SharedParts", player: "Player") -> None:
        self._player = player
        self._stage = core.stage
        self._marks = shared.marks
        self._text = core.text
        self._solver = shared.solver
        self._link = shared.lesson_link
        self._card, self._words = one("#moment"), one("#moment-words")
        self._moments: list[Moment] = []
        self._shown: int | None = None
        self._walk: Walkthrough | None = None
        self._around: tuple[int | None, int | None] = None, None
        self._zoomed = False
        self._work = core.stage.position.inner()
        self._work.ended.connect(self._close)
        self.close = self._work.end
        player.moved.connect(self._on_move)
        player.chosen.connect(self._on_cell)
        core.stage.lifetime.ended.connect(lambda: self.begin([], None))
        core.actions.cancelled.connect(lambda: self.close() if self._work.busy else None)
        core.actions.add(
            {
                "previous-moment": lambda: self._go(self._around[0]),
                "next-moment": lambda: self._go(self._around[1]),
                "previous-step": lambda: self._turn(-1),
                "next-step": lambda: self._turn(1),
                "try-it": self._toggle_try,
            }
        )

    def begin(self, moments: "list[Moment]", key_moment: int | None) -> None:
        """Open on the moment that mattered most, unless the player has begun to look elsewhere."""
        self._moments = moments
        self._stage.panel.show("moment", moments)
        moves = [moment["judged"]["move"] for moment in moments]
        if moves and self._player.is_back and self._player.playback.count in moves:
            self._go(moves.index(self._player.playback.count))
        elif key_moment is not None and self._player.is_untouched:
            self._go(key_moment, unasked=True)
        elif moments:
            self._show_head()
            self._show_words()

    def choose(self, index: int) -> None:
        self._go(index)
        self._stage.focus(self._card)

    def _go(self, index: int | None, unasked: bool = False) -> None:
        if index is not None:
            move = self._moments[index]["judged"]["move"]
            self._stage.position.end()  # a hint goes, even if no cell changes
            self._stage.guard.renew()  # its first step may be some time coming
            self._player.go_to(move, unasked)
            self._shown = index
            self._show_head()
            self._show_words()
            self._link.show(topic_of(self._moments[index]))
            self._work.start(self._explain(move, unasked))

    async def _explain(self, move: int, unasked: bool) -> None:
        record, before = self._player.recording.record, self._stage.field.game
        await rest()  # scrolling would lay a large field out in the task that has just changed it
        self._centre(record.moves[move][2])
        self._walk = Walkthrough(await self._solver.moment(record, move, before))
        heading = one("#moment-count").textContent, one("#moment-title").textContent
        self._show_step(self._text.words("review.heard", count=heading[0], title=heading[1]))
        if not unasked:
            self._bring_into_view()

    def _close(self) -> None:
        if self._shown is not None:
            self._shown = self._walk = None
            self._marks.clear()
            self._link.show(None)
            self._zoom(False)
            self._show_head()
            self._show_words()

    def _on_move(self) -> None:
        self.close()
        if self._moments and self._neighbours() != self._around:
            self._show_head()

    def _neighbours(self) -> tuple[int | None, int | None]:
        moves = [moment["judged"]["move"] for moment in self._moments]
        return neighbours(moves, self._player.playback.count, self._shown)

    def _turn(self, by: int) -> None:
        if self._walk:
            self._walk.turn(by)
            self._show_step()
            self._bring_into_view()

    def _toggle_try(self) -> None:
        if self._walk and self._walk.is_trying:
            self._turn(0)
        elif self._walk and not self._work.busy:
            self._work.start(self._try(self._walk))

    async def _try(self, walk: Walkthrough) -> None:
        game = self._stage.field.game
        walk.begin_try(await self._solver.probabilities(game, self._player.marked_start()))
        self._show_step()
        self._bring_into_view()
        self._centre(walk.step["played"][0])
        self._stage.focus_cursor(walk.step["played"][0])

    def _on_cell(self, intent: str, cell: int) -> None:
        is_answer = intent in PRIMARY and self._stage.field.game.cells[cell] >= COVERED
        if self._walk and self._walk.is_trying and is_answer:
            self._walk.answer(cell)
            self._show_step()
            self._bring_into_view()

    def _show_head(self) -> None:
        text, shown, count = self._text, self._shown, len(self._moments)
        self._around = self._neighbours()
        enable("previous-moment", self._around[0] is not None)
        enable("next-moment", self._around[1] is not None)
        for button in every("#marks [aria-current]"):
            button.removeAttribute("aria-current")
        if shown is None:
            self._card.removeAttribute("data-kind")
            text.say(one("#moment-title"), "review.moments", n=count)
            text.say_all(one("#moment-count"), [])
        else:
            self._card.setAttribute("data-kind", kind_of(self._moments[shown]))
            text.say_all(one("#moment-title"), [self._moments[shown]["label"]])
            text.say(one("#moment-count"), "review.moment", at=shown + 1, count=count)
            one('#marks [data-mark="%d"] button' % shown).setAttribute("aria-current", "true")

    def _show_step(self, heading: str = "") -> None:
        assert self._walk is not None
        self._stage.guard.renew()
        self._zoom(self._walk.is_trying)
        self._show_words()
        self._text.announce(heading + self._marks.show(self._walk.step, self._walk.is_about_move))

    def _show_words(self) -> None:
        """The buttons stay where they are, so that none slips from under the focus."""
        walk, text = self._walk, self._text
        idle = [["review.pick", {}]] if self._shown is None else []
        text.say_all(self._words, walk.step["text"] if walk else idle)
        number, count = (walk.number, len(walk.steps)) if walk else (1, 1)
        is_trying = bool(walk and walk.is_trying)
        self._card.setAttribute("data-result", walk.result if walk else "")
        steps = [["review.step", {"at": number, "count": count}]]
        text.say_all(one("#moment-step"), steps if number > 1 and not is_trying else [])
        text.say(one("#next-step"), "review.why" if number == 1 else "coach.next")
        enable("previous-step", number > 1)
        enable("next-step", number < count)
        enable("try-it", bool(walk and walk.can_try))
        set_aria(one("[data-action=try-it]"), "pressed", is_trying)
        is_first = number == 1 and not is_trying
        self._card.toggleAttribute("data-within", not is_first)
        self._card.setAttribute("data-legend", " ".join(legend_of(walk.step)) if walk else "")
        one("#pointer").toggleAttribute("hidden", not is_first)  # it would cover a mark

    def _centre(self, cell: int) -> None:
        self._stage.field.place_cursor(cell)
        self._stage.view.scroll_to(cell, centred=True)

    def _bring_into_view(self) -> None:
        """`scrollIntoView` would scroll an embedding page too."""
        scroller = one("#panel-text")
        frame, card = scroller.getBoundingClientRect(), self._card.getBoundingClientRect()
        scroller.scrollBy(0, min(card.top - frame.top, max(0, card.bottom - frame.bottom)))

    def _zoom(self, trying: bool) -> None:
        """A whole Expert field fits a phone only with cells too small to tap."""
        view = self._stage.view
        if trying and not self._zoomed and view.is_touch and view.layout.cell < _FINGER_CELL - 8:
            self._zoomed = True
            view.zoom(_FINGER_CELL / view.layout.cell)
        elif self._zoomed and not trying:
            self._zoomed = False
            view.follow_options()
