import ast
import sys
from types import ModuleType

import pytest

from tools.site.link import LINKED, STAND_INS, link

MODULES = {
    "toy.main": """
from . import clock
from .maths import double as twice, SIZE

def size():
    return "main"

class Box:
    size = 1
    def twice(self, size=SIZE):
        return twice(size)

def start():
    from toy_later import halve
    return size(), Box.size, Box().twice(), clock.size(), halve(), [len for len in "a"]
""",
    "toy.maths": """
import math
SIZE = sum([n for n in range(3)])
def double(n):
    return math.floor(2 * n)
""",
    "toy.clock": "from .maths import SIZE\nsize = lambda: SIZE + 10",
}


def linked(modules, keywords=()):
    trees = {name: ast.parse(text) for name, text in modules.items()}
    return link(trees, "toy.main.start", set(keywords))


def test_linked_modules_do_the_same_and_later_ones_import_them(tmp_path, monkeypatch):
    for name, tree in linked(MODULES).items():
        (tmp_path / f"{name}.py").write_text(ast.unparse(tree))
    later = "import sys\nhalve = lambda: sys.modules['toy.maths'].SIZE / 2"
    (tmp_path / "toy_later.py").write_text(later)
    monkeypatch.syspath_prepend(tmp_path)
    for name in (*MODULES, LINKED, STAND_INS, "toy_later"):  # so that all are gone afterwards
        monkeypatch.setitem(sys.modules, name, ModuleType(name))
        del sys.modules[name]
    assert __import__(LINKED).start() == ("main", 1, 6, 13, 1.5, ["a"])


@pytest.mark.parametrize(
    ("added", "keywords", "cause"),
    [("def grow():\n global size", [], "size change"), ("", ["size"], "parameter size hides")],
)
def test_what_linking_would_change_is_refused(added, keywords, cause):
    with pytest.raises(SystemExit, match=cause):
        linked(MODULES | {"toy.main": MODULES["toy.main"] + added}, keywords)
