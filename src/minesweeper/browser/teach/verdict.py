"""Says in a sentence why a game was lost, and proves it when asked."""

from ...app.display.chances import exactly
from ...app.display.changed_cells import differences
from ...app.display.step_marks import legend_of
from ...app.display.steps import step_of
from ...app.play.fatal_move import fatal_move
from ...app.review.walkthrough import Walkthrough
from ...app.runtime.signal import Signal
from ..shell.dom import one, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app.game.session import Session
    from ...app.play.ending import Ending
    from ...engine.game import Game
    from ..board.core import Core
    from ..board.parts import SharedParts


class Verdict:
    _session: "Session"

    def __init__(self, core: "Core", shared: "SharedParts") -> None:
        self._stage = core.stage
        self._marks = shared.marks
        self._text = core.text
        self._solver = shared.solver
        self._words, self._show_why = one("#verdict"), one("[data-action=show-why]")
        self._headline = step_of([])
        self._walk: Walkthrough | None = None
        self._judging, self._proving = core.stage.lifetime.inner(), core.stage.lifetime.inner()
        self.given: Signal[[Session, str | None]] = Signal()
        core.stage.lifetime.ended.connect(self._clear)
        core.stage.panel.folding.connect(self._leave_proof)
        core.actions.cancelled.connect(self._judging.end)
        core.actions.cancelled.connect(self._proving.end)
        core.actions.add(
            {
                "show-why": lambda: self._proving.restart(self._prove()),
                "previous-why": lambda: self._turn(-1),
                "next-why": lambda: self._turn(1),
            }
        )

    def give(self, ending: "Ending") -> None:
        self._judging.restart(self._judge(ending))

    async def _judge(self, ending: "Ending") -> None:
        self._session = ending.session
        answer = await self._solver.verdict(fatal_move(ending.session))
        if answer["verdict"]:
            self._words.setAttribute("data-verdict", answer["verdict"])
        if answer["risk"] is not None:
            self._words.setAttribute("data-risk", exactly(answer["risk"]))
        whole = answer["step"]
        self._headline = step_of(whole["text"][:1], played=whole["played"], wrong=whole["wrong"])
        show(self._show_why, len(whole["text"]) > 1)
        self.given.emit(ending.session, answer["verdict"])
        # Its own live region, so that it follows the ending's announcement.
        one("#verdict-spoken").textContent = self._show_headline()

    async def _prove(self) -> None:
        session = self._session
        before = session.before_last_move()
        if self._walk is None:
            move = len(session.game.moves) - 1
            self._walk = Walkthrough(await self._solver.moment(session.record(), move, before))
        self._paint(before)  # the mines that the loss has laid bare are what is to be proved
        self._turn(1)
        self._stage.focus(one("[data-action=next-why]"))

    def _turn(self, by: int) -> None:
        """Either end of the proof leads back to the sentence."""
        walk, stage, text = self._walk, self._stage, self._text
        if walk is None:
            return
        stage.guard.renew()
        count = len(walk.steps)
        walk.turn(by if walk.number + by <= count else -count)
        if walk.number == 1:
            self._paint(self._session.game)
            text.announce(self._show_headline())
            stage.focus(self._show_why)
            return
        text.say_all(self._words, walk.step["text"])
        place = [["review.step", {"at": walk.number - 1, "count": count - 1}]]
        text.say_all(one("#why-step"), place if count > 2 else [])
        text.say(one("[data-action=next-why]"), "coach.next" if walk.number < count else "why.done")
        self._words.parentElement.setAttribute("data-legend", " ".join(legend_of(walk.step)))
        stage.panel.show("why")
        stage.panel.rewind()
        text.announce(self._marks.show(walk.step))

    def _leave_proof(self) -> None:
        """Without its words, a field with its mines covered again looks like a game in play."""
        self._proving.end()
        if self._walk and self._walk.number > 1:
            self._turn(-self._walk.number)

    def _show_headline(self) -> str:
        self._text.say_all(self._words, self._headline["text"])
        self._words.parentElement.removeAttribute("data-legend")
        self._stage.panel.show("why", False)
        self._stage.panel.show("verdict")
        return self._marks.show(self._headline, with_move=True)

    def _paint(self, game: "Game") -> None:
        field = self._stage.field
        changed = differences(field.game.cells, game.cells, game.grid.cols)
        field.game = game
        field.paint(changed)

    def _clear(self) -> None:
        self._walk = None
        self._words.removeAttribute("data-verdict")
        self._words.removeAttribute("data-risk")
        show(self._show_why, False)
        one("#verdict-spoken").textContent = ""
        self._text.say_all(self._words, [])
