import random

import pytest

from minesweeper.app import intents
from minesweeper.app.cursor import compass, key_name, moved
from minesweeper.app.mouse import LEFT, MIDDLE, RIGHT, Mouse
from minesweeper.app.touch import Touch
from minesweeper.engine.grid import Grid


def click(mouse, cell, is_open, clicks):
    mouse.down(LEFT, cell, False, clicks, 0)
    return mouse.up(LEFT, cell, is_open, clicks)


def test_a_double_click_needs_the_same_cell_to_have_been_open():
    mouse = Mouse()
    assert [click(mouse, 1, clicks > 1, clicks) for clicks in (1, 2, 3)] == [
        intents.CLICK,
        intents.CLICK,
        intents.SECOND_CLICK,
    ]
    assert [click(mouse, cell, True, cell) for cell in (1, 2)] == [intents.CLICK] * 2


def test_a_menu_event_on_press_or_on_release_adds_nothing():
    mouse = Mouse()
    assert mouse.down(RIGHT, 1, False, 1, 0) == intents.RIGHT_CLICK
    assert (mouse.up(RIGHT, 1, False, 1), mouse.context_menu(1, False)) == (None, None)
    assert mouse.context_menu(1, False) == intents.RIGHT_CLICK


@pytest.mark.parametrize("seed", range(50))
def test_no_order_of_buttons_opens_after_a_chord_or_leaves_a_press(seed):
    dice, mouse, held, several = random.Random(seed), Mouse(), set(), False
    for _ in range(60):
        button = dice.choice([LEFT, MIDDLE, RIGHT])
        held ^= {button}
        if button in held:
            several = len(held) > 1
            intent = mouse.down(button, 1, False, 1, 0)
            assert (intent == intents.RIGHT_CLICK) == (held == {RIGHT})
        else:
            intent = mouse.up(button, 1, False, 1)
            assert (intent == intents.CLICK) == (button == LEFT and not several)
            assert not mouse.pressing


def test_a_touch_is_one_thing_only():
    touch = Touch()
    touch.down([(0, 0)], 7, 0)
    touch.move([(3, 0)])
    assert (touch.held(), touch.up()) == ((intents.LONG_PRESS, 7), None)
    touch.down([(0, 0)], 7, 0)
    touch.move([(30, 0)])
    touch.move([(0, 0)])
    assert touch.up() is None
    touch.down([(0, 0)], 7, 0)
    touch.down([(0, 0), (10, 0)], 8, 0)
    touch.move([(0, 0), (20, 0)])
    assert (touch.scale, touch.up(), touch.up()) == (2, None, None)


@pytest.mark.parametrize(
    ("key", "code", "name"),
    [
        ("F", "KeyF", "f"),
        ("f", "KeyY", "f"),
        ("Process", "KeyH", "h"),
        ("а", "KeyF", "f"),
        ("Process", "Space", "Space"),
    ],
)
def test_keys_follow_the_layout_unless_it_has_no_latin_letters(key, code, name):
    assert key_name(key, code) == name


def test_arrows_and_directions_follow_the_screen_when_the_field_is_turned():
    grid = Grid(3, 5)
    assert [moved(grid, 6, "ArrowDown", turned) for turned in (False, True)] == [11, 7]
    assert compass(grid, 0, turned=True) == [(5, 5), (7, 1), (8, 6)]
