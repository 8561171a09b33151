"""The best time of each level, the totals, and the times that can still be signed."""

from ...app.game.setup import SMALL
from ...app.runtime.i18n import percent
from ...app.storage.records import table_of
from ...engine.grid import LEVEL_NAMES
from ..shell.dom import attribute, closest, from_template, listen, one, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..board.core import Core
    from ..shell.dom import Event
    from .name_entry import NameEntry

_NO_RECORD_SECONDS = 999


class Leaderboard:
    def __init__(self, core: "Core", name_entry: "NameEntry") -> None:
        self._records = core.profile.records
        self._signing = core.table.signing
        self._name_entry = name_entry
        self._text = core.text
        core.screens.fillers["records"] = self._fill
        listen(one("#unsigned"), "click", self._on_sign)

    def _fill(self) -> None:
        text, records = self._text, self._records.read()
        for level in LEVEL_NAMES + (SMALL,):
            best = table_of(records, "classic/" + level)["best"]
            seconds, name = (best[0][0] // 1000, best[0][3]) if best else (_NO_RECORD_SECONDS, "")
            row = "#small-best" if level == SMALL else f"#leaderboard [data-level={level}]"
            show(one(row), best or level != SMALL)
            text.say(one(row + " .time"), "seconds", n=seconds)
            text.say(one(row + " .holder"), "verbatim" if name else "name.anonymous", text=name)
        played, won = self._records.totals()
        one("#played").textContent = str(played)
        one("#won").textContent = str(won)
        text.say(one("#win-rate"), "percent", n=percent(won / played if played else 0))
        one("#unsigned").replaceChildren()
        for game_id, described in self._signing.unsigned():
            button = from_template("sign")
            button.setAttribute("data-sign", game_id)
            text.say_all(button, [["name.sign", {}]] + described)
            one("#unsigned").append(button)

    def _on_sign(self, event: "Event") -> None:
        button = closest(event, "[data-sign]")
        for game_id, described in self._signing.unsigned() if button else []:
            if game_id == attribute(button, "data-sign"):
                self._name_entry.ask(game_id, described)
