"""Fills the HTML templates and reads the locale files."""

import html
import json
import re

from ..paths import WEB

FIRST_LANGUAGE = "en"  # for a browser whose own the site lacks


def languages() -> list[str]:
    """Each folder of web/locales is a language, named by its code."""
    codes = [path.name for path in (WEB / "locales").iterdir() if path.is_dir()]
    if not all(re.fullmatch("[a-z]{2,3}", code) for code in codes):
        raise SystemExit("Name a language's folder by its code alone, as in pt, with no region.")
    return sorted(codes, key=lambda code: (code != FIRST_LANGUAGE, code))


def next_language(language: str) -> str:
    """Where the language button leads."""
    codes = languages()
    return codes[(codes.index(language) + 1) % len(codes)]


def words(language: str, *files: str) -> dict[str, str]:
    """The sentences of these files. Two of those in `language` depend on the other folders."""
    table: dict[str, str] = {}
    for name in files:
        table |= _read(language, name)
    if "language" in files:
        table["other_language"] = _read(next_language(language), "language")["language.name"]
        table["accepts.lang"] = table["accepts.lang"].format(
            codes=table["language.or"].join(languages())
        )
    return table


def _read(language: str, name: str) -> dict[str, str]:
    return dict(json.loads((WEB / "locales" / language / f"{name}.json").read_text("utf-8")))


def render(name: str, values: dict[str, str], table: dict[str, str] | None = None) -> str:
    """`{{name}}` is a value, or a file of web/. Empty `data-t` elements get `table`'s words.

    `{{file a b}}` is the file once for each word, which is its `{{it}}`.
    """

    def fill(match: re.Match[str]) -> str:
        if match[1] in values:
            return values[match[1]]
        file, *items = match[1].split()
        copies = [values | {"it": item} for item in items] or [values]
        return "\n".join(render(file, each, table).strip() for each in copies)

    def translate(match: re.Match[str]) -> str:
        return match[0] + html.escape((table or {}).get(match[1], ""))

    text = re.sub(r"(?m)^ +(?=[<{])", "", (WEB / name).read_text("utf-8"))
    text = re.sub(r'data-t="([^"]+)"[^<>]*>(?=</)', translate, text)
    return re.sub(r"\{\{([\w./ -]+)\}\}", fill, text)
