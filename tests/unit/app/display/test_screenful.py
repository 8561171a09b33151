import pytest

from minesweeper.app.display.fit import fit
from minesweeper.app.display.in_view import cell_size, corners
from minesweeper.app.display.screenful import offers_screenful, screenful
from minesweeper.app.game.setup import Setup, level_setup


@pytest.mark.parametrize("bar", [0, 48])
@pytest.mark.parametrize(
    ("size", "touch"),
    [((360, 640), True), ((640, 360), True), ((820, 1100), True), ((1280, 720), False)],
)
def test_no_larger_board_fits_the_screen(size, touch, bar):
    def fitter(shape, chosen):
        return fit(size, shape, touch, chosen, bar=bar)

    layouts = {(r, c): fitter((r, c), 0) for r in range(4, 32) for c in range(4, 38)}
    fitting = [shape for shape, it in layouts.items() if it.cell >= 36 and not it.scrolls]
    rows, cols, mines = screenful(size, fitter, 0, "expert")
    assert (rows, cols) in fitting
    assert rows * cols == max(r * c for r, c in fitting)
    assert abs(mines - rows * cols * 99 / 480) <= 0.5


def test_it_is_offered_once_and_only_for_a_level_that_scrolls():
    settings = {"knows_screenful": False}
    small, large = (fit((360, 640), shape, True, 0) for shape in ((9, 9), (16, 30)))
    seeded = level_setup("expert")
    seeded.seed = "a"
    assert not offers_screenful(settings, level_setup("beginner"), small)
    assert not offers_screenful(settings, Setup(40, 40, 99), large)
    assert not offers_screenful(settings, seeded, large)
    assert offers_screenful(settings, level_setup("expert"), large)
    assert not offers_screenful(settings, level_setup("expert"), large)


def test_cells_shrink_only_as_far_as_those_spoken_of_need():
    span = corners([35, 62, 51], 30)  # 2 rows of 20 columns
    assert span == (32, 81)
    assert cell_size(span, 30, False, (606, 100), 28) == 28
    assert cell_size(span, 30, True, (606, 266), 28) == 13
    assert cell_size(span, 30, True, (606, 100), 28) is None
