"""Best times, streaks and counts. Their size does not grow with the games played.

A best time is `[ms, date, game id, name]`, so that sorting ranks them. Counts are
`[played, won, abandoned]`, by installation and then by category, so that backups can be merged.
"""

from .clock import MAX_SHOWN_SECONDS
from .shapes import conforms
from .store import VERSION, Slot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .ports import Data, Row
    from .session import Session
    from .store import Store

PLAYED, WON, ABANDONED = range(3)
ALL = "all"
BEST_KEPT = 5
_RECENT_KEPT = 20

_TIME = (int, int, str, str)
_TABLE = {"best": [_TIME], "flagless": [_TIME], "streak": (int, int), "longest": int}
_SHAPE = {
    "version": VERSION,
    "name": str,
    "recent": [str],
    "counts": {str: {str: (int, int, int)}},
    "tables": {str: _TABLE},
}


def _is_sound(records: "Data") -> bool:
    return conforms(records, _SHAPE) and all(
        counts[WON] <= counts[PLAYED]
        for own in records["counts"].values()
        for counts in own.values()
    )


RECORDS = Slot(
    "records",
    _is_sound,
    lambda: {"version": VERSION, "name": "", "recent": [], "counts": {}, "tables": {}},
)
TOTALS = Slot(
    "stats",
    lambda value: conforms(value, {"played": int, "won": int}) and value["won"] <= value["played"],
    lambda: {"played": 0, "won": 0},
)
# `others` repeats the totals that came from backups. If the records are ever damaged, those are
# then not mistaken for this installation's own, and counted again at the next import.
_INSTALLATION = Slot(
    "installation",
    lambda value: (
        conforms(value, {"version": VERSION, "id": str})
        and conforms(value.get("others", {}), {str: {str: (int, int, int)}})
    ),
    lambda: {"version": VERSION, "id": ""},
)


class Records:
    def __init__(self, store: "Store", new_id: "Callable[[], str]") -> None:
        self._store = store
        self._new_id = new_id

    def read(self) -> "Data":
        return self._store.read(RECORDS)

    def totals(self) -> tuple[int, int]:
        """Games played and won."""
        found, counted = self._store.read(TOTALS), counts_of(self.read(), ALL)
        return max(found["played"], counted[PLAYED]), max(found["won"], counted[WON])

    def has_ended(self, game_id: str) -> bool:
        return game_id in self.read()["recent"]

    def finish(self, session: "Session", date: int) -> bool:
        """Count a game's first ending. Return whether it set its category's best time."""
        category, won, ranked = session.setup.category, session.won, session.ranked
        time = [session.clock.ms, date, session.id]
        timed = won and session.clock.ms < MAX_SHOWN_SECONDS * 1000
        flagless = not session.used_flags

        def add(records: "Data", own: "Data") -> None:
            _count(records, own, time[2], category, (PLAYED, WON) if won else (PLAYED,))
            if not ranked:
                return
            table = records["tables"][category] = table_of(records, category)
            table["streak"] = [date, table["streak"][1] + 1 if won else 0]
            table["longest"] = max(table["longest"], table["streak"][1])
            if timed:
                entry = [time + [records["name"]]]
                _add_times(table, entry, entry if flagless else [])

        best = table_of(self._update(add), category)["best"]
        return bool(best) and best[0][2] == session.id

    def abandon(self, session: "Session") -> None:
        game_id, category = session.id, session.setup.category
        self._update(lambda records, own: _count(records, own, game_id, category, (ABANDONED,)))

    def sign(self, game_id: str, name: str) -> None:
        def rename(records: "Data", _: "Data") -> None:
            records["name"] = name
            for time in times_of(records):
                if time[2] == game_id:
                    time[3] = name

        self._update(rename)

    def settled(self) -> "Data":
        """The records, with any counts found only in the totals taken in."""
        return self._update(lambda records, own: None)

    def merge(self, other: "Data") -> None:
        counts = self._update(lambda records, own: _merge(records, other))["counts"]
        own_id = self._installation()["id"]
        others = {key: {ALL: counts[key].get(ALL, [0, 0, 0])} for key in counts if key != own_id}
        self._store.update(_INSTALLATION, lambda value: value.update({"others": others}))

    def _update(self, change: "Callable[[Data, Data], None]") -> "Data":
        found = self._store.read(TOTALS)
        installation = self._installation()

        def continue_and_change(records: "Data") -> None:
            _merge_counts(records, installation.get("others", {}))
            counted = counts_of(records, ALL)
            own = records["counts"].setdefault(installation["id"], {})
            total = own.setdefault(ALL, [0, 0, 0])
            total[PLAYED] += max(0, found["played"] - counted[PLAYED])
            total[WON] = min(total[PLAYED], total[WON] + max(0, found["won"] - counted[WON]))
            change(records, own)

        records = self._store.update(RECORDS, continue_and_change)
        played, won, _ = counts_of(records, ALL)
        self._store.update(TOTALS, lambda totals: totals.update({"played": played, "won": won}))
        return records

    def _installation(self) -> "Data":
        value = self._store.read(_INSTALLATION)
        if not value["id"]:
            fresh = {"id": self._new_id()}
            value = self._store.update(_INSTALLATION, lambda blank: blank.update(fresh))
        return value


def table_of(records: "Data", category: str) -> "Data":
    """A category's times and streaks. The current streak is `[date, length]`."""
    blank = {"best": [], "flagless": [], "streak": [0, 0], "longest": 0}
    table: Data = records["tables"].get(category, blank)
    return table


def times_of(records: "Data") -> "list[Row]":
    tables = records["tables"].values()
    return [time for table in tables for time in table["best"] + table["flagless"]]


def counts_of(records: "Data", category: str) -> list[int]:
    parts = [own[category] for own in records["counts"].values() if category in own]
    return [sum(part[column] for part in parts) for column in (PLAYED, WON, ABANDONED)]


def _count(
    records: "Data", own: "Data", game_id: object, category: str, columns: tuple[int, ...]
) -> None:
    records["recent"] = (records["recent"] + [game_id])[-_RECENT_KEPT:]
    for name in (ALL, category):
        for column in columns:
            own.setdefault(name, [0, 0, 0])[column] += 1


def _add_times(table: "Data", best: "list[Row]", flagless: "list[Row]") -> None:
    for name, times, kept in (("best", best, BEST_KEPT), ("flagless", flagless, 1)):
        known = [time[2] for time in table[name]]
        fresh = [list(time) for time in times if time[2] not in known]
        table[name] = sorted(table[name] + fresh)[:kept]


def _merge_counts(records: "Data", by_installation: "Data") -> None:
    for installation, theirs in by_installation.items():
        ours = records["counts"].setdefault(installation, {})
        for category, counts in theirs.items():
            ours[category] = [max(pair) for pair in zip(counts, ours.get(category, counts))]


def _merge(records: "Data", other: "Data") -> None:
    records["name"] = records["name"] or other["name"]
    _merge_counts(records, other["counts"])
    for category, theirs in other["tables"].items():
        table = records["tables"][category] = table_of(records, category)
        _add_times(table, theirs["best"], theirs["flagless"])
        table["streak"] = max(table["streak"], theirs["streak"])
        table["longest"] = max(table["longest"], theirs["longest"])
