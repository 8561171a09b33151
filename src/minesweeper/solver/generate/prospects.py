"""Which requests for a no-guess board are worth a long search, and what to ask for instead.

The bounds are measured, not proved, so a request beyond them still gets a short search.
"""

from ...engine.grid import Grid
from ..basics.sentences import say
from .harden import late_steps_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..basics.sentences import Sentence

# By grade, the least that is needed: cells across, mines, and mines in a hundred cells.
_LEAST = {"pair": (3, 3, 0.5), "deep": (3, 2, 2), "evil": (4, 6, 5)}
_FEWEST_EVIL_CELLS = 25
_LATE_ACROSS, _LATE_SPARSEST, _LATE_DENSEST = 5, 8, 42  # where hard steps must also come late
_TINY = 16  # cells; a short search meets all the layouts that there are
_HUGE = 7500  # cells; half full of mines, their repairs never end
_ROOMY = 9  # cells across, from which every grade is found
_USUAL_PERCENT = 20


def is_promising(grid: Grid, mines: int, grade: str | None) -> bool:
    across, fewest, sparsest = _LEAST.get(grade or "", (1, 1, 0))
    percent = 100 * mines / grid.size
    if min(grid.rows, grid.cols) < across or mines < fewest or percent < sparsest:
        return False
    if grade == "evil" and (percent > 50 or grid.size < _FEWEST_EVIL_CELLS):
        return False
    if late_steps_for(grade, mines):
        is_wide = min(grid.rows, grid.cols) >= _LATE_ACROSS
        return is_wide and _LATE_SPARSEST <= percent <= _LATE_DENSEST
    is_clogged = grid.size >= _HUGE and 50 <= percent < 98  # beyond that, little is left to open
    return grid.size > _TINY and not is_clogged


def advice(grid: Grid, mines: int) -> "Sentence":
    """A sentence that names the nearest board on which every grade is found."""
    rows, cols = max(grid.rows, _ROOMY), max(grid.cols, _ROOMY)
    usual = rows * cols * _USUAL_PERCENT // 100
    if rows * cols != grid.size:
        return say("solver.try_size", rows=rows, cols=cols, n=usual)
    return say("solver.try_again") if usual == mines else say("solver.try_mines", n=usual)
