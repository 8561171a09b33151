"""The counts and best times that head the statistics of the player's own games."""

from ..game.clock import MAX_SHOWN_SECONDS
from ..game.setup import SMALL
from ..runtime.i18n import hundredths, percent
from ..storage.records import BEST_KEPT, counts_of, table_of, times_of
from .query import games_like, is_narrow, narrowed, ordered

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..runtime.i18n import Words
    from ..runtime.local_time import LocalTime
    from ..runtime.ports import Query
    from ..storage.history import Game
    from ..storage.profile import Profile
    from ..storage.records import Time
    from .collection import Collection
    from .statistics import Line


class Standing:
    """Of the games that pass the filters and compare with `latest`, whose category is given.

    The records have these for a whole level, even of games that the history could not keep. They
    know no dates, and count all custom sizes as one, and older ones count Beginner 8×8 with those.
    """

    def __init__(
        self,
        profile: "Profile",
        category: str,
        games: "Collection | None",
        query: "Query",
        latest: "Game | None",
    ) -> None:
        self._profile = profile
        self._records = profile.records.read()
        self._category = category
        self._games = games
        self._query = games_like(latest, query) if latest else query
        self.is_filtered = games is not None and is_narrow(query)
        self._is_one_size = latest is not None and category.partition("/")[2] in ("custom", SMALL)

    async def counts(self, today: str) -> dict[str, object]:
        played, won, abandoned = counts_of(self._records, self._category)
        if self._games and (self.is_filtered or self._is_one_size):
            won = await self._games.count(narrowed(self._query, result="won"))
            played = won + await self._games.count(narrowed(self._query, result="lost"))
            abandoned = await self._games.count(narrowed(self._query, result="abandoned"))
        table, profile = table_of(self._records, self._category), self._profile
        is_daily = self._category.startswith("daily")
        return {
            "played": played,
            "won": won,
            "rate": percent(won / played if played else 0),
            "abandoned": abandoned,
            "streak": profile.daily_streak(today) if is_daily else table["streak"][1],
            "longest": profile.daily.longest_streak() if is_daily else table["longest"],
        }

    async def time_lines(self, words: "Words", local_time: "LocalTime") -> "list[Line]":
        table = table_of(self._records, self._category)
        best, flagless = table["best"], table["flagless"]
        if self._games and self.is_filtered:
            best = await _fastest(self._games, self._query, BEST_KEPT)
            flagless = await _fastest(self._games, narrowed(self._query, flags=0), 1)
        ranks = [(str(rank), time) for rank, time in enumerate(best, 1)]
        ranks += [(words("stats.flagless"), time) for time in flagless]
        # Only the records keep a name.
        names = {time[2]: time[3] or words("name.anonymous") for time in times_of(self._records)}
        return [
            (
                game_id,
                [
                    rank,
                    words.number(hundredths(ms)),
                    names.get(game_id, "–"),
                    words.style("day", local_time(str(date))[:10]),
                ],
            )
            for rank, (ms, date, game_id, _) in ranks
        ]


async def _fastest(games: "Collection", query: "Query", count: int) -> "list[Time]":
    wins = narrowed(query, ("ms", "below", MAX_SHOWN_SECONDS * 1000), result="won", ranked=True)
    _, found = await games.page(ordered(wins, {"field": "ms", "descending": False}), 0, count)
    return sorted([[game["ms"], game["date"], game["id"], ""] for game in found])
