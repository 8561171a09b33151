"""Sees a picture through: asks the canvas for pixels, and the jobs for what is in them."""

from ..engine.errors import InputError
from ..engine.grid import LEVELS
from .edges import BAND, RIM
from .surround import MARGIN
from .tile import SIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable, Iterable
    from typing import Any, Protocol

    from .cells import Cells
    from .field import Field, Frame

    class Canvas(Protocol):
        """A decoded picture. It gives pixels as pages of hex, each of whole lines."""

        @property
        def size(self) -> tuple[int, int]: ...
        def edges(
            self, width: int, height: int, band: int, rim: int, turned: bool
        ) -> Awaitable[list[str]]:
            """The bands of `Edges`, for the picture at this size. If `turned`, x and y swap."""

        def rotated_edges(
            self, degrees: int, width: int, height: int, band: int, rim: int
        ) -> Awaitable[list[str]]:
            """The same, unturned, for the picture rotated clockwise."""

        def colours(
            self, box: list[float], width: int, height: int, lines: int
        ) -> Awaitable[list[str]]:
            """A part of the picture at this size, with so many lines to a page."""

    Run = Callable[[str, dict[str, object], Iterable[str]], Awaitable[Any]]

MOST_MEGABYTES, MOST_MEGAPIXELS = 20, 40

_GOOGLE_LEVELS = [(8, 10, 10), (14, 18, 40), (20, 24, 99)]
_PART_OF_EXPERT = 16, 16  # Intermediate is also what is left of Expert with one side gone
_SEARCHED_PIXELS = 2_700_000  # a larger picture is scaled down to find the field
_FROM_AFAR = 0.4  # soft borders are sharper in a smaller picture
_MOST_DRIFT = 0.17, 0.25  # of a cell, at an odd size and at a usual one
_ROTATIONS = 30, -30  # degrees: with the leans round each, every tilt that a grid can have
_ROTATED_PIXELS = 400_000  # there are many tilts to try
_SMALLEST = 48  # pixels to a side
_FEW_DOUBTS, _TOO_MANY_DOUBTS = 0.05, 0.3  # for each open cell


class Reading:
    def __init__(self, frame: "Frame", found: "Cells") -> None:
        self.frame = frame
        self.cells, self.doubts = found["cells"], found["doubts"]
        self.mines = usual_mines(frame["rows"], frame["cols"])  # None if it must be asked for
        self.is_by_hand = False
        opened = len(self.cells) - self.cells.count("?") - self.cells.count("F")
        self.doubt_share = max(0, len(self.doubts) - 1) / max(1, opened)


class RefusalError(InputError):
    """`frame` is the best guess at the field, for the player to put right."""

    def __init__(self, key: str, frame: "Frame | None" = None) -> None:
        super().__init__(key)
        self.frame = frame


def usual_mines(rows: int, cols: int) -> int | None:
    """A phone may show the board on its side."""
    for height, width, mines in list(LEVELS.values()) + _GOOGLE_LEVELS + [(8, 8, 10)]:
        if (rows, cols) in ((height, width), (width, height)):
            return mines
    return None


class _Search:
    """The edges of a picture, for the jobs that look for its field."""

    def __init__(
        self, canvas: "Canvas", run: "Run", zoom: float = 1, pixels: int = _SEARCHED_PIXELS
    ) -> None:
        self._canvas, self._run = canvas, run
        width, height = canvas.size
        self.scale: float = zoom * min(1, (pixels / (width * height)) ** 0.5)
        self._size = max(BAND, round(width * self.scale)), max(BAND, round(height * self.scale))
        self._pages: list[list[str]] = []

    async def run(self, step: str, frame: "Frame | None" = None) -> "Any":
        width, height = self._size
        for turned in [] if self._pages else [False, True]:
            self._pages.append(await self._canvas.edges(width, height, BAND, RIM, turned))
        upright, level = self._pages
        arguments: dict[str, object] = {
            "width": width,
            "height": height,
            "upright": len(upright),
            "frame": frame,
        }
        return await self._run(step, arguments, upright + level)

    async def is_tilted(self, rotations: "Iterable[int]" = ()) -> bool:
        """Whether a grid shows much better along slanting lines than along upright ones."""
        width, height = self._size
        weights = await self.run("leans")
        for degrees in rotations:
            pages = await self._canvas.rotated_edges(degrees, width, height, BAND, RIM)
            weights += await self._run("leans", {"width": width, "upright": len(pages)}, pages)
        return bool(max(weights) > 1.5 * weights[0] + 20)


async def read_picture(canvas: "Canvas", run: "Run") -> Reading:
    if min(canvas.size) < _SMALLEST:
        raise RefusalError("picture.no_board")
    search = _Search(canvas, run)
    try:
        return await _read_best(canvas, run, search)
    except RefusalError as error:
        refusal = error
    if refusal.key in ("picture.finished", "picture.skewed"):
        raise refusal
    if await search.is_tilted():
        raise RefusalError("picture.skewed")
    if refusal.key != "picture.cut_off":
        try:
            return await _read_best(canvas, run, _Search(canvas, run, _FROM_AFAR))
        except RefusalError as error:
            if refusal.key == "picture.no_board" and error.key != "picture.skewed":
                refusal = error
        if await _Search(canvas, run, pixels=_ROTATED_PIXELS).is_tilted(_ROTATIONS):
            raise RefusalError("picture.skewed")
    raise refusal


async def _read_best(canvas: "Canvas", run: "Run", search: _Search) -> Reading:
    reading, field = await _clearest(canvas, run, search)
    frame, is_usual = reading.frame, usual_mines(field["rows"], field["cols"]) is not None
    may_drift = reading.doubt_share or not is_usual
    if may_drift and await search.run("drift", field) > _MOST_DRIFT[is_usual]:
        raise RefusalError("picture.skewed", frame)
    if _may_be_cut_off(field):
        raise RefusalError("picture.cut_off", None if field["goes_on"] else frame)
    if not is_usual and (
        reading.doubt_share > 2 * _FEW_DOUBTS or await _goes_on(canvas, run, frame)
    ):
        raise RefusalError("picture.unclear", frame)
    if (field["rows"], field["cols"]) == _PART_OF_EXPERT and await _is_lopsided(canvas, run, frame):
        reading.mines = None
    return reading


async def _clearest(canvas: "Canvas", run: "Run", search: _Search) -> "tuple[Reading, Field]":
    """Of the grids in the picture, the one that reads best as a board."""
    found: list[Field] = await search.run("fields")
    refusal = RefusalError("picture.no_board")
    best: tuple[Reading, Field] | None = None
    for field in found:
        try:
            reading = await _read_frame(canvas, run, _scaled(field, 1 / search.scale))
        except RefusalError as error:
            if error.key == "picture.finished" and not best:
                raise
            refusal = refusal if refusal.frame else error
            continue
        if best is None or reading.doubt_share < best[0].doubt_share:
            best = reading, field
        if reading.doubt_share <= _FEW_DOUBTS:
            break
    if best is None:
        raise refusal
    return best


async def _goes_on(canvas: "Canvas", run: "Run", frame: "Frame") -> bool:
    (left, top, right, bottom), rows, cols = frame["box"], frame["rows"], frame["cols"]
    wide, high = (right - left) / cols, (bottom - top) / rows
    box = [left - wide, top - high, right + wide, bottom + high]
    strips = await canvas.colours(box, (cols + 2) * SIDE, (rows + 2) * SIDE, SIDE)
    return bool(await run("surround", {"rows": rows + 2, "cols": cols + 2}, strips))


async def _is_lopsided(canvas: "Canvas", run: "Run", frame: "Frame") -> bool:
    left, top, right, bottom = frame["box"]
    reach = (right - left) / frame["cols"] / 3
    if min(left, canvas.size[0] - right) < reach:
        return False
    sides = []
    for start in (left - reach, right + reach / 4):
        sides += await canvas.colours(
            [start, top, start + 0.75 * reach, bottom], MARGIN, SIDE, SIDE
        )
    return bool(await run("margins", {}, sides))


async def read_by_hand(canvas: "Canvas", run: "Run", frame: "Frame") -> Reading:
    """A hand is not exact, so the frame is first tried on the lines nearest to it."""
    search = _Search(canvas, run)
    fitted = await search.run("snap", _scaled(frame, search.scale))
    try:
        reading = await _read_frame(canvas, run, _scaled(fitted, 1 / search.scale))
    except RefusalError:
        reading = await _read_frame(canvas, run, frame)
    reading.is_by_hand = True
    return reading


def _scaled(frame: "Frame", scale: float) -> "Frame":
    box = [place * scale for place in frame["box"]]
    return {"box": box, "rows": frame["rows"], "cols": frame["cols"]}


async def _read_frame(canvas: "Canvas", run: "Run", frame: "Frame") -> Reading:
    rows, cols = frame["rows"], frame["cols"]
    strips = await canvas.colours(frame["box"], cols * SIDE, rows * SIDE, SIDE)
    try:
        reading = Reading(frame, await run("cells", {"rows": rows, "cols": cols}, strips))
    except InputError as error:
        raise RefusalError(error.key, frame)
    if reading.doubt_share > _TOO_MANY_DOUBTS:
        raise RefusalError("picture.unclear", frame)
    covered = reading.cells.count("?") + reading.cells.count("F")
    if not reading.doubts and covered == reading.mines:
        raise RefusalError("picture.finished", frame)
    return reading


def _may_be_cut_off(field: "Field") -> bool:
    """A field that ends with the picture is trusted only at a usual size."""
    left, top, right, bottom = field["flush"]
    size = field["rows"], field["cols"]
    if field["goes_on"] or (size == _PART_OF_EXPERT and left != right):
        return True
    return (left or top or right or bottom) and not usual_mines(*size)
