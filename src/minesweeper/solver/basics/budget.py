"""Counting work instead of time, so that every runtime gives the same answers."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ...engine.slices import T

    class Advance(TypedDict, total=False):
        """What a job yields on its way."""

        progress: float


SLICE = 800


class Budget:
    """A unit of work is roughly a microsecond on MicroPython."""

    def __init__(self) -> None:
        self.done = 0
        self._pause_at = SLICE
        self._stage = (0.0, 0.0, 0, 1)  # progress before and after it; its first work, and how much

    def add(self, units: int) -> bool:
        """Count some work, and say whether it is time to yield."""
        self.done += units
        if self.done < self._pause_at:
            return False
        self._pause_at = self.done + SLICE
        return True

    def expect(self, units: int, until: float) -> None:
        """Begin a stage of about this much work, at whose end the progress is `until`."""
        self._stage = (self._stage[1], until, self.done, max(units, 1))

    def progress(self) -> float:
        before, after, began, units = self._stage
        return before + (after - before) * min(1, (self.done - began) / units)


def batches(items: "list[T]", size: int) -> "list[list[T]]":
    """Cut up a long list, so that a tight loop need not count its work item by item."""
    return [items[start : start + size] for start in range(0, len(items), size)]


def in_order(cells: list[int]) -> list[int]:
    """`sorted(set(cells))`, which on MicroPython takes half a second for the largest board."""
    if len(cells) < 200:
        return sorted(set(cells))
    present = bytearray(max(cells) + 1)
    for cell in cells:
        present[cell] = 1
    return [cell for cell in range(len(present)) if present[cell]]
