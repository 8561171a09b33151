"""Builds the parts of a race. Until there is one, it only notes the boards that are met."""

from ....app.play.race.memory import Memory
from ....app.runtime.lazy import as_task
from ....app.runtime.typing_shim import cached_property
from ...shell.dom import one, show
from ...shell.tasks import visit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from ....app.game.session import Session
    from ....app.game.setup import Setup
    from ....engine.board import Board
    from ....formats.links import Challenge
    from ....formats.replay import Replay
    from ...board.core import Core
    from ...board.parts import SharedParts
    from .sender import Sender
    from .sheet import Sheet
    from .track import Track


class RaceParts:
    """`has_played` tells whether a board is in the history."""

    def __init__(
        self,
        core: "Core",
        shared: "SharedParts",
        play: "Callable[[Setup], None]",
        has_played: "Callable[[Board], Awaitable[bool]]",
    ) -> None:
        self._core = core
        self._shared = shared
        self._play = play
        self._has_played = has_played
        self.memory = Memory(core.profile.store)
        core.table.dealt.connect(self._on_deal)
        core.table.started.connect(self._on_start)
        if core.table.session:
            self._on_deal(core.table.session)

    def on_ending(self, session: "Session") -> None:
        self.memory.on_ending(session)
        is_race = session.setup.is_race
        show(
            one("[data-action=challenge]"), session.won and not is_race and not session.setup.stage
        )
        show(one("[data-action=reply]"), is_race)
        if is_race:
            self._core.scene.spawn(as_task(lambda: self.track.finish(session)))

    async def open(self, challenge: "Challenge") -> None:
        """A link's board, with or without a race, or a reply."""
        from ....app.play.race.course import setup_of

        if len(challenge.runs) > 1:
            self.sheet.open_reply(challenge)
        else:
            await self._begin(setup_of(challenge), challenge.board)

    async def race_against(self, replay: "Replay") -> None:
        from ....app.play.race.course import setting_up_against
        from .sender import shown_name

        steps = setting_up_against(replay, shown_name(replay.player))
        setup = await self._shared.waiting.through("waiting.play", steps)
        await self._begin(setup, replay.record.board)

    @cached_property
    def track(self) -> "Track":
        from .track import Track

        return Track(self._core, self.memory, self.sheet)

    @cached_property
    def sheet(self) -> "Sheet":
        from .sheet import Sheet
        from .twins import Twins

        return Sheet(self._core, self.memory, Twins(self._core, self._shared.waiting))

    @cached_property
    def sender(self) -> "Sender":
        from .sender import Sender

        return Sender(self.memory)

    async def _begin(self, setup: "Setup", board: "Board") -> None:
        if setup.is_race and not self.memory.has_seen(board) and await self._has_played(board):
            self.memory.note_seen(board)
        self._play(setup)

    def _on_deal(self, session: "Session") -> None:
        self.memory.on_deal(session)
        if session.setup.is_race:
            self._core.scene.start(self.track.begin(session))

    def _on_start(self, session: "Session") -> None:
        visit.spawn(as_task(lambda: self.memory.on_play(session)))  # once the mines are laid
