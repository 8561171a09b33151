"""The files that the player gave, and their bytes."""

import os

from ...app.stats.importing import MAX_FILES
from ...engine.errors import InputError
from ...formats.files import MAX_BYTES
from ..shell.dom import entropy, host
from ..shell.packs import files, read_file
from ..shell.tasks import Settled
from .file_input import check_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def is_one_file(given: "Any") -> bool:
    return given.length == 1 and not hasattr(given.at(0), "isDirectory")


async def files_in(given: "Any") -> "Any":
    """With each folder replaced by all the files under it."""
    found = await Settled(host.filesIn(given, MAX_FILES))
    if found is False or not found.length:
        raise InputError("import.empty")
    return found


async def bytes_of(file: "Any") -> bytes:
    check_size(file, MAX_BYTES)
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
