"""Joins the core's modules into one, which is smaller and quicker to import on MicroPython.

Each top-level name gets its module's number, so none can clash. The later archives import the
core's modules as ever, and find stand-ins: classes with the same attributes.
"""

import ast
import builtins
from collections.abc import Iterable, Iterator
from graphlib import TopologicalSorter
from importlib.util import resolve_name

LINKED, STAND_INS = "core", "stand_ins"  # the modules made here

Names = dict[str, str]  # what a module calls each thing, and what the linked module does


def link(trees: dict[str, ast.Module], entry: str, keywords: set[str]) -> dict[str, ast.Module]:
    """`trees` has no packages. `entry`, as in `app.main.start`, is the one name that stays.

    `keywords` are the names by which any code passes an argument.
    """
    for module, tree in trees.items():
        _make_imports_absolute(tree, module)
    scopes: dict[str, Names] = {}
    body: list[ast.stmt] = []
    for module in _in_import_order(trees):
        names: Names = {}
        own: list[ast.stmt] = []
        for statement in trees[module].body:
            own += _without_linked_imports(statement, names, scopes)
        names |= {name: f"_{len(scopes)}_{name}" for _, _, name in _bindings(own)}
        # mypy lets no module import what another only imports.
        defined = [name for node, _, name in _bindings(own) if not isinstance(node, ast.alias)]
        scopes[module] = {name: names[name] for name in defined if not name.startswith("_")}
        renamer = _Renamer(module, names, keywords)
        for statement in own:
            renamer.visit(statement)  # in place
        body += own
    module, _, function = entry.rpartition(".")
    body += ast.parse(f"{function} = {scopes[module][function]}").body
    return {LINKED: _with_builtins(body), STAND_INS: _stand_ins(scopes)}


def _make_imports_absolute(tree: ast.Module, module: str) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.level:
            relative, node.level = "." * node.level + (node.module or ""), 0
            node.module = resolve_name(relative, module.rpartition(".")[0])


def _in_import_order(trees: dict[str, ast.Module]) -> Iterator[str]:
    def imported(tree: ast.Module) -> Iterator[str]:
        for node in tree.body:
            if isinstance(node, ast.ImportFrom):
                yield str(node.module)
                yield from (f"{node.module}.{alias.name}" for alias in node.names)

    needs = {module: [m for m in imported(trees[module]) if m in trees] for module in sorted(trees)}
    yield from TopologicalSorter(needs).static_order()


def _without_linked_imports(
    statement: ast.stmt, names: Names, scopes: dict[str, Names]
) -> Iterator[ast.stmt]:
    """An import from a linked module leaves only an entry in `names`."""
    if not isinstance(statement, ast.ImportFrom):
        yield statement
        return
    for alias in statement.names:
        name, submodule = alias.asname or alias.name, f"{statement.module}.{alias.name}"
        if statement.module in scopes:
            names[name] = scopes[statement.module][alias.name]
        elif submodule in scopes:
            yield from ast.parse(_stand_in(name, scopes[submodule])).body
        else:
            yield ast.ImportFrom(statement.module, [alias], 0)


def _bindings(nodes: Iterable[ast.AST]) -> Iterator[tuple[ast.AST, str, str]]:
    """Where these nodes bind a name in their own scope: the node, its field, and the name."""
    for node in nodes:
        if isinstance(node, ast.alias):
            yield node, "asname", node.asname or node.name
        elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            yield node, "name", node.name
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node, "id", node.id
        elif not isinstance(node, (ast.comprehension, ast.Lambda)):
            yield from _bindings(ast.iter_child_nodes(node))


class _Renamer(ast.NodeTransformer):
    """Renames locals that hide a top-level name along with it, so it need not know scopes."""

    def __init__(self, module: str, names: Names, keywords: set[str]) -> None:
        self._module, self._names, self._keywords = module, names, keywords

    def visit_Name(self, node: ast.Name) -> ast.AST:
        node.id = self._names.get(node.id, node.id)
        return node

    def visit_arg(self, node: ast.arg) -> ast.AST:
        if node.arg in self._names and node.arg in self._keywords:
            raise SystemExit(f"{self._module}: the parameter {node.arg} hides a top-level name")
        return ast.arg(self._names.get(node.arg, node.arg))

    def visit_alias(self, node: ast.alias) -> ast.AST:
        node.asname = self._names.get(node.asname or node.name, node.asname)
        return node

    def visit_Global(self, node: ast.Global) -> ast.AST:
        raise SystemExit(f"{self._module}: a stand-in would not see {node.names[0]} change")

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        """Inside a function, this is of a later archive. At the top, the result is not used."""
        self.generic_visit(node)
        return [ast.Import([ast.alias(STAND_INS)]), node]

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        attributes = list(_bindings(node.body))
        self.generic_visit(node)
        for binding, field, name in attributes:
            setattr(binding, field, name)
        return node

    def generic_visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.Nonlocal):
            node.names = [self._names.get(name, name) for name in node.names]
        elif hasattr(node, "name"):  # a function, a class, or a caught exception
            node.name = self._names.get(node.name, node.name)
        return super().generic_visit(node)


def _with_builtins(body: list[ast.stmt]) -> ast.Module:
    """Looking in vain for `len` among so many globals would take longer than calling it."""
    nodes = [node for statement in body for node in ast.walk(statement)]
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    used = {node.id for node in called if isinstance(node, ast.Name)} & set(dir(builtins))
    copies = ast.parse("\n".join(f"{name} = {name}" for name in sorted(used - {"super"})))
    return ast.fix_missing_locations(ast.Module(copies.body + body, []))


def _stand_in(name: str, names: Names, prefix: str = "") -> str:
    attributes = [f"{own} = {prefix}{linked}" for own, linked in sorted(names.items())]
    return f"class {name}: {'; '.join(attributes) or 'pass'}\n"


def _stand_ins(scopes: dict[str, Names]) -> ast.Module:
    source = f"import sys, {LINKED}\n"
    for module, names in scopes.items():
        source += _stand_in("module", names, LINKED + ".") + f"sys.modules[{module!r}] = module\n"
    return ast.parse(source)
