"""Builds the later parts of the start screen."""

from ...app.runtime.typing_shim import cached_property

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..board.core import Core
    from ..board.parts import SharedParts
    from .calendar import Calendar
    from .languages import Languages


class StartParts:
    def __init__(
        self, core: "Core", shared: "SharedParts", open_daily: "Callable[[str], None]"
    ) -> None:
        self._core = core
        self._shared = shared
        self._open_daily = open_daily
        shared.add_action("calendar", lambda: self.calendar.open())
        shared.add_action("language", lambda: self.languages.toggle())

    def listen(self) -> None:
        from .luck import Luck

        Luck(self._core)

    @cached_property
    def languages(self) -> "Languages":
        from .languages import Languages

        return Languages(self._core.looks, self._core.text)

    @cached_property
    def calendar(self) -> "Calendar":
        from .calendar import Calendar

        return Calendar(self._core, self._shared, self._open_daily)
