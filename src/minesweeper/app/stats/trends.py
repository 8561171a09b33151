"""Averages of wins. Times compare only within one kind of game and one size."""

from ..display.figures import written
from .query import narrowed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..runtime.i18n import Sentence
    from ..runtime.ports import Query, Rest
    from ..storage.history import Game
    from .collection import Collection

AVERAGED = (5, 12, 100)
_AVERAGED_FIGURES = ("seconds", "bbbv_per_second", "ioe", "stnb")
_CHARTED = 200
_MOST_COMPARED = 12
_FEWEST_COMPARED = 3
_LEVEL = 0.03  # averages that differ by a smaller share are called the same
_PAGE = 50


async def leading_game(games: "Collection", query: "Query") -> "Game | None":
    """The latest that passes, whose player, kind and size the screen then speaks of.

    Imported games have no records to show, only wins, so there the latest win comes first.
    """
    for each in ([narrowed(query, result="won")] if games.is_imported else []) + [query]:
        _, found = await games.page(each, 0, 1)
        if found:
            return found[0]
    return None


async def latest(games: "Collection", query: "Query", rest: "Rest") -> "list[Game]":
    """Oldest first."""
    return await games.latest(query, _CHARTED, _PAGE, rest)


def averages(wins: "list[Game]", count: int) -> list[str]:
    """The means of the last so many wins, or blanks until there are that many."""
    texts = []
    for name in _AVERAGED_FIGURES:
        values = [game[name] for game in wins[-count:] if name in game]
        texts.append(written(name, sum(values) / count if len(values) == count else None))
    return texts


def progress(wins: "list[Game]") -> "Sentence":
    """Whether the player is getting faster: the latest wins against as many before them."""
    count = min(_MOST_COMPARED, len(wins) // 2)
    if count < _FEWEST_COMPARED:
        return ["trend.too_few", {"n": 2 * _FEWEST_COMPARED - len(wins)}]
    times = [game["seconds"] for game in wins[-2 * count :]]
    before, now = sum(times[:count]) / count, sum(times[count:]) / count
    shown = {"now": written("seconds", now), "before": written("seconds", before)}
    is_level = abs(now - before) <= _LEVEL * before or shown["now"] == shown["before"]
    way = "level" if is_level else "faster" if now < before else "slower"
    return ["trend." + way, dict(shown, count=count)]
