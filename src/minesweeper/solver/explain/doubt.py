"""Why a cell cannot be proved: its chance, and a layout for each thing that it could be."""

from ..basics.budget import Budget, in_order
from ..basics.sentences import say
from ..count.odds import Odds
from ..count.redraw import layout_with
from .steps import step
from .words import percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.slices import Task
    from .steps import Step


def doubt_steps(odds: Odds, cell: int, flags: list[int], work: Budget) -> "Task[list[Step]]":
    """`odds` are exact. A flag that a layout has no mine for is drawn as safe in it."""
    position, chances = odds.position, odds.chances
    numbers = position.numbers_around(cell)
    text = [say("doubt.chance", chance=percent(chances[cell]))]
    steps = [step(text, reason=numbers, focus=[cell])]
    for is_mine in (True, False):
        layout = yield from layout_with(position, cell, work, is_mine)
        if layout is None:
            return steps[:1]
        text = [say("doubt.as_mine" if is_mine else "doubt.as_safe")]
        clear = in_order(list(set(flags + [cell]).difference(layout)))
        supposed = [(at, "mine") for at in layout] + [(at, "safe") for at in clear]
        yield
        steps.append(step(text, focus=[cell]))
        steps[-1]["drawing"] = {"supposed": supposed, "origin": [cell]}
    return steps
