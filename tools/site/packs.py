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

from ..paths import SOURCE
from .romfs import romfs
from .runtime import ARCHIVE_SUFFIX, PYSCRIPT_LIBRARY
from .templates import LANGUAGE_TAGS, render, words

_LEFT_OUT = {
    "minesweeper." + name for name in ("cli", "export", "server", "app.ports", "browser.rom")
}
_ROM_LOADER = SOURCE / "minesweeper" / "browser" / "rom.py"
_PYSCRIPT_MODULES = {"core": ["pyscript/ffi.py"], "extras": ["pyscript/workers.py"], "solver": []}
_LOCALE_FILES = {"core": ("start", "game"), "extras": ("extras", "solver", "formats")}
_EXTRA_MARKUP = ("panel", "pointer", "sheets")


def packs(bytecode: bool) -> dict[str, bytes]:
    modules = {_module_name(path): path for path in sorted((SOURCE / "minesweeper").rglob("*.py"))}
    core = _needed({"minesweeper.browser.main"}, modules)
    in_solver = {name for name in modules if name.startswith("minesweeper.solver")}
    solver = _needed(in_solver | {"minesweeper.worker"}, modules)
    extras = _needed(set(modules) - core - solver - _LEFT_OUT, modules) - core
    contents = {}
    for pack, names in (("core", core), ("extras", extras), ("solver", solver)):
        paths = {modules[name].relative_to(SOURCE).as_posix(): modules[name] for name in names}
        contents[pack] = _for_micropython(pack, paths) if bytecode else _sources(paths)
    return {pack + ARCHIVE_SUFFIX: _archive(code | _data(pack)) for pack, code in contents.items()}


def _sources(paths: dict[str, Path]) -> dict[str, bytes]:
    return {name: path.read_bytes() for name, path in paths.items()}


def _for_micropython(pack: str, paths: dict[str, Path]) -> dict[str, bytes]:
    library = {name: PYSCRIPT_LIBRARY / name for name in _PYSCRIPT_MODULES[pack]}
    code = _compiled(paths | library)
    if pack != "core":
        return code
    return {"core.romfs": romfs(code)} | _compiled({"rom.py": _ROM_LOADER})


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


def _compiled(paths: dict[str, Path]) -> dict[str, bytes]:
    with ThreadPoolExecutor() as pool:
        names = [name.removesuffix(".py") + ".mpy" for name in paths]
        return dict(zip(names, pool.map(_bytecode, paths.values())))


def _bytecode(path: Path) -> bytes:
    import mpy_cross  # not installed for a build from source

    with tempfile.TemporaryDirectory() as scratch:
        target = Path(scratch, "out.mpy")
        # -O3 leaves out line numbers and assertions, to shorten the first visit.
        if mpy_cross.run("-O3", "-s", path.name, "-o", str(target), str(path)).wait():
            raise SystemExit(f"MicroPython cannot compile {path}")
        return target.read_bytes()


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
