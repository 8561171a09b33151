"""Going back, and opening and closing the start screen's panels."""

import js

from ...engine.game import PLAYING
from ..shell.dom import attribute, closest, host, listen, one

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...app.session import Session
    from ...app.table import Table
    from ..board.stage import Stage
    from ..shell.actions import Actions
    from ..shell.dialogs import Dialogs
    from ..shell.dom import Event
    from ..shell.screens import Screens

_PANELS = ("records", "options", "more")
_CONTROLS = "button, a, input, select, label, summary, details[open]"


class Navigation:
    def __init__(
        self,
        table: "Table",
        stage: "Stage",
        screens: "Screens",
        dialogs: "Dialogs",
        actions: "Actions",
    ) -> None:
        self._table = table
        self._stage = stage
        self._screens = screens
        self._dialogs = dialogs
        table.started.connect(self._guard_history)
        table.changed.connect(self._guard_history)
        self._guarded_url = _without_link() if host.hasHistoryStep() else ""
        listen(one("#centre"), "click", self._on_background)
        listen(js.window, "popstate", self._on_history_back)
        actions.add({panel: self._panel_toggle(panel) for panel in _PANELS})
        actions.add({"back": self._back, "escape": self._escape})

    def _guard_history(self, session: "Session") -> None:
        """Give the browser's Back a step to take, to the start screen. A frame leaves it alone."""
        if not (session.paused or self._guarded_url or host.embedded) and host.pushHistory():
            self._guarded_url = _without_link()

    def _on_history_back(self, event: "Event") -> None:
        guarded, self._guarded_url = self._guarded_url, ""
        if guarded != js.location.href:
            return
        if self._screens.current == "menu":
            host.historyBack()  # the step had nothing left to undo
        else:
            self._screens.go("menu")

    def _panel_toggle(self, panel: str) -> "Callable[[], None]":
        def toggle() -> None:
            if self._screens.current == panel:
                self._close_panel()
            elif self._table.session and self._table.session.paused:
                # The paused game stays on the stage, to come back to.
                self._screens.fill(panel)
                self._screens.show(panel)
            else:
                self._screens.go(panel)

        return toggle

    def _close_panel(self) -> None:
        if self._table.session:
            self._screens.show("game")
            self._screens.focus(one("#paused [data-action=resume]"))
        else:
            self._screens.go("menu")

    def _back(self) -> None:
        scene, screen = self._stage.scene, "menu"
        self._table.choice.hold(None)
        self._table.signing.due = None
        host.dropFragment()  # or a reload would open a link's game again
        try:
            if scene:
                screen = scene.back()
        finally:
            self._screens.go(screen)

    def _escape(self) -> None:
        session = self._table.session
        if self._screens.current in _PANELS:
            self._close_panel()
        elif session and session.game.status == PLAYING:
            self._table.pause()
            self._dialogs.confirm("confirm.leave", self._back, self._table.resume)
        else:
            self._back()

    def _on_background(self, event: "Event") -> None:
        panel = closest(event, "[data-panel]")
        closes = panel and attribute(panel, "data-panel") in _PANELS
        if closes and not closest(event, _CONTROLS):
            self._close_panel()


def _without_link() -> str:
    return str(js.location.href).split("#")[0]
