"""Loads the parts of the program that the start screen does not need."""

import json
import os

from _pyscript import interpreter

from ..engine.errors import InputError
from .dom import host
from .tasks import Settled

config = json.loads(host.config)
files = interpreter.FS  # both Python and the host shim reach these: the quick way to pass bytes


async def unpack(name: str) -> None:
    if not await Settled(host.unpack(name, files)):
        raise InputError("error.download")


def read_file(path: str) -> bytes:
    """In one piece. Given no size, MicroPython reads and reallocates 256 bytes at a time."""
    with open(path, "rb") as file:
        return file.read(os.stat(path)[6])
