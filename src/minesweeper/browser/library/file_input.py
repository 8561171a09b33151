"""Files that are picked, or dropped on the page."""

import js

from ..shell.dom import document, listen, one

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..shell.actions import Actions
    from ..shell.dom import Event


class FileInput:
    def __init__(self, actions: "Actions", open_files: "Callable[[Any], None]") -> None:
        self._open = open_files
        actions.add({"open-file": lambda: one("#open-file").click()})
        listen(one("#open-file"), "change", lambda event: self._open_file(event.target))
        listen(document, "dragover", lambda event: event.preventDefault())
        listen(document, "drop", self._on_drop)

    def _on_drop(self, event: "Event") -> None:
        if event.dataTransfer.files.length:
            event.preventDefault()
            self._open_file(event.dataTransfer)

    def _open_file(self, source: "Any") -> None:
        if source.files.length:
            self._open(js.Array.prototype.slice.call(source.files))  # the list is emptied next
            one("#open-file").value = ""  # so that the same file can be picked again
