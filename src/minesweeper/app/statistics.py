"""The figures and rows of the statistics screen."""

from .i18n import hundredths, percent
from .records import counts_of, table_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .forms import Summary
    from .i18n import Words
    from .profile import Profile

    LocalTime = Callable[[str], str]
    Line = tuple[str, list[str]]  # a game's id, and the text of each column


def counts(profile: "Profile", category: str, today: str) -> dict[str, object]:
    records = profile.records.read()
    played, won, abandoned = counts_of(records, category)
    table, is_daily = table_of(records, category), category.startswith("daily")
    return {
        "played": played,
        "won": won,
        "rate": percent(won / played if played else 0) + "%",
        "abandoned": abandoned,
        "streak": profile.daily_streak(today) if is_daily else table["streak"][1],
        "longest": profile.daily.longest_streak() if is_daily else table["longest"],
    }


def has_played(profile: "Profile", kind: str) -> bool:
    by_installation = profile.records.read()["counts"].values()
    return any(name.startswith(kind + "/") for counts in by_installation for name in counts)


def time_lines(
    profile: "Profile", category: str, words: "Words", local_time: "LocalTime"
) -> "list[Line]":
    table = table_of(profile.records.read(), category)
    ranks = [(str(rank), time) for rank, time in enumerate(table["best"], 1)]
    ranks += [(words("stats.flagless"), time) for time in table["flagless"]]
    anonymous = words("name.anonymous")
    return [
        (game_id, [rank, hundredths(ms), name or anonymous, local_time(str(date))[:10]])
        for rank, (ms, date, game_id, name) in ranks
    ]


def game_line(game: "Summary", words: "Words", local_time: "LocalTime") -> "Line":
    return game["id"], [
        local_time(str(game["date"]))[:16],
        words("stats." + game["result"] + "_game") + ("" if game["ranked"] else " *"),
        hundredths(game["ms"]),
        "%d/%d" % (game["bbbv_solved"], game["bbbv"]),
        "%.2f" % game["bbbv_per_second"],
    ]


def series(latest: "list[Summary]", unranked_too: bool) -> dict[str, list[float]]:
    """Each chart's values: the wins, oldest first."""
    wins = [game for game in reversed(latest) if game["result"] == "won"]
    wins = [game for game in wins if game["ranked"] or unranked_too]
    return {
        "time": [game["ms"] // 10 / 100 for game in wins],
        "speed": [game["bbbv_per_second"] for game in wins],
    }
