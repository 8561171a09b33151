"""Gives our own names short forms in the bytecode, where each module repeats every name it uses.

Only names with an underscore are touched: the DOM and the host shim have none. A name stays if we
do not define it, or if it is also a string, since it may then be looked up by that string.
"""

import ast
import keyword
import re
from collections import Counter
from collections.abc import Iterator
from itertools import count, product
from string import ascii_letters

_NAMING = (ast.Name, "id"), (ast.Attribute, "attr"), (ast.arg, "arg"), (ast.keyword, "arg")
_DEFINING = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef


def short_names(trees: list[ast.Module], kept: set[str]) -> dict[str, str]:
    """The commonest names get the shortest forms."""
    nodes = [node for tree in trees for node in ast.walk(tree)]
    uses = Counter(name for node in nodes for name in _names(node))
    defined = {name for node in nodes if _defines(node) for name in _names(node)}
    strings = {str(node.value) for node in nodes if isinstance(node, ast.Constant)}
    blanks = keywords(trees)  # a keyword may end up as a key, such as the blank of a sentence
    ours = {name for name in defined if re.fullmatch(r"(?!__)\w*_\w+", name)}
    ours -= kept | strings | blanks | set(dir(int) + dir(str))
    free = (name for name in _candidates() if name not in uses and not keyword.iskeyword(name))
    return dict(zip(sorted(ours, key=lambda name: (-uses[name], name)), free))


def keywords(trees: list[ast.Module]) -> set[str]:
    nodes = (node for tree in trees for node in ast.walk(tree))
    return {str(node.arg) for node in nodes if isinstance(node, ast.keyword)}


def shortened(tree: ast.Module, names: dict[str, str]) -> ast.Module:
    for node in ast.walk(tree):
        for field in _fields(node):
            old = getattr(node, field)
            setattr(node, field, names.get(old, old))
        if isinstance(node, (ast.Global, ast.Nonlocal)):
            node.names = [names.get(name, name) for name in node.names]
    return tree


def _fields(node: ast.AST) -> list[str]:
    if isinstance(node, ast.alias):
        return ["name", "asname"]
    if isinstance(node, (*_DEFINING, ast.ExceptHandler)):
        return ["name"]
    return [field for kind, field in _NAMING if isinstance(node, kind)]


def _names(node: ast.AST) -> list[str]:
    return [name for field in _fields(node) if (name := getattr(node, field))]


def _defines(node: ast.AST) -> bool:
    return isinstance(node, (*_DEFINING, ast.arg)) or isinstance(
        getattr(node, "ctx", None), ast.Store
    )


def _candidates() -> Iterator[str]:
    for length in count(1):
        yield from map("".join, product(ascii_letters, repeat=length))
