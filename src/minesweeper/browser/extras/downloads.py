"""Hands the player a file."""

import js

from ...engine.errors import InputError
from ..dom import host


def download(extension: str) -> None:
    """Save what was given to `host.addToDownload` since the last download."""
    host.download("minesweeper-%s.%s" % (host.today(), extension))
    if js.origin == "null":
        raise InputError("file.sandboxed")
