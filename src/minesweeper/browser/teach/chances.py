"""Shows each covered cell's chance of a mine, and keeps it up to date."""

from ...app.chances import grouped
from ..shell.dom import one
from ..shell.tasks import rest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app.solving import Solver
    from ...solver.shapes import Chances
    from ..board.stage import Stage
    from ..shell.text import Text

_ATTRIBUTES = ("data-probability", "data-percent", "data-risk")


class Overlay:
    def __init__(self, stage: "Stage", text: "Text", solver: "Solver") -> None:
        self._stage = stage
        self._field = stage.field
        self._text = text
        self._solver = solver
        self._on = False
        self._work = stage.position.inner()
        stage.position.ended.connect(self._refresh)
        stage.lifetime.ended.connect(self._switch_off)

    def toggle(self) -> None:
        scene = self._stage.scene
        if self._on:
            self._switch_off()
        elif scene and scene.allows_help():
            self._on = True
            one("[data-action=probabilities]").setAttribute("aria-pressed", "true")
            self._refresh()
        self._text.announce(self._text.words("overlay.on" if self._on else "overlay.off"))

    def _switch_off(self) -> None:
        self._refresh()
        self._work.end()
        self._on = False
        one("[data-action=probabilities]").setAttribute("aria-pressed", "false")

    def _refresh(self) -> None:
        if self._on:
            self._show({"exact": True, "chances": []})
            if not self._field.game.over:
                self._work.spawn(self._compute())

    async def _compute(self) -> None:
        scene = self._stage.scene
        assert scene is not None
        spared = scene.spared_cells()
        if spared:
            answer: Chances = {"exact": True, "chances": [(cell, 0) for cell in spared]}
        else:
            answer = await self._solver.probabilities(self._field.game)
            await rest()
        scene.note_help()
        self._show(answer)

    def _show(self, answer: "Chances") -> None:
        groups = grouped(answer["chances"])
        cells = [cell for _, group in groups for cell in group]
        for index, name in enumerate(_ATTRIBUTES):
            self._field.mark(
                name, cells, [str(look[index]) for look, group in groups for _ in group]
            )
        self._field.annotate("chance", [(look[3], group) for look, group in groups])
        self._stage.show_part("too-hard", not answer["exact"])
