"""A move as the judge needs it: the cells it acted on, and what came of it."""

from ...engine.game import FLAG, READY, Game
from ...engine.moves import CHORD, SET_FLAG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    from ..count.odds import Odds

    JudgementName = Literal[
        "safe",
        "provable-mine",
        "unavoidable-guess",
        "needless-guess",
        "worse-guess",
        "best-guess",
        "wrong-flag",
    ]


class Turn:
    """`at` is the cell that was clicked, and `cells` those that it opened or flagged.

    `lost` and `wrong_flags` come from the layout. They change the words, never the judgement.
    """

    def __init__(self, at: int, cells: list[int], lost: bool) -> None:
        self.at = at
        self.cells = cells
        self.lost = lost
        self.flagging = False
        self.rule = ""  # for guesses: `fair`, `strict`, or none
        self.trusted_flags: list[int] = []  # those around a chord
        self.wrong_flags: list[int] = []

    def evidence(self, odds: "Odds", name: "JudgementName | None") -> list[int]:
        """The cells whose proof shows the move to be right or wrong."""
        chances, cells = odds.chances, []
        if name == "provable-mine":
            cells = [cell for cell in self.cells if chances[cell] == 1]
            cells = cells or [flag for flag in self.trusted_flags if not chances[flag]]
        elif name in ("safe", "wrong-flag"):
            cells = [cell for cell in self.cells if not chances[cell]]
        return [cell for cell in cells if cell != odds.position.start]


def turn_of(game: Game, kind: int, cell: int) -> Turn | None:
    """A move that is about to be made; None unless it opens a cell or plants a wrong flag."""
    assert game.board
    is_mine = game.board.is_mine
    # Before the first click the mines may not even be laid, so no flag is wrong yet.
    if kind == SET_FLAG and game.status != READY and game.can_open(cell) and not is_mine[cell]:
        turn = Turn(cell, [cell], False)
        turn.flagging, turn.wrong_flags = True, [cell]
        return turn
    cells = game.targets(kind, cell)
    if not cells:
        return None
    turn = Turn(cell, cells, any(is_mine[target] for target in cells))
    if kind == CHORD:
        around = game.grid.around(cell)
        turn.trusted_flags = [near for near in around if game.cells[near] == FLAG]
        turn.wrong_flags = [flag for flag in turn.trusted_flags if not is_mine[flag]]
    return turn


def is_free_first_click(game: Game, turn: Turn, start: int | None) -> bool:
    """The marked start or, with none marked, any first click that the game let through."""
    return game.status == READY and (not turn.lost if start is None else turn.at == start)
