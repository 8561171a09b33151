"""The game clock."""

from ...engine.record import MAX_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..runtime.ports import Now

MAX_SHOWN_SECONDS = 999


class Clock:
    def __init__(self, now: "Now") -> None:
        self._now = now
        self._banked = 0
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def ms(self) -> int:
        if self._since is None:
            return self._banked
        return min(MAX_MS, self._banked + int(self._now() - self._since))

    def start(self) -> None:
        if self._since is None:
            self._since = self._now()

    def stop(self, at: int | None = None) -> None:
        self._banked = self.ms if at is None else at
        self._since = None


def shown_seconds(ms: int) -> int:
    return min(MAX_SHOWN_SECONDS, ms // 1000)
