"""The files of PyScript and of the Python it runs on."""

import re
import tempfile
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from ..paths import NODE_MODULES
from .minify import minified

_PYSCRIPT = NODE_MODULES / "@pyscript" / "core" / "dist"
PYSCRIPT_LIBRARY = _PYSCRIPT.parent / "src" / "stdlib"
_PYODIDE_LIBRARY = "python_stdlib.zip"
# It asks the browser again for nearly every function that the interpreter calls.
_TABLE_CHECK = b'assert(wasmTable.get(funcPtr)==func,"table mirror is out of date"),'

# Download managers seize requests that end in .gz, .zip, .bin and the like.
ARCHIVE_SUFFIX = ".pack"

# Switched off in PyScript's configuration, so that they are never fetched. `error` is fetched
# even so, to be told to keep out of the page.
PLUGINS_OFF = [
    "!" + name
    for name in [
        "codemirror",
        "deprecations-manager",
        "donkey",
        "error",
        "py-editor",
        "py-game",
        "py-terminal",
    ]
]


@dataclass(frozen=True)
class Runtime:
    package: str
    script_type: str
    names: tuple[str, ...]  # the module to import comes first

    @property
    def is_micropython(self) -> bool:
        return self.script_type == "mpy"

    @property
    def bytecode(self) -> bool:
        """Whether our code is shipped compiled. Not every system has the compiler."""
        return self.is_micropython and find_spec("mpy_cross") is not None

    @property
    def unused_type(self) -> str:
        """PyScript loads its plugins for each kind of Python, even the one not in use."""
        return "py" if self.is_micropython else "mpy"

    def published_loader(self) -> bytes:
        """Only minified: what any PyScript page would have."""
        return minified(NODE_MODULES / self.package / self.names[0], bundle=False).encode()

    def files(self) -> dict[str, bytes]:
        folder = NODE_MODULES / self.package
        files = {name: (folder / name).read_bytes() for name in self.names}
        loader = self.names[0]
        if self.is_micropython:
            # Its loader would judge the browser by the user agent, in which Chrome on an iPad
            # claims to be Safari 11. too-old.js goes by what the browser can do.
            blind = {"navigator.userAgent": '""'}
            blind |= dict.fromkeys(["process", "globalThis.process"], "undefined")  # no Node
            files[loader] = _without_debugging(files[loader], blind)
        else:
            renamed = "python_stdlib" + ARCHIVE_SUFFIX
            files[renamed] = files.pop(_PYODIDE_LIBRARY)
            files[loader] = files[loader].replace(_PYODIDE_LIBRARY.encode(), renamed.encode())
        for pattern in ("core.js", "core-*.js", "error-*.js"):
            files |= {path.name: path.read_bytes() for path in _PYSCRIPT.glob(pattern)}
        return {name: _without_source_map(name, content) for name, content in files.items()}


RUNTIMES = {
    "micropython": Runtime(
        "@micropython/micropython-webassembly-pyscript",
        "mpy",
        ("micropython.mjs", "micropython.wasm"),
    ),
    "pyodide": Runtime(
        "pyodide",
        "py",
        (
            "pyodide.mjs",
            "pyodide.asm.mjs",
            "pyodide.asm.wasm",
            _PYODIDE_LIBRARY,
            "pyodide-lock.json",
        ),
    ),
}


def preloads(urls: list[str]) -> str:
    """Hints that let the browser fetch at once what PyScript would ask for in turn."""
    return "\n".join(
        f'<link rel="modulepreload" href="{url}">'
        if url.endswith("js")
        else f'<link rel="preload" href="{url}" as="fetch" crossorigin>'
        for url in urls
    )


def _without_debugging(loader: bytes, define: dict[str, str]) -> bytes:
    """It is published with Emscripten's assertions, and its lists of names to warn about."""
    loader = re.sub(rb'\["\w+"(,"[\w$]+"){100,}\](?=\.forEach)', b"[]", loader)
    if _TABLE_CHECK not in loader:
        raise SystemExit("MicroPython's loader has changed: see whether it still checks its table.")
    loader = loader.replace(_TABLE_CHECK, b"")
    # Once nothing declares it, esbuild may drop its calls, keeping any side effect.
    loader = loader.replace(b"function assert(", b"function unusedAssert(")
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "loader.mjs")
        path.write_bytes(loader)
        code = minified(path, bundle=False, define=define, pure=["assert"])
    return b"function assert(){}" + code.encode()  # for the few whose value is used


def _without_source_map(name: str, content: bytes) -> bytes:
    return (
        re.sub(rb"\n//# sourceMappingURL=\S+\s*$", b"", content) if name.endswith("js") else content
    )
