"""Every value that is stored. Backup, restore and reset walk this list, and know no other."""

from ..editor.last_edited import LAST_EDITED
from ..game.daily import DAILY
from ..game.settings import SETTINGS
from ..learn.drills import DRILLS
from ..learn.mistakes import PATTERNS
from ..learn.progress import PROGRESS
from ..learn.puzzle_log import PUZZLE_LOG
from ..learn.stars import STARS, UNRATED
from ..slots.local_store import BESIDE, parse_object
from .journal import JOURNAL, SECOND_ENDINGS
from .met_boards import MET
from .name_pools import NAME_POOLS
from .records import RECORDS, TOTALS
from .saves import SAVES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..slots.local_store import Store
    from ..slots.slot import Slot

# These are in the database too, and either copy puts the other right by the slot's `merge`.
LASTING: "list[Slot[Any]]" = [
    RECORDS,
    DAILY,
    PROGRESS,
    PUZZLE_LOG,
    STARS,
    DRILLS,
    PATTERNS,
    NAME_POOLS,
]
SLOTS: "list[Slot[Any]]" = LASTING + [
    TOTALS,
    SETTINGS,
    SAVES,
    JOURNAL,
    SECOND_ENDINGS,
    LAST_EDITED,
    MET,
    UNRATED,
]


def keys_of(store: "Store", slot: "Slot[Any]") -> list[str]:
    """The names that are the slot's by their form. Another project may have used some."""
    names = store.names(slot.name)
    return [name for name in names if slot.family or name.partition(BESIDE)[0] == slot.name]


def readable(store: "Store", slot: "Slot[Any]") -> list[str]:
    return [n for n in keys_of(store, slot) if slot.opened(parse_object(store.text(n) or ""))]
