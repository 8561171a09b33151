"""Puts the player's language on the page, and keeps it there when the language changes."""

import json

from ...app.runtime.i18n import Words
from ...app.runtime.signal import Signal
from ...engine.errors import InputError
from .dom import attribute, every, host, one, root
from .packs import read_file, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app.runtime.i18n import Sentence
    from .dom import Element


class Text:
    def __init__(self) -> None:
        self.words = Words(host.styled)
        self.words.language = host.language()
        self.changed: Signal[[]] = Signal()
        self.switched: Signal[[]] = Signal()  # to another language
        self._packs = {"core"}
        self._fetched = {"core." + self.words.language}  # by the host shim, beside the runtime
        self._announcer = one("#announcer")
        self._announced = ""
        self.show()

    async def speak(self, language: str) -> None:
        if language != self.words.language:
            await self.obtain(language)
            self.words.language = language
            self.show()
            self.switched.emit()

    async def obtain(self, language: str) -> None:
        """Get a language's words for every pack in use, without showing them yet."""
        while missing := self._names(language) - self._fetched:
            name = missing.pop()
            if not await unpack(name):
                is_new = language != self.words.language
                raise InputError("language.offline" if is_new else "error.download")
            self._fetched.add(name)

    async def fetch(self, pack: str = "core") -> None:
        """Get the words of this pack and the earlier ones, in the language then in use."""
        self._packs.add(pack)
        while self._names(self.words.language) - self._fetched:
            await self.obtain(self.words.language)

    def show(self) -> None:
        language = self.words.language
        packs = [read_file(f"data/{name}.json").decode() for name in sorted(self._names(language))]
        self.words.table = json.loads(packs[0])
        for pack in packs[1:]:
            self.words.table.update(json.loads(pack))
        host.showWords(language, "[%s]" % ",".join(packs))
        for element in every("[data-say]", root):
            self.say_all(element, json.loads(attribute(element, "data-say")))
        self.changed.emit()

    def warm_up(self) -> None:
        """The browser's first number or plural takes as long as ten clicks: not within one."""
        for kind in ("number", "plural"):
            self.words.style(kind, "0.00")

    def say(self, element: "Element", key: str, **blanks: object) -> None:
        self.say_all(element, [[key, blanks]])

    def say_all(self, element: "Element", sentences: "list[Sentence]") -> None:
        element.setAttribute("data-say", json.dumps(sentences))
        element.textContent = self.words.paragraph(sentences)

    def announce(self, text: str) -> None:
        """For screen readers, which skip a text that has not changed."""
        self._announced = text + "\u00a0" if text == self._announced else text
        self._announcer.textContent = self._announced

    def _names(self, language: str) -> set[str]:
        return {pack + "." + language for pack in self._packs}
