"""Which names in imported replays are one person's."""

import re

from ..storage.name_pools import NAME_POOLS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..runtime.ports import Query, Rest
    from ..slots.local_store import Store
    from ..storage.name_pools import NamePools
    from .collection import Collection

_CONTEST_TAGS = "( ?[A-Za-z][A-Za-z]?[0-9]+)+$"
_PAGE = 50


def untagged(name: str) -> str:
    """For a contest, Arbiter's users add a tag such as `G12345` to `NAME(REGION)`."""
    end = max(name.rfind(")"), name.rfind("）")) + 1
    return name[:end] if end and re.match(_CONTEST_TAGS, name[end:]) else name


class Players:
    """A player goes by one name, under which the others are pooled."""

    def __init__(self, store: "Store") -> None:
        self._store = store
        self._pools: dict[str, str] = {}
        self._stored: dict[str, list[str]] = {}  # by name: the encoding at import may have differed
        self._names: dict[str, list[str]] = {}  # by player
        self.latest: list[str] = []  # the players, by their latest games

    async def read(self, games: "Collection", rest: "Rest") -> None:
        self._pools = self._store.read(NAME_POOLS)["pools"]
        self._stored, self._names, self.latest = {}, {}, []
        query: Query = {"where": [], "distinct": "player"}
        done, total = 0, 1
        while done < total:
            total, page = await games.page(query, done, _PAGE)
            for game in page:
                self._add(games.player_of(game), game["player"])
            done += _PAGE
            await rest()

    def called(self, name: str) -> str:
        """The player whose name this is."""
        plain = untagged(name)
        return self._pools.get(name, self._pools.get(plain, plain))

    def names_of(self, player: str) -> list[str]:
        return sorted(self._names.get(player, []))

    def stored_names(self, player: str) -> list[str]:
        """All that the `player` field of this player's games may hold."""
        return [stored for name in self.names_of(player) for stored in self._stored[name]]

    def merge(self, other: str, player: str) -> None:
        """Like `split`, it shows at the next `read`."""

        def change(value: "NamePools") -> None:
            pools = value["pools"]
            pooled = [name for name in pools if pools[name] == other]
            pools.update(dict.fromkeys(pooled + [other, player], player))

        self._store.update(NAME_POOLS, change)

    def split(self, name: str) -> None:
        self._store.update(NAME_POOLS, lambda value: value["pools"].update({name: name}))

    def _add(self, name: str, stored: str) -> None:
        player = self.called(name)
        if player not in self._names:
            self.latest.append(player)
        if name not in self._stored:
            self._names.setdefault(player, []).append(name)
        self._stored.setdefault(name, []).append(stored)
