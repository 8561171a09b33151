"""Counts a game's figures, and shows them in the panel."""

from ...app.i18n import hundredths
from ...engine.metrics import count_figures
from ..shell.dom import attribute, every, listen, one
from ..shell.tasks import Once, in_slices, sleep

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...app.settings import Settings
    from ...engine.record import Record
    from .stage import Stage

_VERDICT_FIRST_MS = 100  # counting would hold up the verdict on a loss


class Figures:
    def __init__(self, stage: "Stage", settings: "Settings") -> None:
        self._stage = stage
        self._settings = settings
        self._fold = one("[data-part=figures]")
        listen(self._fold, "toggle", self._on_toggle)
        self._latest: tuple[str, Once[dict[str, float]]] | None = None

    async def of(self, game_id: str, record: "Callable[[], Record]", won: bool) -> dict[str, float]:
        """Counted once, for the history and the panel both: it replays the whole game."""

        async def count() -> dict[str, float]:
            await sleep(0 if won else _VERDICT_FIRST_MS)
            return await in_slices(count_figures(record()))

        if self._latest is None or self._latest[0] != game_id:
            self._latest = game_id, Once(count)
        return await self._latest[1]()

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
        self._fold.open = self._settings["figures"]
        self._stage.panel.show("figures")

    def _on_toggle(self, event: object) -> None:
        if self._fold.open != self._settings["figures"]:
            self._settings["figures"] = bool(self._fold.open)
            one("#panel-text").scrollTop = self._fold.offsetTop - one("#panel-text").offsetTop
