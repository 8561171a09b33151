"""Opens files, links and pasted text. Nothing changes on the page until one has been read."""

import os

from ...app.setup import board_setup
from ...engine.board import Board
from ...engine.errors import InputError
from ...formats.position import Position
from ...formats.replay import Replay
from ..dom import host, one
from ..packs import files, read_file
from ..tasks import Settled, in_slices, spawn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...engine.slices import Task
    from ..page import Page


class Opener:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._latest = 0
        page.actions["open-text"] = lambda: spawn(self._open_text())

    async def open_file(self, file: "Any") -> None:
        if file.name.lower().endswith(".json") or await Settled(host.opensWithBrace(file)):
            await self._page.features["archive"].restore(file)
            return
        from ...formats.files import MAX_BYTES, read

        if host.isLargerThan(file, MAX_BYTES):
            raise InputError("file.too_large", megabytes=MAX_BYTES >> 20)
        self._latest += 1
        mine, path = self._latest, "picked%d" % self._latest
        if not await Settled(host.blobToFile(file, files, path)):
            raise InputError("file.unreadable")
        found = await self._read(read(file.name, _take(path), self._decode_legacy), mine)
        if found:
            host.dropFragment()
            await self._open(found)

    async def open_link(self, fragment: str) -> None:
        from ...formats.links import reading_fragment

        self._latest += 1
        found = await self._read(reading_fragment(fragment), self._latest)
        if isinstance(found, Replay):
            await self._open(found)
        elif found:
            setup = board_setup(found.board)
            setup.start, setup.beat_ms = found.start, found.ms
            self._page.menu.open(setup)

    def ask_for_text(self, text: str = "") -> None:
        if text:
            one("#pasted").value = text
        self._page.text.say_all(one("#paste-error"), [])
        host.showDialog(one("#paste"))

    async def _read(self, reading: "Task[Any]", mine: int) -> "Any":
        """None if the player has opened something else, or moved on, meanwhile."""
        page, epoch = self._page, self._page.epoch
        with page.features["waiting"]:
            return await in_slices(reading, lambda: (mine, epoch) == (self._latest, page.epoch))

    async def _open(self, found: "Replay | Board | Position") -> None:
        features = self._page.features
        if isinstance(found, Replay):
            await features["replay"].open(found)
        elif isinstance(found, Board):
            self._page.menu.open(board_setup(found))
        elif found.mines is None:
            self.ask_for_text("\n".join(found.view))
            self._page.text.say(one("#paste-error"), "analysis.needs_mines")
        else:
            await features["analysis"].open(found, found.mines)

    async def _open_text(self) -> None:
        from ...formats.files import read_text
        from .analysis import mine_count

        try:
            found = read_text(one("#pasted").value)
            if isinstance(found, Position):
                typed = one("#pasted-mines").value
                if found.mines is None and not typed.strip():
                    raise InputError("analysis.needs_mines")
                found.mines = mine_count(found, typed)
            host.dropFragment()
            await self._open(found)
        except InputError as error:
            key = "custom.range_mines" if error.key == "error.range" else error.key
            self._page.text.say(one("#paste-error"), key, **error.details)

    def _decode_legacy(self, data: bytes) -> str:
        encoding = "gb18030" if self._page.words.language == "zh" else "windows-1252"
        return str(host.decode(data.hex(), encoding))


def _take(path: str) -> bytes:
    try:
        return read_file(path)
    except MemoryError:
        # MicroPython's heap grows by a step at each refusal, and the first may be too small.
        return read_file(path)
    finally:
        os.remove(path)
