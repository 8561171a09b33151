"""Going back, and opening and closing the start screen's panels."""

import js

from ...app.input.back_trail import depth_of, parent_of
from ...engine.game import PLAYING
from ..shell.dom import Timer, attribute, closest, host, listen, one

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..board.core import Core
    from ..shell.dom import Event

_PANELS = ("records", "options", "more")
_LISTS = ("statistics", "calendar", "learn")  # Back from what was picked there leads to them again
_CONTROLS = "button, a, input, select, label, summary, details[open]"


class Navigation:
    def __init__(self, core: "Core") -> None:
        screens = core.screens
        self._table = core.table
        self._stage = core.stage
        self._screens = screens
        self._dialogs = core.dialogs
        self._steps = host.historySteps()
        self._pressed_background = False
        self._shown = self._before = screens.current
        screens.shown.connect(self._note_screen)
        listen(one("#centre"), "mousedown", self._on_press)
        listen(one("#centre"), "click", self._on_click)
        core.actions.add({panel: self._panel_toggle(panel) for panel in _PANELS})
        core.actions.add({"back": self._back, "escape": self._escape})
        if not host.embedded:  # a frame leaves its page's history alone
            listen(js.window, "popstate", self._on_history)
            screens.shown.connect(self._extend_history)
            after_the_click = Timer(self._extend_history)
            core.table.started.connect(lambda session: after_the_click.start(0))

    def _note_screen(self) -> None:
        if self._screens.current != self._shown:
            self._before, self._shown = self._shown, self._screens.current

    def _place(self) -> tuple[str, str, bool]:
        scene, session = self._stage.scene, self._table.session
        return (
            self._screens.current,
            scene.came_from if scene else self._before,
            bool(session and session.paused),
        )

    def _extend_history(self) -> None:
        """Give the browser's Back a step for each screen, once the player has done anything."""
        if self._screens.player_acted or self._screens.current != "game":
            while self._steps < depth_of(*self._place()) and host.pushHistory(self._steps + 1):
                self._steps += 1

    def _on_history(self, event: "Event") -> None:
        before, self._steps = self._steps, host.historySteps()
        if self._steps >= before or (js.location.hash and not self._steps):  # forward, or a link
            return
        if one("dialog[open]"):
            self._dialogs.close()
            self._extend_history()
        elif self._steps >= depth_of(*self._place()):
            host.historyBack()  # the player had gone back this far already
        elif not (self._stage.scene and self._stage.scene.go_back()):
            self._step_back(parent_of(*self._place()))

    def _step_back(self, parent: str) -> None:
        table = self._table
        if parent != "game":
            if parent in ("menu", "calendar"):
                table.choice.release()
            self._screens.go(parent)
        elif table.ending and not table.session:
            table.return_to(table.ending.session)
        else:
            self._close_panel()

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
        scene = self._stage.scene
        if scene and scene.go_back():
            return
        host.dropFragment()  # or a reload would open a link's game again
        try:
            self._table.go_back()
        finally:
            self._screens.go(scene.came_from if scene and scene.came_from in _LISTS else "menu")

    def _escape(self) -> None:
        session = self._table.session
        if self._screens.current in _PANELS:
            self._close_panel()
        elif session and session.game.status == PLAYING:
            self._dialogs.confirm("confirm.leave", self._back, self._table.interrupt())
        else:
            self._back()

    def _on_press(self, event: "Event") -> None:
        # A selection that is dragged out of a field ends in a click on the background too.
        self._pressed_background = not closest(event, _CONTROLS)

    def _on_click(self, event: "Event") -> None:
        panel = closest(event, "[data-panel]")
        closes = panel and attribute(panel, "data-panel") in _PANELS
        if (
            closes
            and not closest(event, _CONTROLS)
            and (self._pressed_background or not event.detail)
        ):
            self._close_panel()
