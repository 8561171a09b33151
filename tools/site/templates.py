"""Fills the HTML templates and reads the locale files."""

import html
import json
import re

from ..paths import WEB

LANGUAGE_TAGS = {"en": "en", "zh": "zh-CN"}


def words(language: str, *files: str) -> dict[str, str]:
    table: dict[str, str] = {}
    for name in files:
        table |= json.loads((WEB / "locales" / language / f"{name}.json").read_text("utf-8"))
    return table


def render(name: str, values: dict[str, str], table: dict[str, str] | None = None) -> str:
    """`{{name}}` is a value, or a file of web/. Empty `data-t` elements get `table`'s words."""

    def fill(match: re.Match[str]) -> str:
        return values[match[1]] if match[1] in values else render(match[1], values, table).strip()

    def translate(match: re.Match[str]) -> str:
        return match[0] + html.escape((table or {}).get(match[1], ""))

    text = re.sub(r"(?m)^ +(?=<)", "", (WEB / name).read_text("utf-8"))
    text = re.sub(r'data-t="([^"]+)"[^<>]*>(?=</)', translate, text)
    return re.sub(r"\{\{([\w./-]+)\}\}", fill, text)
