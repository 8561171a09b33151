"""What the monkey types and opens: mostly sound, and small enough to be quick."""

import io
from random import Random

from PIL import ImageDraw

from minesweeper.engine.board import board_from_layout
from minesweeper.engine.moves import OPEN
from minesweeper.engine.record import Record
from minesweeper.engine.slices import finish
from minesweeper.formats import links
from minesweeper.formats.runs import following
from tests.unit.app.stats.test_importing import replay
from tests.unit.formats.builders import all_files
from tools.screenshots import looks

SMALL = "?rows=5&cols=6&mines=3"
WINDOWS = [(390, 660), (760, 520), (660, 340), (1280, 720)]
KEYS = [
    *("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "PageDown", "Delete"),
    *"ffhcpmnjsxo1+-",
    *("Shift+J", "Control+z", "F2", "Escape"),
]

_FORMS = ("custom", "edit", "picture")
_SIDES = ["5", "6", "8", "12", "1", "x"]
_DATES = ["", "", "2021-06-06", "2030-01-15", "2031-01-01"]
# By the name of the field.
TEXTS = {
    **{f"{form}-{side}": _SIDES for form in _FORMS for side in ("rows", "cols")},
    **{form + "-mines": ["2", "3", "6", "10", "", "999"] for form in (*_FORMS, "pasted")},
    "stats-from": _DATES,
    "stats-until": _DATES,
    **{field: ["Ann", "<b>", "扫雷高手", "", "😀" * 30] for field in ("name", "challenger")},
    "pasted": ["?????\n12221\n00000", "1?\n??\n??", "8?\n??", "*..\n...\n..*", "no board"],
}

FILES = {
    **all_files(),
    **{f"{n}.avf": replay(n, b"Bo" if n % 4 else b"Ann") for n in range(12)},
    "gbk.avf": replay(12, "王嘉宁".encode("gbk")),
    "cut.avf": replay()[:40],
    "position.txt": b"?????\n12221\n00000",
}


def _fragments(cols):
    board = board_from_layout([first + "." * (cols - 1) for first in "*.*."])
    won = Record(board, [(0, OPEN, 4), (200, OPEN, cols), (900, OPEN, 3 * cols)])
    lost = Record(board, [(0, OPEN, 4), (500, OPEN, 0)])
    runs, course = (
        [finish(following(game)) for game in (won, lost)],
        links.Challenge(board, 4, None),
    )
    races = [
        finish(links.writing_race_fragment(course, some)) for some in (runs[:1], runs[1:], runs)
    ]
    return [links.replay_fragment(won), links.board_fragment(board, 4, 900), *races]


def _pictures():
    view = ["????????", "?1??????", "????????", "????1???"] + ["????????"] * 4
    blotted = looks.field("google", view, Random(1))
    for line in ((268, 204, 308, 244), (308, 204, 268, 244)):
        ImageDraw.Draw(blotted).line(line, "purple", 9)
    position = looks.position(Random(1), 9, 9, 10)
    for name, picture in {
        "window.png": looks.window("classic", position, 16, Random(1)),
        "blotted.png": blotted,
        "clutter.png": looks.clutter((200, 200), Random(1)),
    }.items():
        picture.save(file := io.BytesIO(), "PNG")
        yield name, file.getvalue()
    yield "cut.png", file.getvalue()[:40]


_KINDS = ("replay", "time", "challenge", "lost challenge", "reply")
FRAGMENTS = dict(zip(_KINDS, zip(*map(_fragments, (5, 6, 7)))))
PICTURES = dict(_pictures())
