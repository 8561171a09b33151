"""The list of what the classic game can start without, and the ways between its subjects.

Each subject builds its own parts in its `parts.py`. A part is built, and its module imported, when
it is first wanted, so that no task imports them all. Those that only listen are built by `listen`.
"""

from .board.parts import SharedParts
from .library.parts import LibraryParts
from .play.parts import PlayParts
from .play.race.parts import RaceParts
from .replay.parts import ReplayParts
from .shell.tasks import Once, rest
from .start.parts import StartParts
from .teach.parts import TeachParts
from .teach.pictures import Pictures, is_picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Any

    from ..app.game.setup import Setup
    from ..app.play.ending import Ending
    from ..engine.game import Game
    from ..formats.links import Challenge
    from ..formats.replay import Replay
    from .board.core import Core
    from .play.game import Play
    from .play.keeper import Keeper


class Later:
    def __init__(
        self, core: "Core", play: "Play", keeper: "Keeper", open_daily: "Callable[[str], None]"
    ) -> None:
        self._core = core
        self._keeper = keeper
        self._play = play
        self.shared: SharedParts = SharedParts(
            core, lambda name: self.teaching.tutor.open_aside(name)
        )
        self.start = StartParts(core, self.shared, open_daily)
        self.races: RaceParts = RaceParts(
            core, self.shared, keeper.open, lambda board: self.library.has_played(board)
        )
        self.playing = PlayParts(core, self.shared, play, self.races)
        self.teaching: TeachParts = TeachParts(core, self.shared, self.play_from)
        self.replays = ReplayParts(core, self.shared, lambda: self.teaching.hints.asked, self.races)
        self._pictures = Pictures(core, self.shared, self.teaching)
        self.library = LibraryParts(core, self.shared, self)
        self._listening = Once(self._listen)  # a warm-up that fails is run again

    async def warm_up(self) -> None:
        """Build what listens for itself, then what an ending or a first hint would wait for."""
        playing, teaching = self.playing, self.teaching
        await self._listening()
        self.library.archive.catch_up()
        await self.shared.jobs.start_worker()
        builds: list[Callable[[], object]] = [
            lambda: teaching.hints,
            lambda: playing.search,
            lambda: teaching.verdict,
            lambda: playing.aftermath,
        ]
        for build in builds:
            await rest()
            build()

    def on_ending(self, ending: "Ending") -> None:
        if not ending.session.won:
            self.teaching.verdict.give(ending)
        self.races.on_ending(ending.session)
        self._core.scene.start(self.playing.aftermath.show(ending))
        self._core.scene.start(self.teaching.scorecard.show(ending))

    def open_files(self, files: "Any") -> "Awaitable[None]":
        if files.length == 1 and is_picture(files.at(0)):
            return self._pictures.open(files.at(0))
        return self.library.open_files(files)

    def play(self, setup: "Setup") -> None:
        self._keeper.open(setup)

    def play_from(self, setup: "Setup", screen: str) -> None:
        self._play.came_from = screen
        self.play(setup)

    def take_up(self, challenge: "Challenge") -> "Awaitable[None]":
        return self.races.open(challenge)

    def watch(
        self, replay: "Replay", came_from: str = "menu", unaided: bool = True
    ) -> "Awaitable[None]":
        return self.replays.player.open(replay, came_from, unaided)

    def analyse(self, game: "Game") -> "Awaitable[None]":
        return self.teaching.analysis.open(game)

    def teach(self, fields: dict[str, str]) -> "Awaitable[None]":
        return self.teaching.tutor.open_address(fields)

    async def _listen(self) -> None:
        for parts in (self.start, self.playing, self.shared):
            parts.listen()
        await rest()
        self.teaching.listen()
