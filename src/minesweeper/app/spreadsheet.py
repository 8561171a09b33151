"""Every game's summary as CSV."""

from ..formats.csv import line
from .backup import each_page
from .history import GAMES, summary_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .history import History
    from .ports import Data, Row

# Released: new ones go at the end.
_COLUMNS = [
    "date",
    "kind",
    "level",
    "result",
    "ranked",
    "rows",
    "cols",
    "mines",
    "seconds",
    "bbbv",
    "bbbv_solved",
    "bbbv_per_second",
    "left",
    "right",
    "chord",
    "flags",
    "ioe",
]


async def export(
    history: "History | None", emit: "Callable[[str], None]", local_time: "Callable[[str], str]"
) -> None:
    def write(rows: "list[Row]") -> None:
        emit("".join([line(_values(row, local_time)) for row in rows]))

    emit("\ufeff" + line(_COLUMNS))  # the mark tells Excel it is UTF-8
    if history:
        await each_page(history, GAMES, write)


def _values(row: "Row", local_time: "Callable[[str], str]") -> list[object]:
    summary = summary_of(row)
    game: Data = dict(summary)
    game["kind"], _, game["level"] = summary["category"].partition("/")
    game["date"] = local_time(str(summary["date"]))
    game["seconds"] = "%d.%03d" % divmod(summary["ms"], 1000)
    game["ranked"] = int(summary["ranked"])
    game["bbbv_per_second"] = "%.3f" % summary["bbbv_per_second"]
    game["ioe"] = "%.3f" % summary["ioe"]
    return [game[column] for column in _COLUMNS]
