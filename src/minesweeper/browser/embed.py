"""Messages to and from the page that embeds the game."""

import json

from ..app.messages import VERSION, command_of
from ..engine.errors import InputError
from .dom import callback, host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .page import Page


class Embed:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._embedded = bool(host.embedded)

    def listen(self) -> None:
        """Say `ready`, then take messages, those that came while Python loaded included."""
        if self._embedded:
            self.tell("ready")
            host.onParentMessage(callback(self._on_message))

    def tell(self, kind: str, **fields: object) -> None:
        if self._embedded:
            fields.update({"source": "minesweeper", "version": VERSION, "type": kind})
            host.tellParent(json.dumps(fields))

    def _on_message(self, text: str) -> None:
        page = self._page
        try:
            kind, fields = command_of(json.loads(text))
            if kind == "configure":
                page.address.configure(fields)
            elif kind == "new-game":
                page.address.new_game(fields)
            elif kind == "pause":
                page.play.pause()
            else:
                page.play.resume()
        except InputError as error:
            self.tell("error", message=page.words(error.key, **error.details))
