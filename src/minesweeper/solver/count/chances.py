"""Every covered cell's chance, in the form that the page takes."""

from ..basics.budget import Budget, batches
from .tracker import Tracker, track

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import NotRequired, TypedDict

    from ...engine.slices import Task
    from ..basics.budget import Advance
    from ..basics.reading import Seen

    class ChancesRequest(Seen):
        share_outside: NotRequired[bool]

    class Chances(TypedDict):
        exact: bool
        chances: list[tuple[int, float]]
        outside: NotRequired[float | None]  # with `share_outside`: that of each cell left out


_BRIEF = 20_000  # work that is over before a progress bar could be seen


def chances(
    request: "ChancesRequest", kept: list[Tracker]
) -> "Generator[Advance | None, None, Chances]":
    work, told = Budget(), 0
    task = _chances(request, kept, work)
    while True:
        try:
            next(task)
        except StopIteration as stop:
            found: Chances = stop.value
            return found
        percent = int(100 * work.progress()) if work.done > _BRIEF else 0
        yield {"progress": percent / 100} if percent > told else None
        told = max(told, percent)


def _chances(request: "ChancesRequest", kept: list[Tracker], work: Budget) -> "Task[Chances]":
    """The tracker is out of `kept` meanwhile, so no other job can find it half changed."""
    view, mines, start = request["view"], request["mines"], request.get("start")
    tracker = kept.pop() if kept else None
    if not (tracker and (yield from tracker.follow(view, mines, start, work))):
        tracker = yield from track(view, mines, start, work)
    found: Chances = {"exact": tracker.exact, "chances": []}
    listing, outside = tracker.listing, tracker.outside
    if request.get("share_outside"):
        found["outside"] = outside
    elif outside is not None:
        listing = listing[:]
        for cells in batches((yield from tracker.position.unknown_cells(work)), 400):
            for cell in cells:
                listing[cell] = listing[cell] or (cell, outside)
            if work.add(2 * len(cells)):
                yield
    found["chances"] = list(filter(None, listing))
    kept[:] = [tracker] if tracker.budget > 0 else []
    return found
