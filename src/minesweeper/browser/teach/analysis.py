"""The scene that shows a position from another game."""

from ...app.display.steps import clash_step
from ...app.editor.positions import clashing_numbers, from_parameters, place_of
from ...engine.errors import InputError
from ..board.scene import Scene
from ..shell.dom import one, show
from ..shell.location import keep_place

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...engine.game import Game
    from ..board.core import Core
    from ..board.parts import SharedParts
    from .chances import Overlay
    from .hints import Hints


class Analysis(Scene):
    screen = "analysis"
    tall_panel = True

    def __init__(
        self, core: "Core", shared: "SharedParts", hints: "Hints", overlay: "Overlay"
    ) -> None:
        self._stage = core.stage
        self._marks = shared.marks
        self._text = core.text
        self._solver = shared.solver
        self._actions = core.actions
        self._hints = hints
        self._overlay = overlay
        self._clash: InputError | None = None
        core.stage.lifetime.ended.connect(lambda: show(one("[data-action=see-clash]"), False))
        self._ahead = shared.ahead
        self._wait = shared.waiting("working")  # the panel's own bar is not on show yet
        shared.jobs.progressed.connect(self._wait.report)

    async def open_address(self, parameters: dict[str, str]) -> None:
        """Like any bad parameter, an impossible position leaves the start screen on show."""
        game = from_parameters(parameters)
        clash = await self._check(game)
        if clash:
            self._offer_clash(game, clash)
            raise clash
        self._show(game)

    async def open(self, game: "Game") -> None:
        clash = await self._check(game)
        if clash:
            self._show_clash(game, clash)
        else:
            self._show(game)

    async def _check(self, game: "Game") -> InputError | None:
        """Numbers that clash can be shown. Any other fault raises before the page changes."""
        clash = None
        with self._wait:
            try:
                await self._solver.probabilities(game, None)
            except InputError as error:
                if not clashing_numbers(error):
                    raise
                clash = error
            await self._ahead.prepare(game.grid)
        return clash

    def tools(self, status: str) -> list[str]:
        return ["help"] if self._clash else ["hint", "probabilities", "help"]

    def act(self, intent: str, cell: int, began: float) -> None:
        if not self._clash:
            self._hints.explain(cell, self._stage.field.game.flagged())

    def ask_for_help(self, give: "Callable[[], None]") -> None:
        if not self._clash:
            give()

    def bookmark(self) -> "Callable[[], object]":
        game, clash = self._stage.field.game, self._clash
        return lambda: self._show_clash(game, clash) if clash else self._show(game)

    def _mount(self, game: "Game", clash: InputError | None) -> None:
        self._clash = clash
        self._stage.mount(self, game, game.status)
        keep_place(place_of(game, is_editing=False))
        self._stage.label([["analysis", {}]])

    def _show(self, game: "Game") -> None:
        self._mount(game, None)
        self._stage.panel.show("analysis")
        self._overlay.toggle()

    def _offer_clash(self, game: "Game", error: InputError) -> None:
        one("#pasted").value = "\n".join(game.view())
        one("#pasted-mines").value = str(game.mine_count)
        self._actions.add({"see-clash": lambda: self._show_clash(game, error)})
        show(one("[data-action=see-clash]"))

    def _show_clash(self, game: "Game", error: InputError) -> None:
        self._mount(game, error)
        step = clash_step(clashing_numbers(error))
        self._text.say_all(one("#clash"), step["text"])
        self._stage.panel.show("clash")
        self._text.announce(self._marks.show(step))
