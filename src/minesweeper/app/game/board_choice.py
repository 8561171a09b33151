"""Which board New game deals."""

from .parameters import daily_setup
from .setup import custom_setup, level_setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .settings import Settings
    from .setup import Setup


class Choice:
    def __init__(self, settings: "Settings", today: "Callable[[], str]") -> None:
        self._settings = settings
        self._today = today
        self.level = "beginner"  # or `custom`; never stored
        self.is_by_address = False  # the page was asked for a board, which holds until Back
        self._held: Setup | None = None
        self._left_daily: Setup | None = None
        self._todays: list[str] = []  # the daily boards that were dealt as today's
        self._is_fresh = False  # chosen since the last game was dealt

    def choose(self, level: str | None = None) -> None:
        """The player chose a level, or changed an option that shapes the board."""
        self.level = level or self.level
        self._held, self._is_fresh = None, True

    def choose_luck(self, luck: str) -> None:
        self._settings["luck"] = luck
        self.choose()

    def hold(self, setup: "Setup") -> None:
        """A board from an address, link or file holds until Back."""
        self._held, self._is_fresh = setup, False
        self._todays = [setup.daily] if setup.daily and setup.daily == self._today() else []

    def release(self) -> None:
        """Back: New game is the player's own choice again."""
        self._held, self.is_by_address = None, False

    def move_on(self, setup: "Setup") -> None:
        """A daily board gives way to a new one of its size, or after midnight to the new day's."""
        if setup.daily and not (self.is_stale(setup) or self.is_by_address):
            self._held, self._left_daily = None, setup

    def usual(self) -> "Setup":
        """From the start screen."""
        if self._held:
            return self._current(self._held)
        return self.at_level(self.level)

    def at_level(self, level: str) -> "Setup":
        """With the player's own options."""
        sizes = [str(size) for size in self._settings["custom"]]
        setup = custom_setup(*sizes) if level == "custom" else level_setup(level)
        setup.set_luck(self._settings["luck"])
        return setup

    def take(self, last: "Setup | None") -> "Setup":
        """After `last`, which is on screen. A choice made since then comes first."""
        is_fresh, self._is_fresh = self._is_fresh, False
        if last is None or is_fresh:
            return self.usual()
        if last is self._left_daily:
            return self.at_level(last.level)
        setup = last.mode.follower(last, self.usual()).copy()
        if not setup.daily:  # an evil board's first cell goes with its size
            setup.set_luck(setup.guesses or setup.noguess)
        return self._current(setup)

    def is_stale(self, setup: "Setup") -> bool:
        """Whether this was today's board, and midnight has passed since."""
        return setup.daily in self._todays and setup.daily != self._today()

    def _current(self, setup: "Setup") -> "Setup":
        if self.is_stale(setup):
            setup = daily_setup(self._today())
            self._todays.append(setup.daily)
        return setup
