"""Clicks on controls, and the dialogs that they open."""

import js

from .dom import attribute, closest, document, host, listen, one

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .dom import Element, Event
    from .page import Page


class Controls:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._confirmed: Callable[[], object] = lambda: None
        page.actions.update(
            {
                "confirm": self._answer_yes,
                "close-dialog": self._close_dialog,
                "install": lambda: host.install(),
            }
        )
        listen(document, "click", self._on_click)

    def confirm(self, question: str, answer: str, then: "Callable[[], object]") -> None:
        """Ask in the page: a sandboxed frame has no `confirm()`."""
        self._confirmed = then
        self._page.text.say(one("#question"), question)
        self._page.text.say(one("[data-action=confirm]"), answer)
        host.showDialog(one("#confirm"))

    def _close_dialog(self) -> None:
        one("dialog[open]").close()
        self._page.screens.note_change()

    def _answer_yes(self) -> None:
        self._close_dialog()
        self._confirmed()

    def _on_click(self, event: "Event") -> None:
        control = closest(event, "[data-action]")
        if not control:
            return
        if attribute(control, "aria-disabled") != "true":
            self._press(control, event)
        on_stage = self._page.screens.view == "stage"
        if event.detail and on_stage and closest(event, "#toolbar, #status"):
            control.blur()  # or Space would press it again, instead of opening a cell

    def _press(self, control: "Element", event: "Event") -> None:
        action = attribute(control, "data-action")
        if action != "language":
            self._page.text.clear_notices()
        if action == "help" and js.origin == "null":  # a sandbox allows no new window
            event.preventDefault()
            self._show_help_inside(control.href)
        elif action == "help":
            self._page.play.pause()
        else:
            self._page.run(action)

    def _show_help_inside(self, address: str) -> None:
        frame = one("#help-frame") or document.createElement("iframe")
        frame.id, frame.title, frame.src = "help-frame", self._page.words("help"), address
        one("#help").append(frame)
        host.showDialog(one("#help"))
