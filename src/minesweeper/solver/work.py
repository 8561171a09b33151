"""Counting work instead of time, so that every runtime gives the same answers."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from ..engine.slices import Task as Task

    T = TypeVar("T")

SLICE = 800


class Work:
    """A unit of work is roughly a microsecond on MicroPython."""

    def __init__(self) -> None:
        self.done = 0
        self._pause_at = SLICE

    def add(self, units: int) -> bool:
        """Count some work, and say whether it is time to yield."""
        self.done += units
        if self.done < self._pause_at:
            return False
        self._pause_at = self.done + SLICE
        return True


def batches(items: "list[T]", size: int) -> "list[list[T]]":
    """Cut up a long list, so that a tight loop need not count its work item by item."""
    return [items[start : start + size] for start in range(0, len(items), size)]
