"""The scene that plays a finished game back."""

from ...app.play.playing_on import moves_to_keep
from ...app.review.playback import Playback
from ...app.runtime.i18n import hundredths
from ...app.runtime.signal import Signal
from ...engine.game import LOST, WON
from ...engine.moves import OUTSIDE
from ...engine.replaying import finding_safe_start, part_of
from ...engine.speed import measuring
from ...formats.replay import Replay
from ..board.play_button import PlayButton
from ..board.scene import Scene
from ..shell.dom import listen, one

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...engine.speed import Measures
    from ..board.core import Core
    from ..board.parts import SharedParts
    from ..shell.dom import Event


class Player(Scene):
    screen = "replay"
    tall_panel = wordy = True
    recording: Replay
    playback: Playback
    _measures: "Measures"

    def __init__(self, core: "Core", shared: "SharedParts") -> None:
        self._stage = core.stage
        self._text = core.text
        self._figures = shared.figures
        self._waiting = shared.waiting
        self._ahead = shared.ahead
        self._playing_from = core.table.playing_from
        self._leaving = core.stage.lifetime.inner()
        core.actions.cancelled.connect(self._leaving.end)
        self.opened: Signal[[]] = Signal()
        self.moved: Signal[[]] = Signal()  # in time, whether or not a cell changed
        self.helped: Signal[[]] = Signal()  # with the position on show
        self.chosen: Signal[[str, int]] = Signal()  # an intent, and its cell
        self._start: int | None = None  # a first cell that is known to be safe
        self.is_untouched = False  # the player has not chosen what to look at
        self.is_back = False  # from a lesson, and not moved since
        self.is_unaided = False  # the game is not one that had help, or may have had
        self._ms = 0.0
        self._button = PlayButton("replay-toggle", core.text, self._advance)
        self._scrubber, self._speed = one("#scrubber"), one("#speed")
        self._time, self._pointer = one("#replay-time"), one("#pointer")
        listen(self._scrubber, "input", self._on_scrub)
        listen(self._scrubber, "keydown", self._on_scrubber_key)
        core.actions.add(
            {
                "replay-toggle": self.toggle_pause,
                "step-back": lambda: self._step(-1),
                "step-forward": lambda: self._step(1),
                "play-from-here": lambda: self._leaving.restart(self._play_from_here()),
            }
        )

    async def open(self, recording: Replay, came_from: str = "menu", unaided: bool = True) -> None:
        """A replay that came from a game's end keeps the way on to its message or name entry."""
        record = recording.record
        playback = Playback(record, recording.track)
        with self._waiting("waiting.replay") as wait:
            await wait.through(part_of(playback.prepare(), 0, 0.5))
            counting = measuring(record, recording.track, recording.path)
            measures = await wait.through(part_of(counting, 0.5, 1))
            start = record.start
            if start is None:
                start = await wait.through(part_of(finding_safe_start(record), 1, 1))
            await self._ahead.prepare(record.board.grid)
        self._start, self._measures = start, measures
        self._button.pause()
        self.recording, self.playback, self.came_from = recording, playback, came_from
        self.is_unaided = unaided and not record.helped
        playback.seek_time(0)
        self._mount(is_back=False)

    def bookmark(self) -> "Callable[[], object]":
        return lambda: self._mount(is_back=True)

    def _mount(self, is_back: bool) -> None:
        stage, playback, recording = self._stage, self.playback, self.recording
        record = recording.record
        stage.mount(self, playback.game, playback.game.status)
        self._scrubber.max = str(record.ms)
        stage.panel.show("transport")
        self._figures.show(self._measures.whole())
        self._show([], unasked=not is_back)
        self.is_back = is_back
        stage.focus(self._button.node)
        self.opened.emit()

    def tools(self, status: str) -> list[str]:
        helps = [] if status in (WON, LOST) else ["hint", "probabilities"]
        return helps + ["share", "help"] + ["go-on"] * (self.came_from in ("game", "result"))

    def shared(self) -> Replay:
        return self.recording

    def toggle_pause(self) -> None:
        if self._button.is_playing:
            self._button.pause()
            return
        if self.playback.ended or self.is_untouched:
            self._show(self.playback.seek_move(0))
        self._ms = self.playback.ms
        self._button.play()

    def go_to(self, move: int, unasked: bool) -> None:
        """Show the position just before a move. If nobody asked for it, Play shows all the game."""
        self._button.pause()
        changed = self.playback.seek_move(move)
        # Short of the move's own time, or the slider could not be taken to the end from the last.
        self.playback.ms = max(0, self.recording.record.moves[move][0] - 1)
        self._show(changed, unasked)

    def act(self, intent: str, cell: int, began: float) -> None:
        self.chosen.emit(intent, cell)

    def safe_start(self) -> int | None:
        return self._start

    def marked_start(self) -> int | None:
        return self.recording.record.start

    def ask_for_help(self, give: "Callable[[], None]") -> None:
        self._button.pause()
        self.is_untouched = False
        self.helped.emit()
        give()

    def ask_to_edit(self, give: "Callable[[], None]") -> None:
        self.helped.emit()
        give()

    @property
    def is_loss(self) -> bool:
        return self._measures.status == LOST

    def stay_at_start(self) -> None:
        """The review then waits to be asked for its key moment."""
        self.is_untouched = False

    def leave(self) -> None:
        self._button.pause()

    def _advance(self, elapsed: float) -> None:
        self._ms += elapsed * float(self._speed.value)
        self._show(self.playback.seek_time(int(self._ms)))
        if self.playback.ended:
            self._button.pause()

    def _step(self, step: int) -> None:
        self._button.pause()
        playback, text = self.playback, self._text
        self._show(playback.seek_move(playback.count + step))
        moves = self.recording.record.moves
        said = text.words("replay.move", n=playback.count, count=len(moves))
        if playback.count and moves[playback.count - 1][2] != OUTSIDE:
            field = self._stage.field
            field.place_cursor(moves[playback.count - 1][2])
            said += field.name_of(field.cursor)
        text.announce(said)

    def _on_scrub(self, event: "Event") -> None:
        self._ms = int(self._scrubber.value)
        self._show(self.playback.seek_time(int(self._ms)))

    def _on_scrubber_key(self, event: "Event") -> None:
        # By itself the slider would move a millisecond for each press.
        step = {"ArrowLeft": -1, "ArrowDown": -1, "ArrowRight": 1, "ArrowUp": 1}.get(event.key)
        if step and not (event.altKey or event.metaKey):
            event.preventDefault()
            self._step(step)

    def _show(self, changed: list[int], unasked: bool = False) -> None:
        """Until the player chooses what to look at, the figures are those of the whole game."""
        playback, stage = self.playback, self._stage
        stage.field.game = playback.game
        if changed:
            stage.set_status(playback.game.status)
            stage.paint(changed)
        stage.show_time(playback.ms)
        time = self._text.words.number(hundredths(playback.ms))
        self._time.textContent = time
        self._scrubber.value = str(playback.ms)
        self._scrubber.setAttribute("aria-valuetext", time)
        self._pointer.style.cssText = "--x:%.3f;--y:%.3f" % playback.pointer()
        is_whole, measures = unasked or playback.ended, self._measures
        moment = playback.count, playback.ms, playback.points
        self._figures.write(measures.whole() if is_whole else measures.at(*moment), is_whole)
        self.is_untouched = self.is_back = False
        self.moved.emit()
        self.is_untouched = unasked

    async def _play_from_here(self) -> None:
        self._button.pause()
        record, count = self.recording.record, self.playback.count - self.playback.game.over
        with self._waiting("waiting.play") as wait:
            moves = await wait.through(part_of(moves_to_keep(record, count), 0, 0.5))
            await self._ahead.prepare(record.board.grid)
            await wait.through(
                part_of(self._playing_from(record.board, moves, self._start, record.terms), 0.5, 1)
            )
