"""The statistics' filters, order and choices of games, as queries that the database runs."""

from ..runtime.local_time import date_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Literal

    from ..runtime.local_time import LocalTime
    from ..runtime.ports import Condition, Order, Query
    from ..storage.history import Game

FILTERS = ("source", "player", "kind", "level", "result", "flags", "from", "until")
ANY = "all"
_NARROW = ["result", "flags", "date"]
_FAIR: "Condition" = ("excluded", "is", None)

_HIGH_IS_GOOD = ("date", "bbbv_per_second", "ioe", "stnb", "correctness", "throughput")
# By any other figure, a short loss would shine.
_EVEN_FOR_LOSSES = ("date", "bbbv", "zini", "openings", "islands")


def query_of(
    filters: dict[str, str], local_time: "LocalTime", names_of: "Callable[[str], list[str]]"
) -> "Query":
    """A filter that is missing, empty or `all` lets every game pass. A `player` follows a `=`."""
    chosen = {name: value for name, value in filters.items() if value not in ("", ANY)}
    query: Query = {"where": []}
    where = query["where"]
    if "player" in chosen:
        where.append(("player", "in", names_of(chosen["player"][1:])))
    if "kind" in chosen:
        where.append(_of_kind(chosen["kind"]))
    if "level" in chosen:
        where.append(("category", "ends", "/" + chosen["level"]))
    if "result" in chosen:
        where.append(("result", "is", chosen["result"]))
    if "flags" in chosen:
        where.append(("flags", "below" if chosen["flags"] == "none" else "from", 1))
    first = date_of(chosen.get("from", "") + " 00:00:00", local_time)
    if first is not None:
        where.append(("date", "from", first))
    last = date_of(chosen.get("until", "") + " 23:59:59", local_time)
    if last is not None:
        where.append(("date", "below", last + 1000))
    return query


def _of_kind(kind: str) -> "Condition":
    return "category", "starts", kind + "/"


def is_narrow(query: "Query") -> bool:
    """Whether it leaves out games of the same player, kind and level."""
    return any(field in _NARROW for field, _, _ in query["where"])


def narrowed(query: "Query", *conditions: "Condition", **values: object) -> "Query":
    equal: list[Condition] = [(name, "is", value) for name, value in values.items()]
    return {"where": query["where"] + list(conditions) + equal}


def ordered(query: "Query", order: "Order | Literal['id']") -> "Query":
    return {"where": query["where"], "order": order}


def fairly_played(query: "Query") -> "Query":
    return narrowed(query, _FAIR)


def games_like(game: "Game", query: "Query") -> "Query":
    """Of the games that pass, those of this one's kind and size."""
    kind = _of_kind(game["category"].partition("/")[0])
    return narrowed(query, kind, rows=game["rows"], cols=game["cols"], mines=game["mines"])


def wins_like(game: "Game", query: "Query", ranked_only: bool) -> "Query":
    wins = narrowed(games_like(game, query), result="won")
    return narrowed(wins, ranked=True) if ranked_only else wins


def best_times(wins: "Query") -> "Query":
    return {"where": wins["where"], "lows": "ms"}


class Sorting:
    """A figure sorts with its best first, and the other way round when it is chosen again.

    Either way, fair wins come before the other games.
    """

    def __init__(self) -> None:
        self.name, self.descending = "date", True

    def choose(self, name: str) -> None:
        self.descending = not self.descending if name == self.name else name in _HIGH_IS_GOOD
        self.name = name

    def applied(self, query: "Query") -> "Query":
        if (self.name, self.descending) == ("date", True):
            return query
        order: Order = {"field": self.name, "descending": self.descending}
        if self.name not in _EVEN_FOR_LOSSES:
            order["first"] = [("result", "is", "won"), _FAIR]
        return ordered(query, order)
