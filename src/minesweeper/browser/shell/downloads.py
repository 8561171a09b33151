"""Hands the player a file."""

import js

from ...app.downloads import doubt
from ...engine.errors import InputError
from .dom import host
from .packs import files


class Download:
    def __init__(self, extension: str, has_link: bool = False) -> None:
        self._doubt = doubt(js.navigator.userAgent, js.origin, has_link)
        self._file = host.newDownload("minesweeper-%s.%s" % (host.today(), extension))

    def add_text(self, text: str) -> None:
        self._file.add(text)

    def add_bytes(self, data: bytes) -> None:
        with open("download", "wb") as file:
            file.write(data)
        self._file.addFile(files, "download")

    def save(self) -> None:
        self._file.save()
        if self._doubt:
            raise InputError(self._doubt)
