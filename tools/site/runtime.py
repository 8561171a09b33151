"""The files of PyScript and of the Python it runs on."""

import re
from dataclasses import dataclass

from ..paths import NODE_MODULES
from .minify import minified

_PYSCRIPT = NODE_MODULES / "@pyscript" / "core" / "dist"
PYSCRIPT_LIBRARY = _PYSCRIPT.parent / "src" / "stdlib"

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
    bytecode: bool

    @property
    def unused_type(self) -> str:
        """PyScript loads its plugins for each kind of Python, even the one not in use."""
        return "py" if self.script_type == "mpy" else "mpy"

    def files(self) -> dict[str, bytes]:
        folder = NODE_MODULES / self.package
        files = {name: (folder / name).read_bytes() for name in self.names}
        if self.bytecode:  # MicroPython's loader is the only script that is published unminified
            files[self.names[0]] = minified(folder / self.names[0]).encode()
        for pattern in ("core.js", "core-*.js", "error-*.js"):
            files |= {path.name: path.read_bytes() for path in _PYSCRIPT.glob(pattern)}
        return {name: _without_source_map(name, content) for name, content in files.items()}


RUNTIMES = {
    "micropython": Runtime(
        "@micropython/micropython-webassembly-pyscript",
        "mpy",
        ("micropython.mjs", "micropython.wasm"),
        bytecode=True,
    ),
    "pyodide": Runtime(
        "pyodide",
        "py",
        (
            "pyodide.mjs",
            "pyodide.asm.mjs",
            "pyodide.asm.wasm",
            "python_stdlib.zip",
            "pyodide-lock.json",
        ),
        bytecode=False,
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


def _without_source_map(name: str, content: bytes) -> bytes:
    return (
        re.sub(rb"\n//# sourceMappingURL=\S+\s*$", b"", content) if name.endswith("js") else content
    )
