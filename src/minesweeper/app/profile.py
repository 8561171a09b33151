"""Everything that is remembered about a player in localStorage."""

from .daily import Daily
from .records import Records
from .saves import Saves
from .settings import Settings
from .store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .ports import Now, Storage, Warn


class Profile:
    def __init__(
        self, storage: "Storage", warn: "Warn", now: "Now", entropy: "Callable[[], str]"
    ) -> None:
        self.store = Store(storage, warn)
        self.settings = Settings(self.store)
        self.records = Records(self.store, entropy)
        self.daily = Daily(self.store)
        self.saves = Saves(self.store, now, entropy)

    def erase(self) -> None:
        """The installation's id goes too, so an older backup adds to later counts."""
        for name in self.store.names():
            self.store.remove(name)
        self.settings.reload()
