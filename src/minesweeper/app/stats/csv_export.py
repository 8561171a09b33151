"""The summaries of the games that pass the filters, as CSV."""

from ...formats.csv import line
from .query import ordered

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from ..runtime.local_time import LocalTime
    from ..runtime.ports import Query
    from ..storage.history import Game
    from .collection import Collection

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
_LATER = (
    ("zini", "%d"),
    ("stnb", "%.3f"),
    ("rqp", "%.3f"),
    ("estimate", "%.3f"),
    ("path", "%.2f"),
    ("correctness", "%.3f"),
    ("throughput", "%.3f"),
)
# Only the words need escaping, and they repeat: escaping every field is most of the work.
_LINE = "%s,%s,%d,%d,%d,%d,%d.%03d,%d,%d,%.3f,%d,%d,%d,%d,%.3f,%s,%d,%s"
_PAGE = 40  # a few milliseconds of work


async def export(
    games: "Collection | None",
    query: "Query",
    emit: "Callable[[str], None]",
    local_time: "LocalTime",
    report: "Callable[[float], Awaitable[object]]",
) -> None:
    """`report` hears the share that is done, and lets the page rest."""
    escaped: dict[tuple[object, ...], tuple[str, str]] = {}

    def line_of(source: "Collection", game: "Game") -> str:
        words = game["category"], game["result"], game.get("player"), game.get("legacy_name")
        if words not in escaped:
            kind, _, level = game["category"].partition("/")
            whose = ["imported" if source.is_imported else "mine", source.player_of(game)]
            escaped[words] = line([kind, level, game["result"]]).rstrip("\r\n"), line(whose)
        return _LINE % (
            local_time(str(game["date"])),
            escaped[words][0],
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
            ",".join([form % game[name] if name in game else "" for name, form in _LATER]),
            not game["flags"],
            escaped[words][1],
        )

    # The mark tells Excel it is UTF-8.
    emit(
        "\ufeff" + line(_COLUMNS + [name for name, _ in _LATER] + ["flagless", "source", "player"])
    )
    done, total = 0, 1
    while games and done < total:
        total, page = await games.page(ordered(query, "id"), done, _PAGE)
        emit("".join([line_of(games, game) for game in page]))
        done += _PAGE
        await report(min(1, done / max(1, total)))
