"""Builds the player of replays, with its review."""

from ...app.runtime.typing_shim import cached_property
from ..board.pointer_track import own_replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...app.runtime.signal import Signal
    from ..board.core import Core
    from ..board.parts import SharedParts
    from .player import Player
    from .racing import Races


class ReplayParts:
    def __init__(
        self,
        core: "Core",
        shared: "SharedParts",
        hint_asked: "Callable[[], Signal[[]]]",
        races: "Races",
    ) -> None:
        self._core = core
        self._shared = shared
        self._hint_asked = hint_asked
        self._races = races
        core.actions.add({"review": self._review_last_game})

    @cached_property
    def player(self) -> "Player":
        from .moments import Moments
        from .naming import Naming
        from .player import Player
        from .racing import Racing
        from .review import Review
        from .trace import Trace

        core, shared = self._core, self._shared
        player = Player(core, shared)
        Naming(core, player)
        Trace(player, core.stage)
        Racing(player, core, self._races)
        moments = Moments(core, shared, player)
        Review(core, shared, player, moments)
        self._hint_asked().connect(moments.close)
        return player

    def _review_last_game(self) -> None:
        ending = self._core.table.ending
        if ending:
            game = ending.session
            replay, came_from = own_replay(game.id, game.record()), self._core.screens.current
            self._core.opening.restart(self.player.open(replay, came_from))
