"""Puts the language, the theme and the other options of looks on the page."""

import js

from ...app.game.appearance import Appearance
from ...app.game.settings import SETTINGS
from ...app.runtime.signal import Signal
from ...app.slots.local_store import PREFIX
from .dom import every, host, listen, one, root, set_aria
from .tasks import visit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app.game.settings import Settings
    from .dom import Event
    from .text import Text


class Looks:
    def __init__(self, settings: "Settings", text: "Text") -> None:
        self._settings = settings
        self._text = text
        self._switching = visit.inner()
        self.appearance = Appearance(settings, host.nearestLanguage, host.browserLanguage)
        self.applied: Signal[[]] = Signal()
        text.changed.connect(self._link_help)
        listen(js.window, "storage", self._on_storage)

    def apply(self) -> None:
        root.setAttribute("data-theme", self.appearance.theme)
        root.toggleAttribute("data-still", not self._settings["animations"])
        root.toggleAttribute("data-no-clock", not self._settings["clock"])
        self._link_help()
        self._show_sound()
        self._switching.restart(self._text.speak(self.appearance.language))
        self.applied.emit()

    def switch_sound(self) -> None:
        self._settings["sounds"] = not self._settings["sounds"]
        self._show_sound()

    def _link_help(self) -> None:
        for link in every("[data-action=help]"):
            link.href = "help-%s.html?theme=%s" % (self._text.words.language, self.appearance.theme)

    def _show_sound(self) -> None:
        set_aria(one("[data-action=sound]"), "pressed", self._settings["sounds"])

    def _on_storage(self, event: "Event") -> None:
        if str(event.key).startswith(PREFIX + SETTINGS.name):
            self._settings.reload()
            self.apply()
