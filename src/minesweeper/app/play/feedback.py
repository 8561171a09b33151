"""Tells of each move and ending once: to a screen reader, and in sound."""

from ...engine.game import COVERED
from ...engine.moves import CHORD, NO_MARK, OPEN, SET_FLAG
from ..display.cell_labels import STATES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..game.session import Session
    from ..runtime.i18n import Words
    from .ending import Ending
    from .table import Table


class Feedback:
    def __init__(
        self,
        table: "Table",
        words: "Words",
        say: "Callable[[str], None]",
        sound: "Callable[[str, int], None]",  # a name, and how many cells changed
    ) -> None:
        self._words = words
        self._say = say
        self._sound = sound
        table.moved.connect(self._on_move)

    def _on_move(self, session: "Session", kind: int, cell: int, changed: list[int]) -> None:
        game, words = session.game, self._words
        state = game.cells[cell]
        if game.over:
            return
        if kind in (OPEN, CHORD) and changed:
            text = words("say.opened", n=len(changed), state=self._name(game.cells[changed[0]]))
            self._sound("open", len(changed))
        elif changed:
            text = words("say.mark_%d" % kind, n=game.mine_count - game.flags)
            self._sound("flag" if kind == SET_FLAG else "unflag", 1)
        elif kind == CHORD and state < COVERED and not game.is_satisfied(cell):
            text = words("say.unsatisfied", n=state)
            self._sound("refuse", 0)
        elif kind == NO_MARK and state >= COVERED:
            text = words("say.no_flags")
        else:
            text = words("say.nothing", state=self._name(state))
        self._say(text)

    def tell_ending(self, ending: "Ending") -> None:
        self._say(self._words.paragraph(ending.message()))
        self._sound("win" if ending.session.won else "lose", 0)

    def _name(self, state: int) -> str:
        return self._words.table.get("cell." + STATES[state], STATES[state])
