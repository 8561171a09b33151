"""The scene that shows a position from another game."""

from ...app.positions import from_parameters
from ..board.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app.signal import Signal
    from ...app.solving import Solver
    from ...engine.game import Game
    from ..board.ahead import Ahead
    from ..board.stage import Stage
    from ..shell.waiting import Waiting
    from .chances import Overlay
    from .coach import Coach


class Analysis(Scene):
    screen = "analysis"
    tall_panel = True

    def __init__(
        self,
        stage: "Stage",
        solver: "Solver",
        coach: "Coach",
        overlay: "Overlay",
        waiting: "Waiting",
        ahead: "Ahead",
        progressed: "Signal[[float]]",
    ) -> None:
        self._stage = stage
        self._solver = solver
        self._coach = coach
        self._overlay = overlay
        self._ahead = ahead
        self._wait = waiting("working")  # the panel's own bar is not on show yet
        progressed.connect(self._wait.report)

    async def open_address(self, parameters: dict[str, str]) -> None:
        await self.open(from_parameters(parameters))

    async def open(self, game: "Game") -> None:
        """An impossible position raises before anything on the page changes."""
        with self._wait:
            await self._solver.probabilities(game, None)
            await self._ahead.prepare(game.grid)
        self._stage.mount(self, game, game.status)
        self._stage.label([["analysis", {}]])
        self._stage.panel.show("analysis")
        self._overlay.toggle()

    def tools(self, status: str) -> list[str]:
        return ["hint", "probabilities", "help"]

    def act(self, intent: str, cell: int, began: float) -> None:
        self._coach.explain(cell, self._stage.field.game.flagged())
