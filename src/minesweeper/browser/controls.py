"""Clicks on controls, the dialogs that they open, and files that are picked or dropped."""

import js

from .dom import attribute, closest, document, host, listen, one

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .dom import Event
    from .page import Page


class Controls:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._confirmed: Callable[[], object] = lambda: None
        page.actions.update(
            {
                "confirm": self._answer_yes,
                "close-dialog": self._close_dialog,
                "open-file": lambda: one("#open-file").click(),
                "install": lambda: host.install(),
            }
        )
        listen(document, "click", self._on_click)
        listen(one("#open-file"), "change", lambda event: self._open_file(event.target))
        listen(document, "dragover", lambda event: event.preventDefault())
        listen(document, "drop", self._on_drop)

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
        if not control or attribute(control, "aria-disabled") == "true":
            return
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
        if (
            event.detail
            and self._page.screens.view == "stage"
            and closest(event, "#toolbar, #status")
        ):
            control.blur()  # or Space would press it again, instead of opening a cell

    def _show_help_inside(self, address: str) -> None:
        frame = one("#help-frame") or document.createElement("iframe")
        frame.id, frame.title, frame.src = "help-frame", self._page.words("help"), address
        one("#help").append(frame)
        host.showDialog(one("#help"))

    def _on_drop(self, event: "Event") -> None:
        if event.dataTransfer.files.length:
            event.preventDefault()
            self._open_file(event.dataTransfer)

    def _open_file(self, source: "Any") -> None:
        if source.files.length:
            self._page.text.clear_notices()
            self._page.use("opener", "open_file", source.files.item(0))
            one("#open-file").value = ""  # so that the same file can be picked again
