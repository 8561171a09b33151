"""Files that are picked or pasted, and files or folders that are dropped on the page."""

import js

from ...engine.errors import InputError
from ..shell.dom import closest, document, host, listen, one

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..shell.actions import Actions
    from ..shell.dom import Element, Event


class FileInput:
    def __init__(self, actions: "Actions", open_files: "Callable[[Any], None]") -> None:
        self._open = open_files
        actions.add({"open-file": lambda: one("#open-file").click()})
        on_picked(one("#open-file"), open_files)
        listen(document, "dragover", lambda event: event.preventDefault())
        listen(document, "drop", lambda event: self._take(event, event.dataTransfer))
        listen(document, "paste", self._on_paste)

    def _on_paste(self, event: "Event") -> None:
        """A spreadsheet copies its cells as a picture too, but a text box wants the text."""
        if not (closest(event, "input, textarea") and event.clipboardData.getData("text")):
            self._take(event, event.clipboardData)

    def _take(self, event: "Event", transfer: "Any") -> None:
        dropped = host.dropped(transfer)
        if dropped.length:
            event.preventDefault()
            self._open(dropped)


def on_picked(picker: "Element", take: "Callable[[Any], None]") -> None:
    def on_change(event: "Event") -> None:
        files = js.Array.prototype.slice.call(event.target.files)
        event.target.value = ""  # so that the same file can be picked again
        if files.length:
            take(files)

    listen(picker, "change", on_change)


def check_size(file: "Any", most: int) -> None:
    if host.isLargerThan(file, most):
        raise InputError("file.too_large", megabytes=most >> 20)
