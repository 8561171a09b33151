"""Running the commands as a user does."""

import os
import re
import shutil
import subprocess
import sys
import venv
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

from tools.paths import ROOT, SOURCE

CLEAN = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
_PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]

fetch = build_opener(ProxyHandler({})).open


def copy_of_checkout(folder):
    """What a commit of the working tree would hold."""
    clone = folder / "clone"
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(command, cwd=ROOT, encoding="utf-8").split("\0"):
        if (ROOT / name).is_file():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, clone / name)
    return clone


def build_wheel(folder, project=ROOT, **variables):
    command = [*_PIP, "wheel", "--wheel-dir", folder, project]
    subprocess.run(command, env=CLEAN | variables, check=True)
    (wheel,) = folder.glob("*.whl")
    return wheel


def install(source, home, *pip_options):
    """Gives the command, and the options that run it away from the checkout and from Node."""
    venv.create(home / "venv")
    command = [*_PIP, "--python", home / "venv", "install", *pip_options, source]
    subprocess.run(command, cwd=home, env=CLEAN, check=True)
    scripts = home / "venv" / ("Scripts" if os.name == "nt" else "bin")
    return scripts / "minesweeper", {"cwd": home, "env": CLEAN | {"PATH": str(scripts)}}


@contextmanager
def serving(command, **options):
    """Run a command that serves the site, and give the address that it prints."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            found = (re.search(r"http://127\.0\.0\.1:\d+/", line) for line in process.stdout)
            address = next(filter(None, found), None)
            assert address, "it ended without serving"
            yield address[0]
        finally:
            process.terminate()


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def serve_command(folder, port=0, open_browser=False):
    """What `build.py serve` and `minesweeper` both end in."""
    call = f"serve(Path({str(folder)!r}), {port}, {open_browser})"
    path = f"sys.path.insert(0, {str(SOURCE)!r})"
    imports = "from pathlib import Path; from minesweeper.server import serve"
    return [sys.executable, "-c", f"import sys; {path}; {imports}; {call}"]
