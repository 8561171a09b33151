"""A move's change spreads out from its cell. The states have changed already; only their look lags.

A CSS animation for each cell would do it, but a hundred of those take a whole frame to set up.
"""

from ..shell.dom import Timer, now

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

WAVE = "data-wave"
_FARTHEST = 36  # cells beyond this distance change together


class Ripple:
    def __init__(self, write: "Callable[[list[int], dict[str, str]], None]") -> None:
        self._write = write
        self._due: list[tuple[int, int]] = []
        self._frame = Timer(self._advance)

    def begin(self, cells: list[int], origin: int, cols: int, step_ms: int) -> None:
        """The cells' wave is `due` until it is `here`."""
        row, col, began = origin // cols, origin % cols, int(now())
        self._due += [
            (began + step_ms * min(_FARTHEST, abs(c // cols - row) + abs(c % cols - col)), c)
            for c in cells
        ]
        self._frame.next_frame()

    def stop(self) -> None:
        self._due = []

    def _advance(self) -> None:
        time = int(now())
        self._write([cell for due, cell in self._due if due <= time], {WAVE: "here"})
        self._due = [each for each in self._due if each[0] > time]
        if self._due:
            self._frame.next_frame()
