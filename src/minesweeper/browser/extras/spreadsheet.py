"""Exports every game's summary as CSV."""

from ...app.backup import each_page
from ...app.history import GAMES, is_summary, summary_of
from ...formats.csv import line
from ..dom import host
from .downloads import Download

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app.ports import Data, Row
    from ..page import Page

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


class Spreadsheet:
    def __init__(self, page: "Page") -> None:
        self._features = page.features

    async def export(self) -> None:
        download, history = Download("csv"), self._features["archive"].history

        def write(rows: "list[Row]") -> None:
            games = [summary_of(row) for row in rows if is_summary(row)]
            download.add_text("".join([line(_values(game)) for game in games]))

        download.add_text("\ufeff" + line(_COLUMNS))  # the mark tells Excel it is UTF-8
        if history:
            with self._features["waiting"]:
                await each_page(history, GAMES, write)
        download.save()


def _values(game: "Data") -> list[object]:
    game["kind"], _, game["level"] = game["category"].partition("/")
    game["date"] = host.localTime(str(game["date"]))
    game["seconds"] = "%d.%03d" % divmod(game["ms"], 1000)
    game["ranked"] = int(game["ranked"])
    for rate in ("bbbv_per_second", "ioe"):
        game[rate] = "%.3f" % game[rate]
    return [game[column] for column in _COLUMNS]
