"""The screen that asks for a name after a best time."""

import json

from .dom import host, listen, one

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .dom import Event
    from .page import Page

_LENGTH = 3


class NameEntry:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._game_id = ""
        self._name = one("#name")
        listen(self._name, "input", self._on_typing)
        listen(self._name, "compositionend", self._on_typing)
        listen(self._name, "keydown", self._on_key)
        page.actions["confirm-name"] = self._confirm_name

    def ask(self, game_id: str, message: list[object]) -> None:
        page, self._game_id = self._page, game_id
        page.text.say_all(one("#name-message"), message)
        self._name.value = page.profile.records.read()["name"]
        page.go("name")
        self._name.setSelectionRange(0, 2 * len(self._name.value))

    def _on_typing(self, event: "Event") -> None:
        # Cutting a composition short would break Pinyin input.
        if event.type == "compositionend" or not getattr(event, "isComposing", False):
            name = _shortened(self._name.value)
            if name != self._name.value:
                self._name.value = name

    def _on_key(self, event: "Event") -> None:
        # Safari ends the composition first, and marks that Enter only by its key code.
        picking_word = event.isComposing or event.keyCode == 229
        if event.key == "Enter" and not picking_word and not event.repeat:
            event.preventDefault()
            self._confirm_name()

    def _confirm_name(self) -> None:
        self._page.profile.records.sign(self._game_id, _shortened(self._name.value).strip())
        self._page.go("records")


def _shortened(name: str) -> str:
    """The first characters as a reader counts them, with any kind of blank as a plain space."""
    characters = [" " if blank else text for text, blank in json.loads(host.graphemes(name))]
    while characters and characters[0] == " ":
        del characters[0]
    return "".join(characters[:_LENGTH])
