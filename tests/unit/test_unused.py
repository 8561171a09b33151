"""Every word, style, picture and piece of markup is asked for by something."""

import re
from functools import cache

from tools.paths import SOURCE, WEB
from tools.site.templates import words

PYTHON = [*SOURCE.rglob("*.py"), *WEB.parent.glob("tools/**/*.py")]
PAGES = [*WEB.glob("*.html"), *WEB.glob("markup/*"), *WEB.glob("scripts/**/*.js")]
STYLES = list(WEB.glob("styles/*"))
# Keys whose first part is chosen by the caller too.
JOINED = {"tile.", "on.", "onward."}


def text_of(paths):
    return "\n".join(path.read_text("utf-8") for path in paths)


@cache
def names():
    """The words in Python's strings, and in the pages, scripts and lessons."""
    code = re.sub(r'""".*?"""', "", text_of(PYTHON), flags=re.DOTALL)
    strings = re.findall(r"\".*?\"|'.*?'", code)
    strings.append(text_of([*PAGES, *WEB.glob("lessons/*"), *WEB.glob("art/*.svg")]))
    return set(re.findall(r"[\w.-]+", re.sub("%[sd]", " ", " ".join(strings))))


def is_spelled(key, known):
    """Whole, or as a stem such as `day.` and parts that are named by themselves."""

    def is_parts(rest):
        return (
            rest in known
            or rest.isdigit()
            or any(
                is_parts(rest[:at]) and (rest[at:] in known or is_parts(rest[at + 1 :]))
                for at in range(1, len(rest))
                if rest[at] in "._"
            )
        )

    return key in known or any(
        (key[: at + 1] in known and is_parts(key[at + 1 :]))
        or (key[:at] in known and key[at:] in known)
        for at in range(1, len(key))
        if key[at] in "._"
    )


def test_a_key_is_spelled_whole_or_from_a_stem():
    known = {"day.", "won", "best", "calendar", "confirm.reset", "_yes"}
    keys = ["day.won", "day.3", "confirm.reset_yes", "day.lost", "calendar.best", "won_yes.best"]
    assert [key for key in keys if is_spelled(key, known)] == keys[:3]


def test_every_word_is_asked_for():
    files = [path.stem for path in WEB.glob("locales/en/*.json")]
    keys = {key.removesuffix(".one") for key in words("en", *files)}
    known = names() | JOINED
    assert sorted(key for key in keys if not is_spelled(key, known)) == []


def test_every_name_in_a_selector_is_on_some_element():
    css = re.sub(r"/\*.*?\*/", "", text_of(STYLES), flags=re.DOTALL)
    selectors = " ".join(re.findall(r"([^{};]+){", css))
    styled = re.findall(r'(?:[.#]|(?<!\^)="|\[data-)([a-z][\w-]*)', selectors)
    known = {part.removeprefix("data-") for name in names() for part in name.split(".")}
    known |= {re.sub("[A-Z]", r"-\g<0>", name).lower() for name in known}  # as `dataset` has them
    assert len(styled) > 1000
    assert set(styled) - known == set()


def test_every_file_of_art_markup_and_style_is_used():
    text = text_of([*PYTHON, *PAGES, *STYLES, WEB / "manifest.webmanifest"])
    text += " ".join(name + ".html" for name in names())
    files = [path for folder in ("art", "markup", "styles") for path in WEB.glob(folder + "/*")]
    assert [path.name for path in files if path.name not in text] == []
