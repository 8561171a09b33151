"""Every covered cell's chance, in the form that the page takes."""

from .odds import UNLISTED, view_odds
from .work import Work, batches

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from .shapes import Chances, Part
    from .work import Task

_BRIEF = 20_000  # work that is over before a progress bar could be seen


def chances(
    view: list[str], mines: int, start: int | None, share_outside: bool
) -> "Generator[Part | None, None, Chances]":
    work, told = Work(), 0
    task = _chances(view, mines, start, share_outside, work)
    while True:
        try:
            next(task)
        except StopIteration as stop:
            found: Chances = stop.value
            return found
        percent = int(100 * work.progress()) if work.done > _BRIEF else 0
        yield {"progress": percent / 100} if percent > told else None
        told = max(told, percent)


def _chances(
    view: list[str], mines: int, start: int | None, share_outside: bool, work: Work
) -> "Task[Chances]":
    odds = yield from view_odds(view, mines, work, start=start)
    known, outside = odds.chances, odds.outside
    found: Chances = {"exact": odds.exact, "chances": []}
    work.expect(2 * len(known), until=1.0)
    if share_outside:
        found["outside"] = known[outside[0]] if outside else None
        for cells in batches(outside, 500):
            for cell in cells:
                known[cell] = UNLISTED
            if work.add(len(cells)):
                yield
    for first in range(0, len(known), 500):
        batch = known[first : first + 500]
        found["chances"] += [pair for pair in enumerate(batch, first) if pair[1] >= 0]
        if work.add(2 * len(batch)):
            yield
    return found
