"""The button that plays and pauses a replay, and the frames that run while it plays."""

from ..shell.dom import Timer, now, one

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..shell.text import Text

_LONGEST_FRAME_MS = 100  # so that a hidden tab does not skip ahead


class PlayButton:
    """`advance` is told how many milliseconds each frame took."""

    def __init__(self, action: str, text: "Text", advance: "Callable[[float], None]") -> None:
        self.node = one("[data-action=%s]" % action)
        self.is_playing = False
        self._text = text
        self._advance = advance
        self._last_frame = 0.0
        self._frames = Timer(self._on_frame)

    def play(self) -> None:
        self._set(True)
        self._last_frame = now()
        self._frames.next_frame()

    def pause(self) -> None:
        self._set(False)
        self._frames.cancel()

    def _set(self, is_playing: bool) -> None:
        self.is_playing = is_playing
        self.node.toggleAttribute("data-playing", is_playing)
        self._text.say(self.node.querySelector("span"), "pause" if is_playing else "replay.play")

    def _on_frame(self) -> None:
        before, self._last_frame = self._last_frame, now()
        self._advance(min(_LONGEST_FRAME_MS, self._last_frame - before))
        if self.is_playing:
            self._frames.next_frame()
