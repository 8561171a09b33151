"""The bytes of a file that the player gave, and the names in it."""

import os

from ...app.encodings import encoding_of
from ...engine.errors import InputError
from ...formats.files import MAX_BYTES
from ...formats.names import tidy
from ..shell.dom import entropy, host
from ..shell.packs import files, read_file
from ..shell.tasks import Settled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...app.settings import Settings
    from ...formats.replay import Decoder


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


def decoder(settings: "Settings") -> "Decoder":
    """For names in an old code page: in the one that the player chose last."""
    return lambda data: tidy(host.decode(data.hex(), encoding_of(settings["encoding"])))
