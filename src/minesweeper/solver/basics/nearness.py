"""Which cells lie closest to where the player is looking."""

from ...engine.grid import Grid
from .budget import Budget, batches

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.slices import Task


def distance(grid: Grid, near: int | None, cell: int) -> int:
    """In a king's moves. With no cell to be `near`, all are as close."""
    if near is None:
        return 0
    cols = grid.cols
    return max(abs(cell // cols - near // cols), abs(cell % cols - near % cols))


def nearest(
    grid: Grid, near: int | None, cells: list[int], count: int, work: Budget
) -> "Task[list[int]]":
    """So many of the cells, the closest first, and equals in reading order."""
    best: list[int] = []
    size = grid.size
    for batch in batches(cells, 100):
        best = sorted(best + [distance(grid, near, cell) * size + cell for cell in batch])[:count]
        if work.add(8 * len(batch)):
            yield
    return [key % size for key in best]
