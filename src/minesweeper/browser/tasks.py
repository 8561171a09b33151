"""Runs coroutines on the browser's promises.

asyncio would do, but MicroPython's goes by the system clock, which can be changed, and waits on
a timer at every step, which a hidden tab slows to one a second.
"""

from .dom import callback, host, now

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable, Coroutine, Generator
    from typing import Any

    AnyCoroutine = Coroutine[Any, Any, Any]

_SLICE_MS = 10
_waiting: "dict[int, AnyCoroutine]" = {}


class Settled:
    """Await a JavaScript promise: its value, or False if it has none or is rejected."""

    def __init__(self, promise: "Any") -> None:
        self._promise = promise

    def __await__(self) -> "Generator[Any, Any, Any]":
        return (yield self._promise)

    __iter__ = __await__  # what MicroPython looks for


class Once:
    """Work that several tasks may wait for. If it fails, the next to ask tries again."""

    def __init__(self, work: "Callable[[], Awaitable[Any]]") -> None:
        self._work = work
        self._attempt: Any = None
        self._done = False
        self._result: Any = None

    async def __call__(self) -> "Any":
        while self._attempt is not None:
            await Settled(self._attempt.promise)
        if not self._done:
            attempt = self._attempt = host.deferred()
            try:
                self._result = await self._work()
                self._done = True
            finally:
                self._attempt = None
                attempt.resolve(True)
        return self._result


def spawn(task: "AnyCoroutine") -> None:
    """Start a task once the current event has been handled."""

    async def later() -> None:
        await rest()
        await task

    start(later())


def start(task: "AnyCoroutine") -> None:
    """Run a task now, as far as its first wait."""
    _advance(task, None)


def rest() -> Settled:
    """Let the page take input, paint and collect garbage."""
    return Settled(host.nextTask())


def sleep(ms: int) -> Settled:
    return Settled(host.sleep(ms))


async def in_slices(
    steps: "Generator[Any, None, Any]", wanted: "Callable[[], bool]" = lambda: True
) -> "Any":
    """Run a generator to its result, with a rest every few milliseconds, while that is wanted."""
    deadline = now() + _SLICE_MS
    while wanted():
        try:
            next(steps)
        except StopIteration as finished:
            return finished.value
        if now() > deadline:
            await rest()
            deadline = now() + _SLICE_MS
    return None


def _advance(task: "AnyCoroutine", value: object) -> None:
    try:
        promise = task.send(value)
    except StopIteration:
        return
    key = 0
    while key in _waiting:
        key += 1
    _waiting[key] = task
    host.settle(promise, key, _resume)


_resume = callback(lambda key, value: _advance(_waiting.pop(key), value))
