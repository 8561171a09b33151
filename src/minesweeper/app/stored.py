"""Everything that is stored. Backup, import and reset walk these two lists, and know no other."""

from .daily import DAILY
from .history import JUDGEMENT_SHELF, REPLAY_SHELF, SUMMARY_SHELF
from .journal import JOURNAL
from .learn.drills import DRILLS
from .learn.mistakes import PATTERNS
from .learn.progress import PROGRESS
from .records import INSTALLATION, RECORDS, TOTALS
from .saves import SAVES
from .settings import SETTINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .slots import Shelf, Slot

SLOTS: "list[Slot[Any]]" = [
    RECORDS,
    TOTALS,
    INSTALLATION,
    SETTINGS,
    DAILY,
    SAVES,
    JOURNAL,
    PROGRESS,
    DRILLS,
    PATTERNS,
]
SHELVES: "list[Shelf]" = [SUMMARY_SHELF, REPLAY_SHELF, JUDGEMENT_SHELF]
