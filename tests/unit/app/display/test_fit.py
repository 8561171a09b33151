import pytest

from minesweeper.app.display.fit import fit


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (1440, 900)])
@pytest.mark.parametrize("shape", [(9, 9), (16, 16), (16, 30)])
def test_on_a_desktop_the_field_is_roomy_and_has_no_sheet_over_it(size, shape):
    layout = fit(size, shape, False, 0)
    assert not layout.sheet
    assert layout.cell >= 28
    assert layout.cell * shape[0] > size[1] / 2


@pytest.mark.parametrize("tall", [False, True])
@pytest.mark.parametrize("touch", [False, True])
def test_beginner_fits_the_smallest_frame(tall, touch):
    layout = fit((300, 360), (9, 9), touch, 0, tall)
    assert 9 * layout.cell + layout.panel_height + 96 <= 360


@pytest.mark.parametrize("dash", [False, True])
@pytest.mark.parametrize("size", [(360, 640), (390, 720)])
def test_on_a_phone_the_sheet_covers_none_of_beginner(size, dash):
    layout = fit(size, (9, 9), True, 0, dash=dash)
    assert layout.above
    assert layout.sheet >= 130
    assert layout.sheet + 9 * layout.cell + 132 + 48 * dash == size[1]


@pytest.mark.parametrize("dash", [False, True])
@pytest.mark.parametrize("size", [(360, 560), (360, 600), (360, 640), (412, 780), (640, 360)])
def test_beginner_keeps_cells_for_a_thumb(size, dash):
    layout = fit(size, (9, 9), True, 0, dash=dash)
    assert layout.cell >= 36
    assert not layout.scrolls


def test_a_field_that_must_not_turn_stays_upright():
    assert fit((360, 640), (16, 30), True, 0, True).turned
    assert not fit((360, 640), (16, 30), True, 0, True, turns=False).turned


@pytest.mark.parametrize("dash", [False, True])
@pytest.mark.parametrize("size", [(1366, 625), (1280, 600), (1100, 560)])
@pytest.mark.parametrize("shape", [(9, 9), (16, 16), (16, 30), (60, 12)])
def test_with_room_beside_the_field_the_panel_covers_none_of_it(size, shape, dash):
    layout = fit(size, shape, False, 0, dash=dash)
    assert not layout.sheet
    assert layout.cell >= 22
    assert layout.cell * shape[1] + 300 * layout.beside + 56 <= size[0]


@pytest.mark.parametrize("size", [(640, 360), (667, 375), (740, 360), (844, 390)])
def test_on_a_phone_held_sideways_the_ending_stands_beside_beginner(size):
    layout = fit(size, (9, 9), True, 0)
    assert layout.cell >= 36
    assert layout.lead + 9 * layout.cell + (layout.slim or layout.sheet) + 172 <= size[0]
