"""Counts a game's figures, and shows them in the panel."""

from ...app.i18n import hundredths
from ...engine.game import LOST
from ...engine.metrics import count_figures
from ..dom import attribute, every
from ..tasks import Once, in_slices, sleep

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app.session import Session
    from ..page import Page

_VERDICT_FIRST_MS = 100  # counting would hold up the verdict on a loss


class Figures:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._latest: tuple[Session, Once] | None = None

    async def of(self, session: "Session") -> dict[str, float]:
        """Counted once, for the history and the panel both: it replays the whole game."""
        if self._latest is None or self._latest[0] is not session:
            self._latest = session, Once(lambda: _count(session))
        return dict(await self._latest[1]())

    def show(self, measured: dict[str, float], ms: int) -> None:
        for element in every("[data-metric]"):
            name = attribute(element, "data-metric")
            value = measured[name]
            element.setAttribute("data-value", str(value))
            if name == "seconds":
                element.textContent = hundredths(ms)
            else:
                is_rate = name in ("bbbv_per_second", "ioe")
                element.textContent = "%.2f" % value if is_rate else str(value)
        self._page.stage.show_part("figures")


async def _count(session: "Session") -> object:
    if session.game.status == LOST:
        await sleep(_VERDICT_FIRST_MS)
    return await in_slices(count_figures(session.record()))
