"""The best time, speed and efficiency among one player's imported wins, level by level."""

from ..game.setup import SMALL
from .query import games_like, narrowed, ordered

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..runtime.ports import Query
    from ..storage.history import Game
    from .collection import Collection

    # A level, whether flags were used, and the best game by each of `FIGURES`.
    Bests = tuple[str, bool, list[Game]]

FIGURES = ("seconds", "bbbv_per_second", "ioe")
_LEVELS = ("beginner", SMALL, "intermediate", "expert")


async def bests(games: "Collection", query: "Query", latest: "Game") -> "list[Bests]":
    """Of the games that pass and are of the latest one's kind. Of custom sizes, only its own."""
    kind, _, own_level = latest["category"].partition("/")
    levels = [(level, narrowed(query, category=kind + "/" + level)) for level in _LEVELS]
    if own_level not in _LEVELS:
        levels.append((own_level, games_like(latest, query)))
    found: list[Bests] = []
    for level, of_level in levels:
        for has_flags in (True, False):
            wins = narrowed(of_level, ("flags", "from" if has_flags else "below", 1), result="won")
            if await games.count(wins):
                found.append((level, has_flags, await _best_games(games, wins)))
    return found


async def _best_games(games: "Collection", wins: "Query") -> "list[Game]":
    best = []
    for figure in FIGURES:
        query = ordered(wins, {"field": figure, "descending": figure != "seconds"})
        best += (await games.page(query, 0, 1))[1]
    return best
