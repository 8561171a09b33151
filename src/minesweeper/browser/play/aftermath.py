"""The panel beside a finished game: how it went, what to do next, and its figures."""

from ..shell.dom import one, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app.ending import Ending
    from ..board.figures import Figures
    from ..board.stage import Stage
    from ..shell.text import Text


async def show_aftermath(
    ending: "Ending", stage: "Stage", text: "Text", figures: "Figures"
) -> None:
    session, message = ending.session, ending.message()
    text.say_all(one("#outcome"), message[:1])
    text.say_all(one("#outcome-more"), message[1:])
    show(one("[data-action=take-back]"), not session.won)
    stage.panel.show("ending")
    stage.panel.rewind()
    if not session.won:
        stage.view.reveal([session.game.moves[-1][2]])
    figures.show(await figures.of(session.id, session.record, session.won), session.clock.ms)
