"""The 50/50 that no number or count can ever settle."""

from .odds import Odds, given_safe
from .work import Work

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .work import Task


def fifty_fifty(odds: Odds, cells: list[int], work: Work, limit: int) -> "Task[list[int] | None]":
    """Both halves of the unavoidable 50/50 that has all these cells in one half.

    Empty if there is none, and None if it is too hard to tell. `odds` must be exact.
    """
    if any(odds.chances[cell] != 0.5 for cell in cells):
        return []
    after = yield from given_safe(odds, cells, work, limit)
    if after is None:
        return []
    if not after.exact:
        return None
    # An even cell that is settled in one half of the layouts is settled the other way in the rest.
    even = yield from odds.having(0.5, (yield from odds.position.unknown_cells(work)), work)
    ours = yield from after.having(0.0, even, work)
    theirs = yield from after.having(1.0, even, work)
    if 2 * after.layouts != odds.layouts or len(ours) != len(theirs):
        return []
    both = ours + theirs
    tilt = [0] * len(odds.chances)  # how many more of our half a cell touches than of theirs
    touched = []
    for half, weight in ((ours, 1), (theirs, -1)):
        for cell in half:
            for near in odds.position.grid.around(cell):
                tilt[near] += weight
                touched.append(near)
            if work.add(20):
                yield
    for cell in both:
        tilt[cell] = 0
    return [] if any(tilt[cell] and odds.chances[cell] != 1 for cell in touched) else both
