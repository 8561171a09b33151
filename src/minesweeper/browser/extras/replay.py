"""The scene that plays a finished game back."""

from ...app.i18n import hundredths
from ...app.playback import Playback
from ...app.setup import board_setup
from ...engine.metrics import count_figures
from ...engine.moves import OUTSIDE
from ...formats.replay import Replay as Recording
from ..dom import Timer, listen, now, one
from ..scene import Scene
from ..tasks import in_slices, rest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..dom import Event
    from ..page import Page

_LONGEST_FRAME_MS = 100  # so that a hidden tab does not skip ahead


class Replay(Scene):
    screen = "replay"
    tall_panel = True
    recording: Recording
    playback: Playback

    def __init__(self, page: "Page") -> None:
        self._page = page
        self._stage = page.stage
        self._came_from = "menu"
        self._opening: Playback | None = None  # of several, the last one asked for wins
        self._playing = False
        self._last_frame = 0.0
        self._ms = 0.0
        self._frames = Timer(self._advance)
        self._scrubber, self._time, self._pointer = (
            one("#scrubber"),
            one("#replay-time"),
            one("#pointer"),
        )
        self._speed = one("#speed")
        listen(self._scrubber, "input", self._on_scrub)
        listen(self._scrubber, "keydown", self._on_scrubber_key)
        page.actions.update(
            {
                "replay-toggle": self.toggle_pause,
                "step-back": lambda: self._step(-1),
                "step-forward": lambda: self._step(1),
                "play-from-here": self._play_from_here,
            }
        )

    async def open_last(self) -> None:
        ended = self._page.play.ending.session
        if ended:
            await self.open(Recording(ended.record()), after_game=True)

    async def open(
        self, recording: Recording, came_from: str = "menu", after_game: bool = False
    ) -> None:
        """`after_game` keeps the way on to the game's message, or its name entry."""
        page, stage = self._page, self._stage
        playback = Playback(recording.record, recording.track)
        epoch, self._opening = page.epoch, playback

        def wanted() -> bool:
            return epoch == page.epoch and self._opening is playback

        await in_slices(playback.prepare(), wanted)
        measured = await in_slices(count_figures(recording.record), wanted)
        await rest()  # building the field takes a task of its own
        if not wanted():
            return
        self._set_playing(False)
        self.recording, self.playback, self._came_from = recording, playback, came_from
        stage.node.toggleAttribute("data-after-game", after_game)
        stage.mount(self, playback.game, playback.game.status)
        page.text.say(
            one("#board-label"),
            "replay.by" if recording.player else "replay",
            name=recording.player,
        )
        self._scrubber.max = str(recording.record.ms)
        stage.show_part("transport")
        page.features["figures"].show(measured, recording.record.ms)
        self._show(playback.seek_time(0))
        page.screens.focus(one("[data-action=replay-toggle]"))
        mounted = page.epoch
        await rest()
        if mounted == page.epoch:
            await page.features["review"].run(self)

    def toggle_pause(self) -> None:
        if not self._playing and self.playback.ended:
            self._show(self.playback.seek_move(0))
        self._set_playing(not self._playing)

    def go_to(self, move: int, made: bool) -> None:
        """Show the position just before a move, or just after, with the pointer on its cell."""
        self._set_playing(False)
        changed = self.playback.seek_move(move + made)
        self.playback.ms = self.recording.record.moves[move][0]
        self._show(changed)

    def assist(self) -> bool:
        self._set_playing(False)
        return True

    def back(self) -> str:
        return self._came_from

    def leave(self) -> None:
        self._set_playing(False)

    def _set_playing(self, playing: bool) -> None:
        self._playing = playing
        self._frames.cancel()
        button = one("[data-action=replay-toggle]")
        button.toggleAttribute("data-playing", playing)
        self._page.text.say(one("#replay-toggle-name"), "pause" if playing else "replay.play")
        if playing:
            self._ms, self._last_frame = self.playback.ms, now()
            self._frames.next_frame()

    def _advance(self) -> None:
        elapsed = min(_LONGEST_FRAME_MS, now() - self._last_frame)
        self._last_frame = now()
        self._ms += elapsed * float(self._speed.value)
        self._show(self.playback.seek_time(int(self._ms)))
        if self.playback.ended:
            self._set_playing(False)
        else:
            self._frames.next_frame()

    def _step(self, step: int) -> None:
        self._set_playing(False)
        playback, page = self.playback, self._page
        self._show(playback.seek_move(playback.count + step))
        moves = self.recording.record.moves
        said = page.words("replay.move", n=playback.count, count=len(moves))
        if playback.count and moves[playback.count - 1][2] != OUTSIDE:
            field = self._stage.field
            field.place_cursor(moves[playback.count - 1][2])
            said += field.names([field.cursor])[0]
        page.text.announce(said)

    def _on_scrub(self, event: "Event") -> None:
        self._ms = int(self._scrubber.value)
        self._show(self.playback.seek_time(int(self._ms)))

    def _on_scrubber_key(self, event: "Event") -> None:
        # By itself the slider would move a millisecond for each press.
        step = {"ArrowLeft": -1, "ArrowDown": -1, "ArrowRight": 1, "ArrowUp": 1}.get(event.key)
        if step and not (event.altKey or event.metaKey):
            event.preventDefault()
            self._step(step)

    def _show(self, changed: list[int]) -> None:
        playback, stage = self.playback, self._stage
        stage.field.game = playback.game
        if changed:
            stage.set_status(playback.game.status)
            stage.paint(changed)
        stage.show_time(playback.ms)
        time = hundredths(playback.ms)
        self._time.textContent = time
        self._scrubber.value = str(playback.ms)
        self._scrubber.setAttribute("aria-valuetext", time)
        self._pointer.style.cssText = "--x:%.3f;--y:%.3f" % playback.pointer()

    def _play_from_here(self) -> None:
        record = self.recording.record
        count = self.playback.count - self.playback.game.over
        self._page.play.play_on(board_setup(record.board), record, count, counted=False)
