"""Best times, streaks and counts. Their size does not grow with the games played.

A best time is `[ms, date, game id, name]`, so that sorting ranks them. Counts are
`[played, won, abandoned]`, by the database that counted them and then by category, so that any two
copies can be merged.
A game that ended on two devices is in the counts of both, and `repeats` takes one of them back.
"""

from ..game.clock import MAX_SHOWN_SECONDS
from ..slots.slot import Slot
from ..slots.validate import conforms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any, NotRequired, TypedDict

    from ..slots.local_store import Store
    from .journal import Entry, Journal

    Time = list[Any]  # [ms, date, game id, name], so that sorting ranks them

    Counts = dict[str, list[int]]  # by category: played, won, abandoned

    class Standing(TypedDict):
        best: list[Time]
        flagless: list[Time]
        streak: list[int]  # the date of its last game, and its length
        longest: int

    class RecordsData(TypedDict):
        version: int
        name: str
        recent: list[str]  # the games that were counted last
        counts: dict[str, Counts]  # by counter
        tables: dict[str, Standing]  # by category
        repeats: NotRequired[dict[str, list[str]]]  # by ending: its category and result
        unsigned: NotRequired[list[str]]  # the games of the times whose name was never confirmed

    class Totals(TypedDict):
        played: int
        won: int


PLAYED, WON, ABANDONED = range(3)
ALL = "all"
BEST_KEPT = 5
_RECENT_KEPT = 20
_COLUMNS = {"won": (PLAYED, WON), "lost": (PLAYED,), "abandoned": (ABANDONED,)}

_TIME = (int, int, str, str)
_TABLE = {"best": [_TIME], "flagless": [_TIME], "streak": (int, int), "longest": int}
COUNTS_SHAPE = {str: {str: (int, int, int)}}
_SHAPE = {
    "version": int,
    "name": str,
    "recent": [str],
    "counts": COUNTS_SHAPE,
    "tables": {str: _TABLE},
}


def _is_sound(records: "RecordsData") -> bool:
    return (
        conforms(records, _SHAPE)
        and conforms(records.get("repeats", {}), {str: (str, set(_COLUMNS))})
        and conforms(records.get("unsigned", []), [str])
        and all(
            row[WON] <= row[PLAYED] for own in records["counts"].values() for row in own.values()
        )
    )


def _merge(records: "RecordsData", other: "RecordsData") -> None:
    records["name"] = records["name"] or other["name"]
    _note_recent(records, other["recent"])
    for counter, by_category in other["counts"].items():
        ours = records["counts"].setdefault(counter, {})
        for category, counts in by_category.items():
            ours[category] = [max(pair) for pair in zip(counts, ours.get(category, counts))]
    if "repeats" in other:
        records.setdefault("repeats", {}).update(other["repeats"])
    unsigned = records.get("unsigned", []) + other.get("unsigned", [])
    signed = {
        time[2]: time[3]
        for side in (other, records)
        for time in times_of(side)
        if time[2] not in side.get("unsigned", [])
    }
    for category, theirs in other["tables"].items():
        table = records["tables"][category] = table_of(records, category)
        _add_times(table, theirs["best"], theirs["flagless"])
        table["streak"] = max(table["streak"], theirs["streak"])
        table["longest"] = max(table["longest"], theirs["longest"])
    _keep_unsigned(records, unsigned, signed)


RECORDS: "Slot[RecordsData]" = Slot(
    "records",
    _is_sound,
    lambda: {"version": 1, "name": "", "recent": [], "counts": {}, "tables": {}},
    merge=_merge,
    part="records",
)
TOTALS: "Slot[Totals]" = Slot(
    "stats",
    lambda value: conforms(value, {"played": int, "won": int}) and value["won"] <= value["played"],
    lambda: {"played": 0, "won": 0},
)


class Records:
    """The copy in localStorage, with the games that wait in the journal counted in."""

    def __init__(self, store: "Store", journal: "Journal") -> None:
        self._store = store
        self._journal = journal

    def read(self) -> "RecordsData":
        records = self._store.read(RECORDS)
        for result in self._journal.results(records["recent"]):
            count(records, result, "")
        return records

    def totals(self) -> tuple[int, int]:
        """Games played and won."""
        return self._totals(self.read())

    def _totals(self, records: "RecordsData") -> tuple[int, int]:
        counted, (played, won) = counts_of(records, ALL), self.surplus(records)
        return counted[PLAYED] + played, min(counted[PLAYED] + played, counted[WON] + won)

    def surplus(self, records: "RecordsData") -> tuple[int, int]:
        """The games, and the wins, that only `minesweeper-stats` knows of."""
        found, (played, won, _) = self._store.read(TOTALS), _endings(records, ALL)
        return max(0, found["played"] - played), max(0, found["won"] - won)

    def has_ended(self, game_id: str) -> bool:
        return self._journal.has(game_id) or game_id in self._store.read(RECORDS)["recent"]

    def add(self, entry: "Entry") -> "RecordsData":
        """A game has ended, or been abandoned. Return the records with it."""
        records = self.read()
        if not self.has_ended(entry["id"]):
            (played, won), columns = self._totals(records), _COLUMNS[entry["result"]]
            self._journal.put(entry)
            self.publish([played + (PLAYED in columns), won + (WON in columns)])
            count(records, entry, "")
        return records

    def publish(self, counts: list[int]) -> None:
        """Never with a game that only this tab knows of: another would count it as one found."""
        totals: Totals = {"played": counts[PLAYED], "won": counts[WON]}
        if self._journal.is_saved():
            self._store.update(TOTALS, lambda stored: stored.update(totals))

    def sign(self, game_id: str, name: str) -> None:
        def rename(records: "RecordsData") -> None:
            for result in self._journal.results(records["recent"]):
                note_time(records, result)
            records["name"] = name
            _keep_unsigned(records, records.get("unsigned", []) + [game_id], {game_id: name})

        self._store.update(RECORDS, rename)


def count(records: "RecordsData", result: "Mapping[str, Any]", counter: str) -> None:
    _note_recent(records, [result["id"]])
    own, category = records["counts"].setdefault(counter, {}), result["category"]
    for name in (ALL, category):
        for column in _COLUMNS[result["result"]]:
            own.setdefault(name, [0, 0, 0])[column] += 1
    if result["ranked"] and result["result"] != "abandoned":
        table = records["tables"][category] = table_of(records, category)
        date, length = table["streak"]  # of two copies, that with the later date stands
        table["streak"] = [
            max(result["date"], date + 1),
            (length + 1) * (result["result"] == "won"),
        ]
        table["longest"] = max(table["longest"], table["streak"][1])
        note_time(records, result)


def note_time(records: "RecordsData", game: "Mapping[str, Any]") -> None:
    """List the game's time if it is among the best. Doing so again changes nothing."""
    if game["ranked"] and game["result"] == "won" and game["ms"] < MAX_SHOWN_SECONDS * 1000:
        table = records["tables"][game["category"]] = table_of(records, game["category"])
        times = [[game["ms"], game["date"], game["id"], records["name"]]]
        is_new = all(time[2] != game["id"] for time in table["best"] + table["flagless"])
        _add_times(table, times, times if game.get("flagless") else [])
        if is_new and times[0] in table["best"] + table["flagless"]:
            _keep_unsigned(records, records.get("unsigned", []) + [game["id"]], {})


def table_of(records: "RecordsData", category: str) -> "Standing":
    """A category's times and streaks."""
    blank: Standing = {"best": [], "flagless": [], "streak": [0, 0], "longest": 0}
    return records["tables"].get(category, blank)


def times_of(records: "RecordsData") -> "list[Time]":
    tables = records["tables"].values()
    return [time for table in tables for time in table["best"] + table["flagless"]]


def counts_of(records: "RecordsData", category: str) -> list[int]:
    counts = _endings(records, category)
    for repeated, result in records.get("repeats", {}).values():
        for column in _COLUMNS[result] if category in (ALL, repeated) else ():
            counts[column] = max(0, counts[column] - 1)
    counts[WON] = min(counts[WON], counts[PLAYED])
    return counts


def _endings(records: "RecordsData", category: str) -> list[int]:
    parts = [own[category] for own in records["counts"].values() if category in own]
    return [sum(part[column] for part in parts) for column in (PLAYED, WON, ABANDONED)]


def _note_recent(records: "RecordsData", ids: list[str]) -> None:
    unknown = [game_id for game_id in ids if game_id not in records["recent"]]
    records["recent"] = (records["recent"] + unknown)[-_RECENT_KEPT:]


def _keep_unsigned(records: "RecordsData", games: list[str], names: dict[str, str]) -> None:
    """Of these games' times, sign those that have a name. The rest wait, while they are listed."""
    waiting = set()
    for time in times_of(records):
        if time[2] in games and time[2] in names:
            time[3] = names[time[2]]
        elif time[2] in games:
            waiting.add(time[2])
    if waiting or "unsigned" in records:
        records["unsigned"] = sorted(waiting)


def _add_times(table: "Standing", best: "list[Time]", flagless: "list[Time]") -> None:
    table["best"] = _fastest(table["best"], best)[:BEST_KEPT]
    table["flagless"] = _fastest(table["flagless"], flagless)[:1]


def _fastest(ours: "list[Time]", theirs: "list[Time]") -> "list[Time]":
    """One time for each game."""
    by_game = {time[2]: time for time in ours}
    for time in theirs:
        if time[2] not in by_game or time[0] < by_game[time[2]][0]:
            by_game[time[2]] = list(time)
    return sorted(by_game.values())
