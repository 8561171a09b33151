"""The bytes of a file that the player gave."""

import os

from ...engine.errors import InputError
from ...formats.files import MAX_BYTES
from ..shell.dom import entropy, host
from ..shell.packs import files, read_file
from ..shell.tasks import Settled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


async def bytes_of(file: "Any") -> bytes:
    if host.isLargerThan(file, MAX_BYTES):
        raise InputError("file.too_large", megabytes=MAX_BYTES >> 20)
    path = entropy()
    if not await Settled(host.blobToFile(file, files, path)):
        raise InputError("file.unreadable")
    try:
        return read_file(path)
    except MemoryError:
        # MicroPython's heap grows by a step at each refusal, and the first may be too small.
        return read_file(path)
    finally:
        os.remove(path)
