"""Runs commands side by side, without mixing their output."""

import subprocess
import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .paths import ROOT

Command = Sequence[str | Path]


def side_by_side(commands: Mapping[str, Command]) -> list[str]:
    """Return the names of those that failed.

    The last one has the terminal. What another printed follows it, and only if that one failed.
    """
    *others, last = commands
    with ThreadPoolExecutor() as pool:
        results = pool.map(_captured, [commands[name] for name in others])
        failed = [last] if subprocess.run(commands[last], cwd=ROOT).returncode else []
    for name, result in zip(others, results):
        if result.returncode:
            failed.append(name)
            sys.stdout.buffer.write(result.stdout)
            sys.stdout.flush()
    return failed


def _captured(command: Command) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
