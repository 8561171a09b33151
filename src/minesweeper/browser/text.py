"""Puts the player's language on the page, and keeps it there when the language changes."""

import json

from ..app.i18n import Words, as_turned
from .dom import Timer, attribute, every, host, one, root, write_each
from .packs import read_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..engine.errors import InputError
    from .dom import Element

_TRANSLATED_ATTRIBUTES = ("aria-label", "title", "placeholder")
_NOTICE_MS = 12000


class Text:
    """Markup names its words with `data-t`, or `data-t-title` and the like for attributes."""

    def __init__(self) -> None:
        self.words = Words()
        self._packs = ["core"]
        self._turned = False
        self._announcer = one("#announcer")
        self._announced = ""
        self._notice = one("#notice")
        self._notices: list[Any] = []
        self._notice_timer = Timer(self._expire_notice)

    def set_language(self, language: str) -> None:
        self.words.language = language
        self.words.table = {}
        for pack in self._packs:
            self._load(pack)
        root.lang = "zh-CN" if language == "zh" else "en"
        self.translate(root)

    def add_pack(self, pack: str, markup: "list[Element]") -> None:
        self._packs.append(pack)
        self._load(pack)
        for element in markup:
            self.translate(element)

    def translate(self, within: "Element") -> None:
        table = self.words.table
        for name in ("text",) + _TRANSLATED_ATTRIBUTES:
            source = "data-t" if name == "text" else "data-t-" + name
            nodes = within.querySelectorAll("[" + source + "]")
            keys = json.loads(host.readEach(nodes, source))
            write_each(nodes, list(range(len(keys))), {name: [table[key] for key in keys]})
        self._say_again(within)

    def turn(self, turned: bool) -> None:
        """Words marked `data-turns` are about the field as it is seen, so they turn with it."""
        if turned != self._turned:
            self._turned = turned
            self._say_again(one("#panel"))

    def say(self, element: "Element", key: str, **blanks: object) -> None:
        self.say_all(element, [[key, blanks]])

    def say_all(self, element: "Element", sentences: "list[Any]") -> None:
        element.setAttribute("data-say", json.dumps(sentences))
        if self._turned and element.hasAttribute("data-turns"):
            sentences = [as_turned(sentence) for sentence in sentences]
        element.textContent = self.words.paragraph(sentences)

    def announce(self, text: str) -> None:
        """For screen readers, which skip a text that has not changed."""
        self._announced = text + "\u00a0" if text == self._announced else text
        self._announcer.textContent = self._announced

    def notify(self, key: str, **blanks: object) -> None:
        if [key, blanks] not in self._notices:
            self._notices.append([key, blanks])
        if self.words.table:
            self.say_all(self._notice, self._notices)
        self._notice_timer.start(_NOTICE_MS)

    def refuse(self, error: "InputError") -> None:
        self.notify(error.key, **error.details)

    def show_notices(self) -> None:
        self.say_all(self._notice, self._notices)

    def withdraw(self, key: str) -> None:
        self._notices = [notice for notice in self._notices if notice[0] != key]
        self.show_notices()

    def clear_notices(self) -> None:
        if self._notices:
            self._notices = []
            self.show_notices()

    def _say_again(self, within: "Element") -> None:
        for element in every("[data-say]", within):
            self.say_all(element, json.loads(attribute(element, "data-say")))

    def _expire_notice(self) -> None:
        # Over a field it is in the way; anywhere else it waits to be read.
        if attribute(root, "data-view") == "stage":
            self.clear_notices()

    def _load(self, pack: str) -> None:
        self.words.table.update(json.loads(read_file(f"data/{pack}.{self.words.language}.json")))
