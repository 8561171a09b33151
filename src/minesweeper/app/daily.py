"""First attempts at the daily boards, and the streak they make."""

from .dates import day_number
from .shapes import conforms
from .store import VERSION, Slot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .ports import Data
    from .store import Store

# By date, how the first attempt went. Only a win on the day itself extends the streak.
TRIED, WON_LATER, WON_ON_THE_DAY = range(3)

DAILY = Slot(
    "daily",
    lambda value: conforms(value, {"version": VERSION, "days": {str: {0, 1, 2}}}),
    lambda: {"version": VERSION, "days": {}},
)


class Daily:
    def __init__(self, store: "Store") -> None:
        self._store = store

    def was_tried(self, date: str) -> bool:
        return date in self._store.read(DAILY)["days"]

    def note(self, days: dict[str, int]) -> None:
        """Keep the better outcome for each date."""

        def improve(value: "Data") -> None:
            for date, outcome in days.items():
                value["days"][date] = max(outcome, value["days"].get(date, TRIED))

        self._store.update(DAILY, improve)

    def streak(self, today: str) -> int:
        """Days won in a row, up to today or, while today's is still to win, yesterday."""
        days = self._store.read(DAILY)["days"]
        won = {day_number(date) for date in days if days[date] == WON_ON_THE_DAY}
        last = day_number(today) or 0
        if last not in won:
            last -= 1
        length = 0
        while last - length in won:
            length += 1
        return length
