"""Offers a race against the replay on show, and notes when its board has been seen."""

from ..shell.dom import one

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from ...app.play.race.memory import Memory
    from ...app.runtime.lifetime import Work
    from ...formats.replay import Replay
    from ..board.core import Core
    from .player import Player

    class Races(Protocol):
        memory: Memory

        def race_against(self, replay: Replay) -> Work: ...


class Racing:
    def __init__(self, player: "Player", core: "Core", races: "Races") -> None:
        self._player = player
        self._memory = races.memory
        self._seen: Replay | None = None
        player.opened.connect(self._offer)
        player.moved.connect(self._on_move)
        player.helped.connect(self._note_seen)
        core.actions.add(
            {"race-replay": lambda: core.opening.restart(races.race_against(player.recording))}
        )

    def _offer(self) -> None:
        """For the player's own games it waits behind Share. A loss is opened to learn its cause."""
        player, replay = self._player, self._player.recording
        one("[data-action=race-replay]").toggleAttribute("data-own", replay.is_own)
        if not (replay.is_own or player.is_loss or self._memory.has_seen(replay.record.board)):
            player.stay_at_start()  # a key moment would show the board, and spoil the race

    def _on_move(self) -> None:
        """A replay opens on its first opening, which a race shows at once too."""
        if self._player.playback.ms or self._player.playback.ended:
            self._note_seen()

    def _note_seen(self) -> None:
        if self._seen is not self._player.recording:
            self._seen = self._player.recording
            self._memory.note_seen(self._seen.record.board)
