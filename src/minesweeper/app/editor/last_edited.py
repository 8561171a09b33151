"""The position that was last edited, kept so that leaving the editor loses nothing."""

from ...engine.grid import LEVELS, MAX_SIDE
from ..slots.slot import Slot
from ..slots.validate import conforms
from .positions import game_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ...engine.game import Game
    from ..slots.local_store import Store

    class EditedData(TypedDict):
        version: int
        view: list[str]
        flags: list[int]
        mines: int


def _is_sound(value: "EditedData") -> bool:
    if not conforms(value, {"version": int, "view": [str], "flags": [int], "mines": int}):
        return False
    view, cells = value["view"], "".join(value["view"])
    return (
        len(cells) > 1
        and max(len(view), len(view[0])) <= MAX_SIDE
        and all(len(row) == len(view[0]) for row in view)
        and not cells.strip("012345678?")
        and all(0 <= flag < len(cells) for flag in value["flags"])
        and 0 < value["mines"] < MAX_SIDE * MAX_SIDE
    )


def _blank() -> "EditedData":
    rows, cols, mines = LEVELS["beginner"]
    return {"version": 1, "view": ["?" * cols] * rows, "flags": [], "mines": mines}


def _merge(ours: "EditedData", theirs: "EditedData") -> None:
    """Theirs is taken only if nothing has been drawn here."""
    if ours == _blank():
        ours.update(theirs)


LAST_EDITED: "Slot[EditedData]" = Slot("drawing", _is_sound, _blank, merge=_merge, part="drawing")


class LastEdited:
    def __init__(self, store: "Store") -> None:
        self._store = store

    def game(self) -> "Game":
        """An empty grid, until something is kept."""
        kept = self._store.read(LAST_EDITED)
        return game_of(kept["view"], kept["flags"], kept["mines"])

    def keep(self, game: "Game") -> None:
        def change(kept: "EditedData") -> None:
            kept["view"], kept["flags"] = game.view(), game.flagged()
            kept["mines"] = game.mine_count

        self._store.update(LAST_EDITED, change)
