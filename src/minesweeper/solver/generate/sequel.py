"""Where play might next get stuck, once a puzzle's safe cells are open."""

from ...engine.board import Board
from ...engine.rng import Rng
from ..basics.budget import Budget
from ..count.odds import LIMIT, Odds
from ..count.redraw import Layouts
from .logic_player import PAIR, Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.slices import Task

_TRIES = 12
_FEWEST_UNKNOWN = 6


def sequels(odds: Odds, rng: Rng, work: Budget) -> "Task[list[list[str]]]":
    """Views that easy steps end in, on some of the layouts that fit."""
    position, grid = odds.position, odds.position.grid
    layouts = Layouts(position, [], [])
    yield from layouts.count(work, LIMIT)
    views: list[list[str]] = []
    for _ in range(_TRIES):
        is_mine = yield from layouts.draw(rng, work)
        board = Board(grid, [cell for cell, mine in enumerate(is_mine) if mine])
        player = Player(grid, position.mines, board.numbers, work, LIMIT)
        player.position = position.copy()
        player.position.mark(odds.safe, [])
        if not (yield from player.advance(PAIR)) and player.position.unknown >= _FEWEST_UNKNOWN:
            view = player.position.view()
            views += [] if view in views else [view]
    return views
