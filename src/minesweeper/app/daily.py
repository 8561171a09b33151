"""First attempts at the daily boards, and the streak they make."""

from ..engine.dates import day_number
from .shapes import conforms
from .slots import Slot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .forms import DailyData
    from .store import Store

# By date, how the first attempt went. Only a win on the day itself extends the streak.
TRIED, WON_LATER, WON_ON_THE_DAY = range(3)


def _improve(ours: "DailyData", days: dict[str, int]) -> None:
    for date, outcome in days.items():
        ours["days"][date] = max(outcome, ours["days"].get(date, TRIED))


DAILY: "Slot[DailyData]" = Slot(
    "daily",
    lambda value: conforms(value, {"version": int, "days": {str: {0, 1, 2}}}),
    lambda: {"version": 1, "days": {}},
    merge=lambda ours, theirs: _improve(ours, theirs["days"]),
    part="daily",
)


class Daily:
    def __init__(self, store: "Store") -> None:
        self._store = store

    def was_tried(self, date: str) -> bool:
        return date in self._store.read(DAILY)["days"]

    def note(self, days: dict[str, int]) -> None:
        """Keep the better outcome for each date."""
        self._store.update(DAILY, lambda ours: _improve(ours, days))

    def streak(self, today: str) -> int:
        """Days won in a row, up to today or, while today's is still to win, yesterday."""
        runs, last = self._runs(), day_number(today) or 0
        return runs.get(last) or runs.get(last - 1, 0)

    def longest_streak(self) -> int:
        return max([0] + list(self._runs().values()))

    def _runs(self) -> dict[int, int]:
        """For each day that was won, how many in a row end there."""
        days = self._store.read(DAILY)["days"]
        runs: dict[int, int] = {}
        for date in sorted(days):
            if days[date] == WON_ON_THE_DAY:
                day = day_number(date) or 0
                runs[day] = runs.get(day - 1, 0) + 1
        return runs
