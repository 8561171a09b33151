"""Best times that were saved under the last name entered, and may still be signed."""

from ..game.modes import KIND_NAMES
from ..runtime.i18n import DOT, hundredths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..runtime.i18n import Sentence
    from ..storage.records import Records
    from .ending import Ending

_NAME_LENGTH = 3


class Signing:
    def __init__(self, records: "Records") -> None:
        self._records = records
        self._latest: Ending | None = None
        self.due: Ending | None = None  # going on from the field leads to its name entry

    def note(self, ending: "Ending") -> None:
        self._latest = ending
        if ending.best and ending.session.setup.mode.on_leaderboard:
            self.due = ending

    def unsigned(self) -> "list[tuple[str, list[Sentence]]]":
        """Each time's game, and the words that name it. Records come first, then the latest."""
        records = self._records.read()
        found = {
            (time in table["best"][:1], time[1], time[2], time[0], category)
            for category, table in records["tables"].items()
            for time in table["best"] + table["flagless"]
            if time[2] in records.get("unsigned", [])
        }
        return [
            (game_id, _described(category, ms))
            for _, _, game_id, ms, category in sorted(found, reverse=True)
        ]

    def last_name(self) -> str:
        return self._records.read()["name"]

    def sign(self, game_id: str, name: str) -> None:
        self._records.sign(game_id, name)
        if self._latest and self._latest.session.id == game_id:
            self._latest.name = name
        if self.due and self.due.session.id == game_id:
            self.due = None


def _described(category: str, ms: int) -> "list[Sentence]":
    kind, level = category.split("/")
    said: list[Sentence] = [["level." + level, {}], DOT]
    if kind in KIND_NAMES:
        said += [[KIND_NAMES[kind], {}], DOT]
    return said + [["seconds", {"n": hundredths(ms)}]]


def shortened(characters: list[tuple[str, bool]]) -> str:
    """The start of a name, from each character as a reader counts it and whether it is blank."""
    plain = [" " if is_blank else character for character, is_blank in characters]
    while plain and plain[0] == " ":
        del plain[0]
    return "".join(plain[:_NAME_LENGTH])
