"""How large the cells are, and where the panel goes, in a given window."""

LARGEST = 72
SMALLEST = 14
ROOMY = 28  # space is set aside for the panel only if cells stay this large
THUMB = 36  # a cell that a thumb hits every time
_ENOUGH = 24  # or this, for a mouse
_LEAST_TOUCHED = 20  # with smaller cells, a field for fingers scrolls
PANEL_WIDTH = 300
_WORDY_WIDTH = 380
PENCIL_BAR = 48
_NATURAL = 32
_LEAST_PANEL = 120
_LOW_SHEET, _SIDE_SHEET = (164, 270), (260, 290)  # the least that serves well, and the most
_SLIM_SHEET = 140  # enough for the one sentence after a game
_DASH = 48  # the counters above the field, in the Classic theme


class Fit:
    def __init__(
        self, cell: int, beside: bool, panel_height: int = 0, scrolls: bool = False
    ) -> None:
        self.cell = cell
        self.turned = False  # rows run across the screen
        self.beside = beside  # or else the panel is below
        self.panel_height = panel_height  # kept for a panel below
        self.scrolls = scrolls
        self.sheet = 0  # with no room kept for it, the panel lies over the field, at most this deep
        self.lead = 0  # and the field stands this far from the opposite edge
        self.above = False  # or the field sits low, and the sheet has the room above it
        self.slim = 0  # the room beside the field, where only an ending's sheet fits into it


def is_compact(width: int, height: int) -> bool:
    """Matches the `data-compact` rules in stage.css."""
    return width < 560 or height < 500


def _frame(width: int, height: int) -> tuple[int, int]:
    """What the toolbar, status bar and margins take."""
    if not is_compact(width, height):
        return 56, 132
    return 16, 132 if height >= 500 else 100 if width >= 560 else 114


def has_rails(width: int, height: int, touch: bool, tall_panel: bool) -> bool:
    """Whether the bars stand at the sides, as on a phone that is held sideways."""
    return touch and not tall_panel and width >= 640 and 300 <= height < 500


def _panel_height(width: int, tall: bool) -> int:
    return (140 if width >= 900 else 176) + (90 if tall else 0)


class _Room:
    """What the window's frame leaves for a field, as it is seen: turned, if it is."""

    def __init__(
        self, window: tuple[int, int], frame: tuple[int, int], shape: tuple[int, int], chosen: int
    ) -> None:
        self.window, self.chosen = window, chosen
        self.width, self.height = window[0] - frame[0], window[1] - frame[1]
        self.rows, self.cols = shape

    def cell(self, less_width: int = 0, less_height: int = 0) -> int:
        """The largest at which the whole field shows."""
        across = (self.width - less_width) // self.cols
        return min(self.chosen or LARGEST, across, (self.height - less_height) // self.rows)

    def usable_cell(self, least: int, touch: bool) -> tuple[int, bool]:
        """A size, and whether it was found by fitting the field and is not just given."""
        if not self.chosen and self.cell() >= least:
            return self.cell(), True
        return self.chosen or (ROOMY if touch else 22), False


def fit(
    size: tuple[int, int],
    shape: tuple[int, int],
    touch: bool,
    chosen: int,
    tall_panel: bool = False,
    dash: bool = False,
    wordy: bool = False,
    lean: bool = False,
    turns: bool = True,
    bar: int = 0,
) -> Fit:
    """`shape` is rows and columns; `chosen` is a cell size, or 0 to fit the window.

    Only a tall panel, which is there from the start, moves the field or shrinks it.
    """
    width, height = size
    rails = has_rails(width, height, touch, tall_panel)
    frame_width, frame_height = (172, 12) if rails else _frame(width, height)
    frame_height += _DASH if dash and not (rails or (lean and is_compact(width, height))) else 0
    frame_height += 0 if rails else bar
    frame_height += 4 if lean else 0  # the field fills its room, and has a border
    room = _Room(size, (frame_width, frame_height), shape, chosen)

    # A wide board is turned in a portrait window, unless it is comfortable as it is.
    turned = turns and height > width and room.cols > room.rows and (touch or room.cell() < ROOMY)
    turned = turned and not (tall_panel and room.cols <= 10)  # a lesson's would only shrink
    if turned:
        room.cols, room.rows = shape

    share = 30 if lean else 38 if tall_panel else 25
    below = min(_panel_height(width, tall_panel), height * share // 100 + 16)
    if wordy:
        below = min(400, height * 38 // 100)
    spare = room.height - SMALLEST * room.rows
    if _LEAST_PANEL <= spare < below:
        below = spare  # the panel can scroll, so it gives way to a field that then fits

    if tall_panel:
        layout = _with_tall_panel(room, touch, below, wordy)
    else:
        layout = _with_room_kept(room, touch, below) or _with_sheet(room, touch)
    layout.turned = turned
    return layout


def _with_tall_panel(room: _Room, touch: bool, below: int, wordy: bool) -> Fit:
    width, height = room.window
    cell, fits = room.usable_cell(SMALLEST, touch)
    at_side = room.cell(_WORDY_WIDTH if wordy and width > 1100 else PANEL_WIDTH)
    at_foot = room.cell(0, below)
    beside = width >= 2 * PANEL_WIDTH and (at_side >= at_foot if fits else width > height)
    whole = at_side if beside else at_foot
    if fits and whole >= SMALLEST:
        cell = whole
    elif fits and wordy:
        cell = max(cell, 20)  # it scrolls anyway
    return Fit(cell, beside, 0 if beside else below, cell > whole)


def _with_room_kept(room: _Room, touch: bool, below: int) -> Fit | None:
    """The field then stays put when a hint or verdict appears. None if there is no such room."""
    if is_compact(*room.window):
        return None
    enough = room.chosen or (ROOMY if touch else _ENOUGH)
    at_side, at_foot = room.cell(2 * PANEL_WIDTH), room.cell(0, below)
    if at_side >= max(enough, at_foot - 4):
        return Fit(at_side, True)
    if at_foot >= enough:
        return Fit(at_foot, False, below)
    cell, _ = room.usable_cell(_LEAST_TOUCHED if touch else SMALLEST, touch)
    aside = min(cell, (room.width - PANEL_WIDTH) // room.cols)
    if aside >= min(cell, enough):  # off centre is better than covered
        return Fit(aside, True, 0, aside > room.cell())
    return None


def _with_sheet(room: _Room, touch: bool) -> Fit:
    (width, height), compact = room.window, is_compact(*room.window)
    cell, fits = room.usable_cell(_LEAST_TOUCHED if touch else SMALLEST, touch)
    beside = compact and width >= 520 and width > height
    length, cells = (room.width, room.cols) if beside else (room.height, room.rows)
    least, most = _SIDE_SHEET if beside else _LOW_SHEET
    smaller = max(THUMB if touch else ROOMY, (length - least) // cells)
    if fits and compact and length - smaller * cells >= (_SLIM_SHEET if beside else _LEAST_PANEL):
        cell = min(cell, smaller)
    layout = Fit(cell, beside, 0, cell > room.cell())
    spare = length - cell * cells if compact else 0
    # Where it can, the sheet takes only the room that the field leaves.
    layout.sheet = min(most, spare if spare >= least else max(least - 30, length * 48 // 100))
    layout.above = touch and not (beside or layout.scrolls) and spare >= _LEAST_PANEL
    if beside and not layout.scrolls and _SLIM_SHEET <= spare < layout.sheet:
        layout.slim = spare
    if layout.above:
        layout.sheet = layout.lead = spare
    else:
        layout.lead = max(0, spare - layout.sheet) // 2
    return layout


def natural_size(rows: int, cols: int) -> tuple[int, int]:
    """The frame size that an embedded game asks its host for."""
    cell = _NATURAL if max(rows, cols) <= 30 else 22
    width = min(1280, max(360, cols * cell + 56))
    return width, min(900, max(360, rows * cell + 132 + _panel_height(width, False)))
