"""The Python code, as three archives: `core` starts the game, and the other two load later."""

import ast
import gzip
import io
import json
import tarfile
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from importlib.util import resolve_name
from pathlib import Path, PurePosixPath

import mpy_cross

from ..paths import SOURCE
from .templates import LANGUAGE_TAGS, render, words

_NEVER_SHIPPED = {"minesweeper." + name for name in ("cli", "export", "server", "app.ports")}
_LOCALE_FILES = {"core": ("start", "game"), "extras": ("extras", "solver", "formats")}
_EXTRA_MARKUP = ("panel", "pointer", "sheets")


def packs(bytecode: bool) -> dict[str, bytes]:
    modules = {_module_name(path): path for path in sorted((SOURCE / "minesweeper").rglob("*.py"))}
    core = _needed({"minesweeper.browser.main", "minesweeper.browser.features"}, modules)
    in_solver = {name for name in modules if name.startswith("minesweeper.solver")}
    solver = _needed(in_solver | {"minesweeper.worker"}, modules)
    extras = _needed(set(modules) - core - solver - _NEVER_SHIPPED, modules) - core
    with ThreadPoolExecutor() as pool:
        shipped = sorted(core | solver | extras)
        compiled = pool.map(lambda name: _code(modules[name], bytecode), shipped)
        code = dict(zip(shipped, compiled))
    return {
        f"{pack}.tar.gz": _archive(dict(code[name] for name in names) | _data(pack))
        for pack, names in (("core", core), ("extras", extras), ("solver", solver))
    }


def _module_name(path: Path) -> str:
    return ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__")


def _needed(roots: set[str], modules: dict[str, Path]) -> set[str]:
    """The roots, and all that importing them imports."""
    found, queue = set(), list(roots)
    while queue:
        name = queue.pop()
        if name in modules and name not in found:
            found.add(name)
            queue += [name.rpartition(".")[0], *_imports(modules[name])]
    return found


def _imports(path: Path) -> Iterator[str]:
    """Top-level imports only: one inside a function is how code is left for later."""
    package = ".".join(path.relative_to(SOURCE).parent.parts)
    for node in ast.parse(path.read_bytes()).body:
        if isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield module
            yield from (f"{module}.{alias.name}" for alias in node.names)


def _code(path: Path, bytecode: bool) -> tuple[str, bytes]:
    name = path.relative_to(SOURCE).as_posix()
    if not bytecode:
        return name, path.read_bytes()
    with tempfile.TemporaryDirectory() as scratch:
        target = Path(scratch, "out.mpy")
        # -O3 leaves out line numbers and assertions, to shorten the first visit.
        if mpy_cross.run("-O3", "-s", path.name, "-o", str(target), str(path)).wait():
            raise SystemExit(f"MicroPython cannot compile {name}")
        return name.removesuffix(".py") + ".mpy", target.read_bytes()


def _data(pack: str) -> dict[str, bytes]:
    texts = {}
    for language in LANGUAGE_TAGS if pack in _LOCALE_FILES else ():
        table = words(language, *_LOCALE_FILES[pack])
        texts[f"{pack}.{language}.json"] = json.dumps(
            table, ensure_ascii=False, separators=(",", ":")
        )
    for name in _EXTRA_MARKUP if pack == "extras" else ():
        texts[f"{name}.html"] = render(f"markup/{name}.html", {})
    return {"data/" + name: text.encode() for name, text in texts.items()}


def _archive(files: dict[str, bytes]) -> bytes:
    """The same files give the same bytes. Folders come before their files, as PyScript needs."""
    folders = {str(parent) for name in files for parent in PurePosixPath(name).parents[:-1]}
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name in sorted(folders) + sorted(files):
            member = tarfile.TarInfo(name)
            if name in folders:
                member.type, member.mode = tarfile.DIRTYPE, 0o755
            member.size = len(files.get(name, b""))
            archive.addfile(member, io.BytesIO(files.get(name, b"")))
    return gzip.compress(buffer.getvalue(), mtime=0)
