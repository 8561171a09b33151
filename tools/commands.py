"""The commands of build.py. Each sets up what it needs, then works in the virtual environment."""

import argparse
import os
import sys
from pathlib import Path

from . import prerequisites
from .paths import ROOT, SOURCE
from .prerequisites import VENV_PYTHON, run


def main() -> None:
    parser = _parser()
    arguments, extra = parser.parse_known_args()
    if extra and arguments.command not in ("test", "bench"):
        parser.error("unrecognized arguments: " + " ".join(extra))
    prerequisites.install_node_packages()
    prerequisites.install_python_packages()
    if arguments.runtime == "micropython":
        prerequisites.install_compiler()
    if arguments.command in ("test", "bench", "pictures"):
        prerequisites.install_python_packages("test")
        prerequisites.install_chromium()
    os.environ["PYTHONPATH"] = os.pathsep.join([str(SOURCE), str(ROOT)])
    try:
        if arguments.command == "test":
            _test(arguments.engines, extra)
        elif arguments.command in ("bench", "pictures"):
            runtime = ["--runtime", arguments.runtime] if arguments.command == "bench" else []
            run(VENV_PYTHON, "-m", "tools." + arguments.command, *runtime, *extra)
        else:
            _build(arguments)
    except KeyboardInterrupt:
        sys.exit(130)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="build.py", epilog="Other arguments go to pytest after `test`, and to the benchmark."
    )
    commands = ("build", "serve", "test", "bench", "pictures")
    parser.add_argument("command", nargs="?", default="build", choices=commands)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="where to build")
    parser.add_argument("--runtime", choices=("micropython", "pyodide"), default="micropython")
    parser.add_argument("--address", default="", help="the site's public URL, for link previews")
    parser.add_argument("--port", type=int, help="serve: the port (default 8000, or a free one)")
    parser.add_argument("--no-open", action="store_true", help="serve: do not open a browser")
    parser.add_argument("--engines", action="store_true", help="test: Firefox and WebKit too")
    return parser


def _build(arguments: argparse.Namespace) -> None:
    out = arguments.out.resolve()
    run(VENV_PYTHON, "-m", "tools.site", out, arguments.runtime, arguments.address)
    if arguments.command == "serve":
        sys.path.insert(0, str(SOURCE))
        from minesweeper.server import serve

        serve(out, arguments.port, open_browser=not arguments.no_open)


def _test(engines: bool, pytest_arguments: list[str]) -> None:
    if engines:
        from .engines import install_engines

        install_engines()
    run(VENV_PYTHON, "-m", "ruff", "check")
    run(VENV_PYTHON, "-m", "ruff", "format", "--check", "--quiet")
    run(VENV_PYTHON, "-m", "mypy")
    run(VENV_PYTHON.with_name("lint-imports"), "--no-cache")
    flags = ["--engines"] if engines else []
    run(VENV_PYTHON, "-m", "pytest", "-n", "2", *flags, *pytest_arguments)
