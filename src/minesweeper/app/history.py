"""A summary of every game, and replays of the best and the latest, in IndexedDB."""

from ..engine.errors import InputError
from ..engine.record import record_from_data
from .records import times_of
from .shapes import conforms
from .store import VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.record import Record
    from .ports import Data, Database, Row
    from .records import Records
    from .session import Session

GAMES, REPLAYS = "games", "replays"

# Besides those of the best times, which are never evicted.
LATEST_REPLAYS = 200
LATEST_REPLAY_BYTES = 8_000_000

_FIGURES = ("bbbv", "bbbv_solved", "left", "right", "chord", "flags")
_HEAD = ("id", "category", "date", "version")
COLUMNS = _HEAD + ("result", "ranked", "rows", "cols", "mines", "ms") + _FIGURES
_RESULTS = ("won", "lost", "abandoned")
_TYPES = [str, str, int, int, str, bool] + [int] * (len(COLUMNS) - 6)
LAST_DATE = 8_640_000_000_000_000  # JavaScript has none later


def is_summary(row: "Row") -> bool:
    # Backups hold tens of thousands, so this avoids the general shape check.
    if type(row) is not list or [type(value) for value in row] != _TYPES:
        return False
    numbers = row[6:] + [row[2]]
    return (
        row[3] == VERSION and row[4] in _RESULTS and 0 <= min(numbers) <= max(numbers) < LAST_DATE
    )


def replay_of(row: "Row | None") -> "Record":
    if row is None or not conforms(row, (str, str, int, VERSION, dict)):
        raise InputError("history.no_replay")
    return record_from_data(row[4])


def summary_of(row: "Row") -> "Data":
    summary = dict(zip(COLUMNS, row))
    clicks = summary["left"] + summary["right"] + summary["chord"]
    solved = summary["bbbv_solved"]
    summary["bbbv_per_second"] = solved * 1000 / summary["ms"] if summary["ms"] else 0
    summary["ioe"] = solved / clicks if clicks else 0
    return summary


class History:
    def __init__(self, database: "Database", records: "Records") -> None:
        self.database = database
        self._records = records

    async def add(self, session: "Session", date: int, measured: dict[str, float]) -> None:
        """Keep a game that has ended or been abandoned, with its figures."""
        record, setup, over = session.record(), session.setup, session.game.over
        head = [session.id, setup.category, date, VERSION]
        result = session.game.status if over else "abandoned"
        summary = head + [result, session.ranked, setup.rows, setup.cols, setup.mines]
        summary += [session.clock.ms] + [measured[name] for name in _FIGURES]
        replays = [head + [record.to_data()]] if over else []
        await self.database.put({GAMES: [summary], REPLAYS: replays})
        await self.trim()

    async def latest(self, category: str, skip: int, count: int) -> "list[Data]":
        rows = await self.database.latest(GAMES, category, skip, count)
        return [summary_of(row) for row in rows if is_summary(row)]

    async def replay(self, game_id: str) -> "Record":
        return replay_of(await self.database.get(REPLAYS, game_id))

    async def replay_ids(self) -> set[str]:
        return {game_id for game_id, _ in await self.database.sizes(REPLAYS)}

    async def trim(self) -> None:
        replays = await self.database.sizes(REPLAYS)
        best = {time[2] for time in times_of(self._records.read())}
        evicted = []
        count = total = 0
        for game_id, size in replays:
            if game_id not in best:
                count += 1
                total += size
                if count > LATEST_REPLAYS or total > LATEST_REPLAY_BYTES:
                    evicted.append(game_id)
        if evicted:
            await self.database.remove(REPLAYS, evicted)
