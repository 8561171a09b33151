"""The count of clicks that a speed player sees during a game."""

from ...engine.game import READY
from ...engine.metrics import first_counted_move
from ...engine.moves import CHORD, EASY_OPEN, OUTSIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game.session import Session


class Clicks:
    """Counts as the figures do, but never by what is under a covered cell."""

    def __init__(self, session: "Session") -> None:
        self._session = session
        self._seen = -1  # moves that are in the count, once the clock has started
        self._count = 0

    def reading(self) -> tuple[int, int, float]:
        """Milliseconds, clicks, and clicks a second."""
        session, moves = self._session, self._session.game.moves
        if session.game.status == READY:
            return 0, 0, 0
        if self._seen < 0:
            self._seen = first_counted_move(session.record())
        # The last moves may yet be taken for the start of a chord, so they are counted afresh.
        settled = max(self._seen, len(moves) - 2)
        self._count += _clicks(moves[self._seen : settled])
        self._seen = settled
        ms, clicks = session.clock.ms, self._count + _clicks(moves[settled:])
        return ms, clicks, clicks * 1000 / ms if ms else 0


def _clicks(moves: list[tuple[int, int, int]]) -> int:
    return sum([kind < EASY_OPEN and (kind != CHORD or cell != OUTSIDE) for _, kind, cell in moves])
