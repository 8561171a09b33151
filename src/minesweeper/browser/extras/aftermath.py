"""The panel beside a finished game: its figures, the verdict on a loss, and what to do next."""

from ...engine.game import EXPLODED, FLAG_WRONG
from ...engine.moves import CHORD
from ..dom import one, show
from ..tasks import rest, start
from .coach import position_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app.session import Session
    from ..page import Page


class Aftermath:
    def __init__(self, page: "Page") -> None:
        self._page = page
        page.on("board", self._clear_verdict)

    async def show(self, session: "Session") -> None:
        page, figures = self._page, self._page.features["figures"]
        if not session.won:
            start(self._judge(session))
        show(one("[data-action=take-back]"), not session.won)
        await rest()
        measured = await figures.of(session)
        if page.play.session is session:
            figures.show(measured, session.clock.ms)
            page.stage.show_part("next")

    async def _judge(self, session: "Session") -> None:
        page, game = self._page, session.game
        _, kind, cell = game.moves[-1]
        around = game.grid.around(cell) if kind == CHORD else []
        request = position_of(session.before_last_move())
        request["cells"] = [near for near in around + [cell] if game.cells[near] == EXPLODED]
        request["chord"] = cell if kind == CHORD else None
        request["wrong_flags"] = [near for near in around if game.cells[near] == FLAG_WRONG]
        answer = await page.features["jobs"].run("verdict", "verdict", request)
        if answer:
            verdict, step = one("#verdict"), answer["step"]
            if answer["verdict"]:
                verdict.setAttribute("data-verdict", answer["verdict"])
            page.text.say_all(verdict, step["text"])
            page.stage.show_part("verdict")
            page.stage.show_part("next")
            # Its own live region, so that it follows the ending's announcement.
            spoken = step["text"] + page.features["coach"].mark(step)
            one("#verdict-spoken").textContent = page.words.paragraph(spoken)

    def _clear_verdict(self) -> None:
        one("#verdict").removeAttribute("data-verdict")
        one("#verdict-spoken").textContent = ""
        self._page.text.say_all(one("#verdict"), [])
