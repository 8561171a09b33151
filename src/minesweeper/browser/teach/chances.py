"""Shows each covered cell's chance of a mine, and keeps it up to date."""

from ...app.display.chances import ATTRIBUTES, look_of, notes_on, words_for
from ...app.runtime.i18n import percent
from ..shell.dom import one, set_aria
from ..shell.tasks import rest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app.runtime.i18n import Sentence
    from ...solver.count.chances import Chances
    from ..board.core import Core
    from ..board.parts import SharedParts

_BATCH = 400


class Overlay:
    def __init__(self, core: "Core", shared: "SharedParts") -> None:
        self._stage = core.stage
        self._field = core.stage.field
        self._text = core.text
        self._solver = shared.solver
        self._on = False
        self._view: list[str] = []  # the one that is shown or being counted
        self._work = core.stage.lifetime.inner()
        core.stage.position.ended.connect(self._refresh)
        core.stage.lifetime.ended.connect(self._switch_off)
        core.actions.cancelled.connect(lambda: self._switch_off() if self._work.busy else None)

    def toggle(self) -> None:
        scene = self._stage.scene
        if self._on:
            self._switch_off()
            self._text.announce(self._text.words("overlay.off"))
        elif scene and "probabilities" in scene.tools(self._stage.status):
            scene.ask_for_help(self._switch_on)

    def _switch_on(self) -> None:
        self._on = True
        set_aria(one("[data-action=probabilities]"), "pressed", True)
        self._text.announce(self._text.words("overlay.on"))
        self._refresh()

    def _switch_off(self) -> None:
        if self._on:
            self._on = False
            self._clear()
            set_aria(one("[data-action=probabilities]"), "pressed", False)

    def _refresh(self) -> None:
        """A flag proves nothing, so it changes no chance."""
        game = self._field.game
        if self._on and (game.over or game.view() != self._view):
            self._clear()
            if not game.over:
                self._view = game.view()
                self._work.spawn(self._compute())

    def _clear(self) -> None:
        self._work.end()
        if self._view:  # clearing goes through every cell
            self._view = []
            self.erase()
        self._stage.panel.show("chances", False)

    def erase(self) -> None:
        self._field.write_covered(dict.fromkeys(ATTRIBUTES))
        self._field.annotate("chance", [])

    async def _compute(self) -> None:
        scene, game = self._stage.scene, self._field.game
        assert scene is not None
        start, key = scene.marked_start(), ""
        if scene.is_unlaid:
            answer: Chances = {"exact": True, "chances": [] if start is None else [(start, 0)]}
            key = "overlay.unlaid"
        else:
            answer = await self._solver.probabilities(game, start)
            key = "" if answer["exact"] else "overlay.too_hard"
            scene.note_help()
        await self.draw(answer, key, "" if key else scene.rule)

    async def draw(self, answer: "Chances", key: str, rule: str = "") -> None:
        """`key` names a note to show in place of the legend. `rule` is the one for guesses."""
        field, outside = self._field, answer.get("outside")
        if outside is not None:
            key, (exact, _, risk) = "overlay.outside", look_of(outside)
            tint = risk if outside in (0, 1) else None
            field.write_covered({"data-probability": exact, "data-risk": tint})
        chances = answer["chances"]
        for first in range(0, len(chances), _BATCH):
            if first:
                await rest()
            batch = chances[first : first + _BATCH]
            looks = zip(*[look_of(chance) for _, chance in batch])
            field.write([cell for cell, _ in batch], dict(zip(ATTRIBUTES, looks)))
        note: list[Sentence] = [[key or "overlay.legend", {"percent": percent(outside or 0)}]]
        self._text.say_all(
            one("#chances-note"), note + ([["rule.chances_" + rule, {}]] if rule else [])
        )
        self._stage.panel.show("chances")
        await rest()
        field.annotate("chance", notes_on(chances), None if outside is None else words_for(outside))
