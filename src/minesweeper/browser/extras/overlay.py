"""Shows each covered cell's chance of a mine, and keeps it up to date."""

from ...app.i18n import percent
from ...engine.game import READY
from ..dom import one
from ..tasks import in_slices, spawn
from .coach import position_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ...app.ports import Data
    from ..page import Page

_ATTRIBUTES = ("data-probability", "data-percent", "data-risk")
_LEAST_SHOWN = 1e-12


class Overlay:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._field = page.stage.field
        self._on = False
        self._version = 0
        page.on("board", lambda: self._switch(False))
        page.on("position", self._refresh)

    def toggle(self) -> None:
        scene = self._page.stage.scene
        if self._on or (scene and scene.assist()):
            self._switch(not self._on)
            self._page.text.announce(self._page.words("overlay.on" if self._on else "overlay.off"))

    def _switch(self, on: bool) -> None:
        if on != self._on:
            self._clear()
            self._on = on
            one("[data-action=probabilities]").setAttribute("aria-pressed", str(on).lower())
            self._refresh()

    def _clear(self) -> None:
        self._version += 1
        self._page.features["jobs"].cancel("overlay")
        for name in _ATTRIBUTES:
            self._field.mark(name, [])
        self._field.annotate("chance", {})
        self._page.stage.show_part("too-hard", False)

    def _refresh(self) -> None:
        if self._on:
            self._clear()
            if not self._field.game.over:
                spawn(self._compute(self._version))

    async def _compute(self, version: int) -> None:
        game = self._field.game
        if version != self._version:
            return
        if game.board is None and game.status == READY:
            # The mines are not laid yet, and will spare the first cell, whichever that may be.
            session = self._page.play.session
            start = session.setup.start if session else None
            cells = range(game.grid.size) if start is None else [start]
            answer = {"exact": True, "chances": [[cell, 0] for cell in cells]}
        else:
            answer = await self._page.features["jobs"].run(
                "overlay", "probabilities", position_of(game)
            )
        if answer:
            await in_slices(self._show(answer, version))

    def _show(self, answer: "Data", version: int) -> "Generator[None, None, None]":
        cells = [cell for cell, _ in answer["chances"]]
        # Most cells share one chance, so each distinct one is put into words once.
        looks = {chance: self._look(chance) for chance in {pair[1] for pair in answer["chances"]}}
        common = _most_common([pair[1] for pair in answer["chances"]])
        if common not in (0, 1):
            # Kept plain, so that the cells beside numbers stand out.
            looks[common] = (looks[common][0], looks[common][1], "common", looks[common][3])
        chosen = [looks[chance] for _, chance in answer["chances"]]
        yield
        if version == self._version:
            for index, name in enumerate(_ATTRIBUTES):
                self._field.mark(name, cells, [look[index] for look in chosen])
            self._field.annotate("chance", {cell: look[3] for cell, look in zip(cells, chosen)})
            self._page.stage.show_part("too-hard", not answer["exact"])

    def _look(self, chance: float) -> tuple[str, str, str, str]:
        words, shown = self._page.words, percent(chance)
        if chance in (0, 1):
            role = "mine" if chance else "safe"
            return "%.12f" % chance, "✕" if chance else "✓", role, words("overlay." + role)
        exact = "%.12f" % min(1 - _LEAST_SHOWN, max(_LEAST_SHOWN, chance))
        risk = "low" if chance < 0.15 else "middle" if chance < 0.45 else "high"
        return exact, shown, risk, words("overlay.chance", percent=shown)


def _most_common(chances: list[float]) -> float:
    """The chance that many cells share, as those far from any number do; otherwise 0."""
    for chance in set(chances):
        if 0 < chance < 1 and chances.count(chance) > max(12, len(chances) // 3):
            return chance
    return 0
