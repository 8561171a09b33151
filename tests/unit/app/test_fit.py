import pytest

from minesweeper.app.fit import fit


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (1440, 900)])
@pytest.mark.parametrize("shape", [(9, 9), (16, 16), (16, 30)])
def test_on_a_desktop_the_field_is_roomy_and_stays_put_when_the_panel_opens(size, shape):
    closed, opened = (vars(fit(size, shape, False, 0, panel)) for panel in (False, True))
    assert closed == opened
    assert closed["cell"] >= 28
    assert closed["cell"] * shape[0] > size[1] / 2


@pytest.mark.parametrize(("panel", "tall"), [(False, False), (True, False), (True, True)])
@pytest.mark.parametrize("touch", [False, True])
def test_beginner_fits_the_smallest_frame(panel, tall, touch):
    layout = fit((300, 360), (9, 9), touch, 0, panel, tall)
    assert 9 * layout.cell + layout.panel_height + 96 <= 360
