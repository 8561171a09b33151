"""First attempts at the daily boards, and the streak they make."""

from ...engine.dates import day_number
from ..slots.slot import Slot
from ..slots.validate import conforms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NotRequired, TypedDict

    from ..slots.local_store import Store

    class DailyData(TypedDict):
        version: int
        days: dict[str, int]
        results: NotRequired[dict[str, list[int]]]  # by date: outcome, time, and fifths cleared


# By date, how the first attempt went. Only a win on the day itself extends the streak.
TRIED, WON_LATER, WON_ON_THE_DAY = range(3)
_DAYS_AHEAD = 2  # of a player's date, that another time zone can be


def _improve(ours: "DailyData", days: dict[str, int]) -> None:
    for date, outcome in days.items():
        ours["days"][date] = max(outcome, ours["days"].get(date, TRIED))


def _keep_results(ours: "DailyData", results: dict[str, list[int]]) -> None:
    """The first result of a day stands, until a better outcome comes."""
    for date, result in results.items():
        if result[0] > ours.setdefault("results", {}).get(date, [-1])[0]:
            ours["results"][date] = result


def _merge(ours: "DailyData", theirs: "DailyData") -> None:
    _improve(ours, theirs["days"])
    _keep_results(ours, theirs.get("results", {}))


DAILY: "Slot[DailyData]" = Slot(
    "daily",
    lambda value: (
        conforms(value, {"version": int, "days": {str: {0, 1, 2}}})
        and conforms(value.get("results", {}), {str: ({0, 1, 2}, int, {0, 1, 2, 3, 4, 5})})
    ),
    lambda: {"version": 1, "days": {}},
    merge=_merge,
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

    def note_result(self, date: str, result: list[int]) -> None:
        self._store.update(DAILY, lambda ours: _keep_results(ours, {date: result}))

    def result(self, date: str) -> list[int]:
        """A day's outcome, then its time and the fifths that were cleared, if those were kept."""
        stored = self._store.read(DAILY)
        result = stored.get("results", {}).get(date, [-1])
        return result if result[0] == stored["days"][date] else [stored["days"][date]]

    def outcomes(self, under_way: list[str]) -> dict[str, str]:
        """By date. `under_way` are the dates whose first attempt is unfinished."""
        names = {TRIED: "lost", WON_LATER: "late", WON_ON_THE_DAY: "won"}
        return {
            date: "begun" if outcome == TRIED and date in under_way else names[outcome]
            for date, outcome in self._store.read(DAILY)["days"].items()
        }

    def streak(self, today: str, winnable: list[str]) -> int:
        """Days won in a row, up to the last whose board is not still to win.

        `winnable` are the dates that an unfinished game may yet win.
        """
        runs, now = self._runs(), day_number(today) or 0
        tried = [day_number(date) for date in self._store.read(DAILY)["days"]]
        pending = [day_number(date) for date in winnable]

        def up_to(day: int) -> int:
            while day not in runs and (day in pending or (day >= now and day not in tried)):
                day -= 1
            return runs.get(day, 0)

        # A later day, played by its link, does not cut short a run that today may yet join to it.
        latest = up_to(now + _DAYS_AHEAD)
        return latest and max(latest, up_to(now))

    def run_until(self, date: str, days_before: int = 0) -> int:
        return self._runs().get((day_number(date) or 0) - days_before, 0)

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
