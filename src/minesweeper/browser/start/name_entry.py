"""The screen that asks for a name after a best time."""

import json

from ...app.play.signing import shortened
from ..shell.dom import host, listen, one

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app.runtime.i18n import Sentence
    from ..board.core import Core
    from ..shell.dom import Event


class NameEntry:
    """A name is saved as it is typed, so it is kept however the screen is left."""

    def __init__(self, core: "Core") -> None:
        self._signing = core.table.signing
        self._screens = core.screens
        self._text = core.text
        self._name = one("#name")
        self._game_id = ""
        listen(self._name, "input", self._on_typing)
        listen(self._name, "compositionend", self._on_typing)
        listen(self._name, "keydown", self._on_key)
        core.actions.add({"go-on": self._go_on, "confirm-name": self._confirm})

    def ask(self, game_id: str, message: "list[Sentence]") -> None:
        self._game_id = game_id
        self._text.say_all(one("#name-message"), message)
        self._name.value = self._signing.last_name()
        self._screens.go("name")
        self._name.setSelectionRange(0, 2 * len(self._name.value))

    def _go_on(self) -> None:
        due = self._signing.due
        if due:
            self.ask(due.session.id, due.message()[1:2])
        else:
            self._screens.go("result")

    def _on_typing(self, event: "Event") -> None:
        # Cutting a composition short would break Pinyin input.
        if event.type == "compositionend" or not getattr(event, "isComposing", False):
            self._sign()

    def _on_key(self, event: "Event") -> None:
        # Safari ends the composition first, and marks that Enter only by its key code.
        picking_word = event.isComposing or event.keyCode == 229
        if event.key == "Enter" and not picking_word and not event.repeat:
            event.preventDefault()
            self._confirm()

    def _confirm(self) -> None:
        self._sign()
        self._screens.go("records")

    def _sign(self) -> None:
        name = shortened(json.loads(host.graphemes(self._name.value)))
        if name != self._name.value:
            self._name.value = name
        self._signing.sign(self._game_id, name.strip())
