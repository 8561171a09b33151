"""The games of one source, the player's own or the imported, as the statistics read them."""

from ..storage.history import GAMES, IMPORTED, MINE, REPLAYS, reading_replay
from ..storage.transaction import WRITING
from .query import ordered

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.slices import Progress
    from ...formats.replay import Decoder, Replay
    from ..runtime.ports import Data, Query, Rest
    from ..storage.archive import Archive
    from ..storage.history import Game


_REMOVED_PER_PAGE = 50


class Collection:
    """Once it has filtered or sorted its games, it holds them as they were until it is closed."""

    _opened = 0

    def __init__(self, archive: "Archive", is_imported: bool, decode: "Decoder") -> None:
        self.is_imported = is_imported
        self._database = archive.database
        self._decode = decode
        Collection._opened += 1
        self._view = str(Collection._opened)

    def close(self) -> None:
        self._database.close_view(self._view)

    async def page(self, query: "Query", skip: int, count: int) -> "tuple[int, list[Game]]":
        """How many games pass, and these of them."""
        source = IMPORTED if self.is_imported else MINE
        return await self._database.select(self._view, source, query, skip, count)

    async def latest(self, query: "Query", most: int, per_page: int, rest: "Rest") -> "list[Game]":
        """Oldest first."""
        found: list[Game] = []
        for skip in range(0, most, per_page):
            total, page = await self.page(query, skip, per_page)
            found += page
            await rest()
            if total <= skip + per_page:
                break
        return list(reversed(found))

    async def count(self, query: "Query") -> int:
        return (await self.page(query, 0, 0))[0]

    def player_of(self, game: "Game") -> str:
        """In the encoding that is chosen now, if the file gave none."""
        legacy = game.get("legacy_name")
        return self._decode(bytes.fromhex(legacy)) if legacy else str(game.get("player", ""))

    async def game(self, game_id: str) -> "Game":
        """Empty if it is not in the history."""
        return (await self._database.games([game_id]))[0] or {}

    async def reading(self, game_id: str) -> "Progress[Replay]":
        return _reading(await self.game(game_id), await self._database.get(REPLAYS, game_id))

    async def remove(self, query: "Query") -> int:
        """Only imported games: the player's own are counted in the records. Returns how many."""
        batch, done = self._database.batch(), 0
        query = ordered(query, "id")  # so that the pages hold still
        while self.is_imported:
            _, games = await self.page(query, done, _REMOVED_PER_PAGE)
            if not games:
                break
            for game in games:
                batch.delete(GAMES, game["id"])
                batch.delete(REPLAYS, game["id"])
            done += len(games)
        with await self._database.lock(WRITING):
            await batch.commit()
        return done


def _reading(game: "Game", row: "Data | None") -> "Progress[Replay]":
    replay = yield from reading_replay(row)
    replay.player, replay.unfair = game.get("player", ""), game.get("excluded") == "unfair"
    replay.legacy_name = bytes.fromhex(game.get("legacy_name", ""))
    replay.path = game.get("path", 0)
    return replay
