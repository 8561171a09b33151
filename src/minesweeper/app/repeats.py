"""Spots the second half of a double click or tap whose first half changed what lies under it."""

_DOUBLE_TAP_MS = 300
_DOUBLE_TAP_PIXELS = 24


class Repeats:
    def __init__(self) -> None:
        self._changed_since_press = False
        self._is_repeat = False
        self._changed_at = 0.0
        self._last_touch = (0.0, 0.0)

    def note_change(self, now: float) -> None:
        self._changed_since_press, self._changed_at = True, now

    def press(self, clicks: int) -> bool:
        self._is_repeat = self._changed_since_press and clicks == 2
        self._changed_since_press = False
        return self._is_repeat

    def rest_of_click(self, clicks: int) -> bool:
        return self._is_repeat and clicks == 2

    def touch(self, x: float, y: float, now: float) -> bool:
        (last_x, last_y), self._last_touch = self._last_touch, (x, y)
        near = abs(x - last_x) + abs(y - last_y) < _DOUBLE_TAP_PIXELS
        return near and now - self._changed_at < _DOUBLE_TAP_MS
