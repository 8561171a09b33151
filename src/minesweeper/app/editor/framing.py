"""The box that the player drags round a field. Places are shares of the picture, from 0 to 1."""

from ...engine.errors import InputError
from ...engine.grid import MAX_SIDE
from ..game.setup import typed_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...picture.field import Frame

_GRIP = 0.07  # how near a press must be to take hold of a corner
_SMALLEST_CELL = 6  # pixels


class Framing:
    def __init__(self, size: tuple[int, int], guess: "Frame | None") -> None:
        self._scales = size + size
        self.box = [0.0, 0.0, 1.0, 1.0]
        if guess:
            self.box = [place / scale for place, scale in zip(guess["box"], self._scales)]
        self._anchor = 0.0, 0.0

    def press(self, x: float, y: float) -> None:
        """On a corner, the drag moves that corner. Anywhere else it draws a new box."""
        left, top, right, bottom = self.box
        near_x, far_x = (left, right) if 2 * x < left + right else (right, left)
        near_y, far_y = (top, bottom) if 2 * y < top + bottom else (bottom, top)
        is_whole = self.box == [0, 0, 1, 1]
        is_corner = max(abs(x - near_x), abs(y - near_y)) < _GRIP and not is_whole
        self._anchor = (far_x, far_y) if is_corner else (x, y)

    def drag(self, x: float, y: float) -> None:
        left, right = sorted((self._anchor[0], min(max(x, 0), 1)))
        top, bottom = sorted((self._anchor[1], min(max(y, 0), 1)))
        self.box = [left, top, right, bottom]

    def frame(self, rows: str, cols: str) -> "Frame":
        box = [place * scale for place, scale in zip(self.box, self._scales)]
        high, wide = typed_size("rows", rows, 2, MAX_SIDE), typed_size("cols", cols, 2, MAX_SIDE)
        if min((box[2] - box[0]) / wide, (box[3] - box[1]) / high) < _SMALLEST_CELL:
            raise InputError("picture.small_frame")
        return {"box": box, "rows": high, "cols": wide}
