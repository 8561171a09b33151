"""Going back, and opening and closing the start screen's panels."""

import js

from ..engine.game import PLAYING
from .dom import attribute, closest, host, listen, one

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .dom import Event
    from .page import Page

_PANELS = ("records", "options", "more")
_CONTROLS = "button, a, input, select, label, summary, details[open]"


class Navigation:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._guarded_url = _without_link() if host.hasHistoryStep() else ""
        listen(one("#centre"), "click", self._on_background)
        listen(js.window, "popstate", self._on_history_back)
        page.actions.update({panel: self._panel_toggle(panel) for panel in _PANELS})
        page.actions.update({"back": self._back, "escape": self._escape})

    def guard_history(self) -> None:
        """Give the browser's Back a step to take, to the start screen. A frame leaves it alone."""
        if not self._guarded_url and not host.embedded and host.pushHistory():
            self._guarded_url = _without_link()

    def _on_history_back(self, event: "Event") -> None:
        guarded, self._guarded_url = self._guarded_url, ""
        if guarded != js.location.href:
            return
        if self._page.screens.current == "menu":
            host.historyBack()  # the step had nothing left to undo
        else:
            self._page.go("menu")

    def _panel_toggle(self, panel: str) -> "Callable[[], None]":
        def toggle() -> None:
            if self._page.screens.current == panel:
                self._close_panel()
            elif self._page.play.session and self._page.play.session.paused:
                # The paused game stays on the stage, to come back to.
                self._page.signal(panel + "-screen")
                self._page.screens.show(panel)
            else:
                self._page.go(panel)

        return toggle

    def _close_panel(self) -> None:
        if self._page.play.session:
            self._page.screens.show("game")
            self._page.screens.focus(one("#paused [data-action=resume]"))
        else:
            self._page.go("menu")

    def _back(self) -> None:
        scene, screen = self._page.stage.scene, "menu"
        self._page.menu.held = None
        host.dropFragment()  # or a reload would open a link's game again
        try:
            if scene:
                screen = scene.back()
        finally:
            self._page.go(screen)

    def _escape(self) -> None:
        session = self._page.play.session
        self._page.text.clear_notices()
        if self._page.screens.current in _PANELS:
            self._close_panel()
        elif session and session.game.status == PLAYING:
            self._page.controls.confirm("confirm.leave", "confirm.leave_yes", self._back)
        else:
            self._back()

    def _on_background(self, event: "Event") -> None:
        panel = closest(event, "[data-panel]")
        closes = panel and attribute(panel, "data-panel") in _PANELS
        if closes and not closest(event, _CONTROLS):
            self._close_panel()


def _without_link() -> str:
    return str(js.location.href).split("#")[0]
