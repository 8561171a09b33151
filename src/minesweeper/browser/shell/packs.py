"""The archives that the build makes of the program, and the files in them."""

import json
import os

from _pyscript import interpreter

from .dom import host
from .tasks import Settled

config = json.loads(host.config)
files = interpreter.FS  # both Python and the host shim reach these: the quick way to pass bytes


def unpack(name: str) -> "Settled[bool]":
    """The download begins at once."""
    return Settled(host.unpack(name, files))


def read_file(path: str) -> bytes:
    """In one piece. Given no size, MicroPython reads and reallocates 256 bytes at a time."""
    with open(path, "rb") as file:
        return file.read(os.stat(path)[6])
