"""Every game's summary as CSV."""

from ..formats.csv import line
from .backup import each_page
from .history import GAMES, summary_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .history import History
    from .pace import Pace
    from .ports import Row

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
# Only the words need escaping, and they repeat: escaping every field is most of the work.
_LINE = "%s,%s,%d,%d,%d,%d,%d.%03d,%d,%d,%.3f,%d,%d,%d,%d,%.3f\r\n"


async def export(
    history: "History | None",
    emit: "Callable[[str], None]",
    local_time: "Callable[[str], str]",
    pace: "Pace | None" = None,
) -> None:
    escaped: dict[tuple[str, str], str] = {}

    def line_of(row: "Row") -> str:
        game = summary_of(row)
        words = game["category"], game["result"]
        if words not in escaped:
            kind, _, level = game["category"].partition("/")
            escaped[words] = line([kind, level, game["result"]]).rstrip("\r\n")
        return _LINE % (
            local_time(str(game["date"])),
            escaped[words],
            game["ranked"],
            game["rows"],
            game["cols"],
            game["mines"],
            game["ms"] // 1000,
            game["ms"] % 1000,
            game["bbbv"],
            game["bbbv_solved"],
            game["bbbv_per_second"],
            game["left"],
            game["right"],
            game["chord"],
            game["flags"],
            game["ioe"],
        )

    emit("\ufeff" + line(_COLUMNS))  # the mark tells Excel it is UTF-8
    if history:
        await each_page(history, GAMES, lambda rows: emit("".join(map(line_of, rows))), pace)
