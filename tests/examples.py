"""The pages of the docs, and the examples in them."""

import re

from tools.paths import ROOT

PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])
_BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def examples(page):
    """Each fenced block, as its language, the heading above it, its first line and its text."""
    text = page.read_text("utf-8")
    for block in _BLOCK.finditer(text):
        before = text[: block.start()]
        heading = re.findall(r"^#+ (.+)", _BLOCK.sub("", before), re.MULTILINE)[-1]
        yield block[1], heading, before.count("\n") + 1, block[2]
