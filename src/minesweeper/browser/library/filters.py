"""The controls that choose the statistics' games."""

from ...app.stats.query import ANY, FILTERS, query_of
from ...app.stats.statistics import has_played_kind
from ..shell.dom import attribute, every, host, one
from .pooling import offer_players

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app.runtime.i18n import Sentence
    from ...app.runtime.ports import Query
    from ...app.stats.players import Players
    from ...app.storage.profile import Profile
    from ..shell.text import Text


class Filters:
    def __init__(self, profile: "Profile", players: "Players", text: "Text") -> None:
        self._players = players
        self._profile = profile
        self._text = text

    def __getitem__(self, name: str) -> str:
        return str(one("#stats-" + name).value)

    def __setitem__(self, name: str, value: str) -> None:
        one("#stats-" + name).value = value

    def query(self) -> "Query":
        chosen = {name: self[name] for name in FILTERS}
        return query_of(chosen, host.localTime, self._players.stored_names)

    def clear(self) -> None:
        """All but the source."""
        for name in FILTERS[1:]:
            self[name] = "" if name in ("from", "until") else ANY
        is_mine = self["source"] == "mine"
        for option in every("#stats-kind [data-once-played]"):
            is_unknown = is_mine and not has_played_kind(self._profile, option.value)
            option.hidden = option.disabled = is_unknown

    def words_for(self, name: str, value: str) -> "list[Sentence]":
        """Those of the option with this value, if there is one."""
        options = every("#stats-%s option" % name)
        return [[attribute(each, "data-t"), {}] for each in options if each.value == value]

    def list_players(self) -> None:
        chosen = self["player"]
        offer_players(one("#stats-player"), self._players.latest, self._text)
        self["player"] = chosen
        self["player"] = self["player"] or ANY  # if that player has no games left
