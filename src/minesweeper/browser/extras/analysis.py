"""The scene that shows a position from another game."""

from ...app.parameters import refusal
from ...app.setup import whole_number
from ...engine.errors import InputError
from ...engine.game import FLAG, PLAYING, Game
from ...engine.grid import grid_of
from ...formats.files import read_text
from ...formats.position import Position
from ..dom import one
from ..scene import Scene
from .coach import position_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..page import Page


class Analysis(Scene):
    screen = "analysis"

    def __init__(self, page: "Page") -> None:
        self._page = page

    async def open_address(self, parameters: dict[str, str]) -> None:
        try:
            position = read_text(parameters["position"])
            if not isinstance(position, Position):
                raise InputError("analysis.layout")
        except InputError as error:
            raise refusal("position", error)
        try:
            mines = mine_count(position, parameters.get("mines", ""))
        except InputError as error:
            raise refusal("mines", error)
        await self.open(position, mines)

    async def open(self, position: Position, mines: int) -> None:
        """An impossible position raises before anything on the page changes."""
        page = self._page
        game = Game(grid_of(position.view), mines)
        game.status = PLAYING
        for cell, character in enumerate("".join(position.view)):
            if character != "?":
                game.cells[cell] = int(character)
        for cell in position.flags:
            game.cells[cell] = FLAG
        game.flags = len(position.flags)
        if await page.features["jobs"].run("check", "probabilities", position_of(game)):
            page.stage.mount(self, game, PLAYING)
            page.text.say(one("#board-label"), "analysis")
            page.stage.show_part("analysis")
            page.features["overlay"].toggle()

    def act(self, intent: str, cell: int, began: float) -> None:
        self._page.use("coach", "explain", cell, self._page.stage.field.game.flagged())


def mine_count(position: Position, typed: str) -> int:
    if position.mines is not None and not typed.strip():
        return position.mines
    return whole_number("mines", typed, 1, len(position.view) * len(position.view[0]) - 1)
