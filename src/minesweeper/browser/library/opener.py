"""Opens files, links and pasted text. Nothing changes on the page until one has been read."""

from ...app.editor.positions import game_of, mine_count
from ...app.game.setup import board_setup
from ...engine.board import Board
from ...engine.errors import InputError
from ...formats.files import read, reading_text
from ...formats.links import reading_fragment
from ...formats.names import from_utf8
from ...formats.position import Position
from ...formats.replay import Replay
from ..shell.dom import host, listen, one
from .files import bytes_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Any

    from ...app.game.setup import Setup
    from ...engine.game import Game
    from ...formats.links import Challenge
    from ..board.core import Core
    from ..board.parts import SharedParts
    from ..shell.dom import Event


class Opener:
    def __init__(
        self,
        core: "Core",
        shared: "SharedParts",
        play: "Callable[[Setup], None]",
        take_up: "Callable[[Challenge], Awaitable[None]]",
        watch: "Callable[[Replay], Awaitable[None]]",
        analyse: "Callable[[Game], Awaitable[None]]",
    ) -> None:
        self._text = core.text
        self._waiting = shared.waiting
        self._play, self._watch, self._analyse = play, watch, analyse
        self._take_up = take_up
        pasting = core.opening.inner()
        core.actions.add({"open-text": lambda: pasting.restart(self._open_text())})
        listen(one("#paste"), "close", lambda event: pasting.end())
        self._total_is_newer = False  # than the text, whose own total then gives way
        listen(one("#paste"), "input", self._on_typing)

    async def open_file(self, file: "Any") -> None:
        data = await bytes_of(file)
        with self._waiting("waiting.read") as wait:
            # A name in an old code page is decoded again when it is shown.
            found = await wait.through(read(file.name, data, from_utf8))
            host.dropFragment()
            await self._open(found)

    async def open_link(self, fragment: str) -> None:
        found = await self._waiting.through("waiting.read", reading_fragment(fragment))
        if isinstance(found, Replay):
            await self._watch(found)
        elif found:
            await self._take_up(found)

    def ask_for_text(self, text: str = "") -> None:
        if text:
            one("#pasted").value, one("#pasted-mines").value = text, ""
        self._text.say_all(one("#paste-error"), [["analysis.needs_mines", {}]] if text else [])
        host.showDialog(one("#paste"))

    async def _open(self, found: "Replay | Board | Position") -> None:
        if isinstance(found, Replay):
            await self._watch(found)
        elif isinstance(found, Board):
            self._play(board_setup(found))
        elif found.mines is None:
            self.ask_for_text("\n".join(found.view))
        else:
            await self._analyse(game_of(found.view, found.flags, found.mines))

    async def _open_text(self) -> None:
        try:
            found = await self._waiting.through("waiting.read", reading_text(one("#pasted").value))
            if isinstance(found, Position):
                typed = one("#pasted-mines").value
                if found.mines is None and not typed.strip():
                    raise InputError("analysis.needs_mines")
                if found.mines is None or self._total_is_newer:
                    found.mines = mine_count(found, typed)
            host.dropFragment()
            await self._open(found)
        except InputError as error:
            self._text.say(one("#paste-error"), error.key, **error.details)

    def _on_typing(self, event: "Event") -> None:
        self._total_is_newer = event.target.id == "pasted-mines"
