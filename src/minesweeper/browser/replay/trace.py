"""Draws the path that the pointer has taken so far."""

from ...formats.replay import TRACK_UNITS
from ..shell.dom import listen, one, show
from ..shell.tasks import rest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..board.stage import Stage
    from .player import Player

# The line is in pieces, so that a frame writes only the last one.
_PIECE = 100
_PIECES_AT_ONCE = 4


class Trace:
    def __init__(self, player: "Player", stage: "Stage") -> None:
        self._player = player
        self._picture, self._lines = one("#trace"), one("#trace g")
        self._switch = one("#draw-path")
        self._drawing = stage.lifetime.inner()
        self._whole_pieces = 0
        self._is_on = False
        player.opened.connect(self._begin)
        player.moved.connect(self._follow)
        stage.lifetime.ended.connect(self._end)
        listen(self._switch, "change", lambda event: self._begin())

    def _begin(self) -> None:
        self._end()
        self._is_on = bool(self._switch.checked)
        grid = self._player.playback.game.grid
        box = "0 0 %d %d" % (grid.cols * TRACK_UNITS, grid.rows * TRACK_UNITS)
        self._picture.setAttribute("viewBox", box)
        show(self._picture.parentElement, self._is_on)
        self._follow()

    def _end(self) -> None:
        if self._is_on:
            self._is_on, self._whole_pieces = False, 0
            self._drawing.end()
            self._lines.replaceChildren()
            show(self._picture.parentElement, False)

    def _follow(self) -> None:
        if self._is_on:
            self._drawing.restart(self._draw())

    async def _draw(self) -> None:
        playback, lines = self._player.playback, self._lines
        points = playback.points
        self._whole_pieces = min(self._whole_pieces, max(0, points - 1) // _PIECE)
        while lines.childElementCount > self._whole_pieces:
            lines.lastElementChild.remove()
        for drawn, first in enumerate(range(self._whole_pieces * _PIECE, points, _PIECE), 1):
            piece = playback.track[first : min(points, first + _PIECE + 1)]
            places = " ".join(["%d,%d" % (x, y) for _, x, y in piece])
            lines.insertAdjacentHTML("beforeend", '<polyline points="%s"/>' % places)
            self._whole_pieces += len(piece) > _PIECE
            if not drawn % _PIECES_AT_ONCE:
                await rest()
