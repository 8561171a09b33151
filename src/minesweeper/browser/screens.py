"""Which screen shows, where the focus lands, and the clicks that arrive too soon after."""

from .dom import attribute, document, every, focus, listen, now, one, root, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .dom import Element, Event

_VIEWS = {"game": "stage", "replay": "stage", "analysis": "stage", "statistics": "sheet"}
_DOUBLE_TAP_MS = 300
_DOUBLE_TAP_PIXELS = 24


class Screens:
    def __init__(self) -> None:
        self.current = "menu"
        self.player_acted = False  # until then the focus stays where it is
        self._changed_since_press = False
        self._swallowing = False
        self._changed_at = 0.0
        self._last_touch = (0.0, 0.0)
        listen(document, "mousedown", self._on_press, capture=True)
        for kind in ("mouseup", "click", "dblclick"):
            listen(document, kind, self._on_rest_of_click, capture=True)
        listen(document, "touchstart", self._on_touch, capture=True, passive=False)

    @property
    def view(self) -> str:
        return _VIEWS.get(self.current, "start")

    def show(self, name: str) -> None:
        if name != self.current:
            self.note_change()
        self.current = name
        for dialog in every("dialog[open]"):
            dialog.close()
        # Other panels stay off while the start screen slides away, so no control shows twice.
        for panel in every("[data-panel]"):
            show(panel, attribute(panel, "data-panel") == name)
        one("#start").inert = self.view != "start"
        root.setAttribute("data-view", self.view)
        root.setAttribute("data-screen", name)
        for item in every("#menu-items [aria-expanded]"):
            item.setAttribute("aria-expanded", str(attribute(item, "data-action") == name).lower())
        first = one(f"[data-panel={name}] [data-first]")
        if first:
            self.focus(first)

    def note_change(self) -> None:
        """Something else is under the pointer now, so the rest of a double click is dropped."""
        self._changed_since_press = True
        self._changed_at = now()

    def focus(self, element: "Element") -> None:
        if self.player_acted:
            focus(element)

    def _on_press(self, event: "Event") -> None:
        self.player_acted = True
        self._swallowing = self._changed_since_press and event.detail == 2
        self._changed_since_press = False
        if self._swallowing:
            _swallow(event)

    def _on_rest_of_click(self, event: "Event") -> None:
        if self._swallowing and event.detail == 2:
            _swallow(event)

    def _on_touch(self, event: "Event") -> None:
        self.player_acted = True
        touch = event.changedTouches.item(0)
        (x, y), self._last_touch = self._last_touch, (touch.clientX, touch.clientY)
        near = abs(touch.clientX - x) + abs(touch.clientY - y) < _DOUBLE_TAP_PIXELS
        if near and now() - self._changed_at < _DOUBLE_TAP_MS:
            _swallow(event)


def _swallow(event: "Event") -> None:
    event.stopPropagation()
    if event.cancelable:
        event.preventDefault()
