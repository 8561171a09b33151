"""Sentences in the player's language."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Sentence = list[Any]  # a key of the locale files, and the values of its blanks
    Style = Callable[[str, str], str]  # a kind of value, and its fixed form: see host/intl.js


DOT: "list[Any]" = ["dot", {}]
# Blanks for what somebody typed or a file held: it stays as it is, even if it looks like a number.
_AS_GIVEN = ("name", "text", "character", "extension", "grade", "version", "date")


class Words:
    """docs/translating.md has the forms of a blank. Its value may be a sentence, or several."""

    def __init__(self, style: "Style") -> None:
        self.language = "en"
        self.table: dict[str, str] = {}
        self.style = style

    def __call__(self, key: str, **blanks: object) -> str:
        return self.sentence([key, blanks])

    def sentence(self, sentence: "Any") -> str:
        key, blanks = sentence
        if blanks.get("n") == 1 and key + ".one" in self.table:
            key += ".one"
        said = self.table[key].split("{")
        for at in range(1, len(said)):
            blank, rest = said[at].split("}")
            if rest[:1] == "%":
                said[at] = self.style("percent", str(blanks[blank])) + rest[1:]
            else:
                said[at] = self._filled(blank, blanks) + rest
        return "".join(said)

    def paragraph(self, sentences: "list[Any]") -> str:
        return self.table["sentence_gap"].join([self.sentence(each) for each in sentences])

    def number(self, text: str) -> str:
        """Text that is no number stays as it is, and so does a short whole one."""
        is_long = len(text) > 4 or "." in text
        return (
            self.style("number", text) if is_long and text.replace(".", "", 1).isdigit() else text
        )

    def _filled(self, blank: str, blanks: "dict[str, Any]") -> str:
        if "|" in blank:
            name, *choices = blank.split("|")
            forms = dict([choice.split(":", 1) for choice in choices])
            return forms.get(self.style("plural", str(blanks[name])), forms["other"])
        name, _, kind = blank.partition(":")
        value = blanks[name]
        if isinstance(value, (list, tuple)):
            if isinstance(value[0], str):
                return self.sentence(value)
            return self.style("list", "\n".join([self.sentence(each) for each in value]))
        if kind:
            return self.style(kind, value)
        return str(value) if name in _AS_GIVEN else self.number(str(value))


def hundredths(ms: int) -> str:
    """Seconds to 0.01, cut and not rounded, so that they agree with the clock."""
    return "%d.%02d" % (ms // 1000, ms % 1000 // 10)


def percent(chance: float) -> str:
    """A whole percentage. Only a proof shows as 0 or 100."""
    if chance in (0, 1):
        return str(int(chance) * 100)
    return str(min(99, max(1, int(chance * 100 + 0.5))))
