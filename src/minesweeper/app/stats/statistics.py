"""The figures and rows of the statistics screen."""

from ..display.figures import written
from ..game.modes import KIND_NAMES
from ..runtime.i18n import hundredths
from .query import ANY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..runtime.i18n import Words
    from ..runtime.local_time import LocalTime
    from ..storage.history import Game
    from ..storage.profile import Profile

    Line = tuple[str, list[str]]  # a game's id, and the text of each column

_LAST_COLUMNS = (
    "ioe",
    "zini",
    "stnb",
    "rqp",
    "estimate",
    "path",
    "correctness",
    "throughput",
    "left",
    "right",
    "chord",
    "openings",
    "islands",
)


def focus_of(latest: "Game | None", kind: str, level: str, usual_level: str) -> str:
    """The category whose records show: that of the latest game, or else of these filters."""
    if latest:
        return str(latest["category"])
    if kind == "daily":
        return "daily/intermediate"
    return ("classic" if kind == ANY else kind) + "/" + (usual_level if level == ANY else level)


def has_played_kind(profile: "Profile", kind: str) -> bool:
    by_installation = profile.records.read()["counts"].values()
    return any(name.startswith(kind + "/") for counts in by_installation for name in counts)


def game_line(game: "Game", player: str, words: "Words", local_time: "LocalTime") -> "Line":
    """In the order of the headings. Imported games are never ranked, so theirs need no star."""
    result = words("stats." + game["result"] + "_game")
    if "excluded" in game:
        result = words("stats.noted", what=result, note=words("label." + game["excluded"]))
    elif not game["ranked"] and "player" not in game:
        result += " *"
    return game["id"], [
        words.style("moment", local_time(str(game["date"]))[:16]),
        result,
        words.number(hundredths(game["ms"])),
        "%d/%d" % (game["bbbv_solved"], game["bbbv"]),
        words.number(written("bbbv_per_second", game["bbbv_per_second"])),
        player,
        _board(game, words),
        str(game["flags"] or words("stats.flagless")),
    ] + [words.number(written(name, game.get(name))) for name in _LAST_COLUMNS]


def _board(game: "Game", words: "Words") -> str:
    kind, _, level = game["category"].partition("/")
    size = "%d×%d/%d" % (game["rows"], game["cols"], game["mines"])
    if "level." + level in words.table:
        size = words("level." + level)
    return (
        words("stats.noted", what=size, note=words(KIND_NAMES[kind]))
        if kind in KIND_NAMES
        else size
    )
