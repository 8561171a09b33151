"""Running the commands as a user does."""

import re
import subprocess
import sys
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

from tools.paths import SOURCE

fetch = build_opener(ProxyHandler({})).open


@contextmanager
def serving(command, **options):
    """Run a command that serves the site, and give the address that it prints."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            line = process.stdout.readline()
            address = re.search(r"http://127\.0\.0\.1:\d+/", line)
            assert address, line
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
