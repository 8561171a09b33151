"""The panel beside a finished game: its figures, and what to do next."""

from ..shell.dom import one, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app.session import Session
    from ..board.figures import Figures
    from ..board.stage import Stage


async def show_aftermath(session: "Session", stage: "Stage", figures: "Figures") -> None:
    show(one("[data-action=take-back]"), not session.won)
    figures.show(await figures.of(session.id, session.record, session.won), session.clock.ms)
    stage.show_part("next")
