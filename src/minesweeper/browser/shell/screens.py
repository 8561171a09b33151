"""Which screen shows, where the focus lands, and the clicks that arrive too soon after."""

from ...app.repeats import Repeats
from ...app.signal import Signal
from .dom import attribute, document, every, focus, listen, now, one, root, show
from .tasks import visit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .dom import Element, Event

_VIEWS = {"game": "stage", "replay": "stage", "analysis": "stage", "statistics": "sheet"}


class Screens:
    def __init__(self) -> None:
        self.current = "menu"
        self.scene = visit.inner()  # ends whenever the player moves on
        self.leaving: Signal[[]] = Signal()  # the stage, for another screen
        self.fillers: dict[str, Callable[[], object]] = {}  # by screen: run before it shows
        self.player_acted = False  # until then the focus stays where it is
        self._repeats = Repeats()
        listen(document, "mousedown", self._on_press, capture=True)
        for kind in ("mouseup", "click", "dblclick"):
            listen(document, kind, self._on_rest_of_click, capture=True)
        listen(document, "touchstart", self._on_touch, capture=True, passive=False)

    @property
    def view(self) -> str:
        return _VIEWS.get(self.current, "start")

    def go(self, name: str) -> None:
        """Leave the stage for another screen. An unfinished game is kept, to continue."""
        try:
            self.scene.end()
            self.leaving.emit()
            self.fill(name)
        finally:
            self.show(name)

    def fill(self, name: str) -> None:
        if name in self.fillers:
            self.fillers[name]()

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
        self._repeats.note_change(now())

    def focus(self, element: "Element") -> None:
        if self.player_acted:
            focus(element)

    def _on_press(self, event: "Event") -> None:
        self.player_acted = True
        if self._repeats.press(event.detail):
            _swallow(event)

    def _on_rest_of_click(self, event: "Event") -> None:
        if self._repeats.rest_of_click(event.detail):
            _swallow(event)

    def _on_touch(self, event: "Event") -> None:
        self.player_acted = True
        touch = event.changedTouches.item(0)
        if self._repeats.touch(touch.clientX, touch.clientY, now()):
            _swallow(event)


def _swallow(event: "Event") -> None:
    event.stopPropagation()
    if event.cancelable:
        event.preventDefault()
