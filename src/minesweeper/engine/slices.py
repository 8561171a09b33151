"""Long work is a generator that yields wherever it may be paused, and returns its answer."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    T = TypeVar("T")
    Task = Generator[None, None, T]
    Progress = Generator[float | None, None, T]  # from 0 to 1, where it is known


def finish(task: "Generator[object, None, T]") -> "T":
    """Run a task to its end without pausing."""
    try:
        while True:
            next(task)
    except StopIteration as stop:
        answer: T = stop.value
        return answer
