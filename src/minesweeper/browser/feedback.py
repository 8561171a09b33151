"""Tells of each move once: to a screen reader, and in sound if that is on."""

from ..engine.game import COVERED
from ..engine.moves import CHORD, NO_MARK, OPEN, SET_FLAG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.game import Game
    from .page import Page


class Feedback:
    def __init__(self, page: "Page") -> None:
        self._page = page

    def move(self, game: "Game", kind: int, cell: int, changed: list[int]) -> None:
        page, state = self._page, game.cells[cell]
        if kind in (OPEN, CHORD) and changed:
            state_name = page.stage.field.state_name(changed[0])
            text = page.words("say.opened", n=len(changed), state=state_name)
            self._sound("spread" if len(changed) > 8 else "open")
        elif changed:
            left = game.mine_count - game.flags
            text = page.words("say.mark_%d" % kind, n=left)
            self._sound("flag" if kind == SET_FLAG else "unflag")
        elif kind == CHORD and state < COVERED and not game.is_satisfied(cell):
            text = page.words("say.unsatisfied", n=state)
        elif kind == NO_MARK and state >= COVERED:
            text = page.words("say.no_flags")
        else:
            text = page.words("say.nothing", state=page.stage.field.state_name(cell))
        page.text.announce(text)

    def ending(self, won: bool, message: list[object]) -> None:
        self._page.text.announce(self._page.words.paragraph(message))
        self._sound("win" if won else "lose")

    def _sound(self, name: str) -> None:
        if self._page.settings["sounds"]:
            self._page.use("sounds", "play", name, anywhere=True)
