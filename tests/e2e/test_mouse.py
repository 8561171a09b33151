import pytest

from .helpers import choose, metrics, open_small


@pytest.fixture
def game(player):
    return open_small(player)


@pytest.fixture
def flagged(game):
    """The 2 at cell 6 is open, with both its mines flagged."""
    game.click(6)
    game.click(0, 10, button="right")
    return game


def hover(player, cell):
    player.page.mouse.move(*player.centre(cell))


def test_right_clicks_cycle_on_press_and_stop_when_the_counter_is_zero(game):
    seen = []
    hover(game, 3)
    for _ in range(3):
        game.page.mouse.down(button="right")
        seen.append((game.states()[3], game.find("#mines-left").inner_text()))
        game.page.mouse.up(button="right")
    assert seen == [("flag", "1"), ("question", "2"), ("covered", "2")]
    game.click(1, 2, 3, button="right")
    assert (game.states()[1:4], game.status) == (["flag", "flag", "covered"], "ready")


def test_a_left_click_acts_on_release_and_off_the_field_cancels(game):
    hover(game, 0)
    game.page.mouse.down()
    assert game.marked("[data-pressed]") == [0]
    hover(game, 6)
    assert game.marked("[data-pressed]") == [6]
    game.page.mouse.up()
    hover(game, 0)
    game.page.mouse.down()
    game.page.mouse.move(5, 5)
    assert game.marked("[data-pressed]") == []
    game.page.mouse.up()
    assert game.marked(":not([data-state=covered])[data-cell]") == [6]


def test_a_double_click_chords_and_counts_as_one_chord(flagged):
    flagged.page.mouse.dblclick(*flagged.centre(6))
    assert flagged.states()[5] == "2"
    flagged.click(15)
    counted = metrics(flagged)
    assert (counted["left"], counted["right"], counted["chord"]) == (2, 2, 1)


def test_a_double_click_on_an_unsatisfied_number_nudges(game):
    game.click(6)
    game.find("#field").evaluate(
        """field => new MutationObserver(() => window.nudged ??= field.querySelectorAll("[data-nudge]").length)
            .observe(field, {subtree: true, attributeFilter: ["data-nudge"]})"""
    )
    game.page.mouse.dblclick(*game.centre(6))
    assert game.page.evaluate("nudged") == 8
    game.find("[data-nudge]").first.wait_for(state="detached")
    assert game.states().count("covered") == 19


@pytest.mark.parametrize(("clicks", "beside"), [(2, "covered"), (3, "2")])
def test_a_covered_cell_needs_three_clicks_to_chord(game, clicks, beside):
    game.click(0, 10, button="right")
    game.page.mouse.click(*game.centre(6), click_count=clicks)
    assert game.states()[5:7] == [beside, "2"]


@pytest.mark.parametrize("down", [("left", "right"), ("right", "left")])
def test_both_buttons_chord_once_in_either_order(flagged, down):
    mouse = flagged.page.mouse
    hover(flagged, 6)
    for button in down:
        mouse.down(button=button)
    assert flagged.marked("[data-pressed]") == [1, 2, 5, 7, 11, 12]
    mouse.up(button=down[0])
    hover(flagged, 15)
    mouse.up(button=down[1])
    assert (flagged.states()[5], flagged.states()[15]) == ("2", "covered")
    flagged.click(15)
    assert (metrics(flagged)["right"], metrics(flagged)["chord"]) == (2, 1)


def test_flag_slide_and_left_click_chords(game):
    game.click(6)
    game.click(0, button="right")
    hover(game, 10)
    game.page.mouse.down(button="right")
    game.click(6)
    game.page.mouse.up(button="right")
    assert (game.states()[5], game.states()[10]) == ("2", "flag")


def test_the_middle_button_chords(player):
    player.open("?layout=*.*/...").click(1, 4, 5)
    player.click(2, button="right")
    player.click(0, button="right")
    player.click(4, button="middle")
    assert player.status == "won"


@pytest.mark.parametrize("key", ["Control", "Meta"])
def test_two_quick_ctrl_clicks_give_a_question_mark_and_one_on_a_number_chords(flagged, key):
    flagged.page.keyboard.down(key)
    flagged.click(6)
    flagged.click(0, 0)
    flagged.page.mouse.dblclick(*flagged.centre(15))
    assert [flagged.states()[cell] for cell in (5, 0, 15)] == ["2", "covered", "question"]


@pytest.mark.parametrize(
    "events",
    [
        [("mousedown", 0), ("contextmenu", 0)],
        [("mousedown", 0), ("contextmenu", 0), ("mouseup", 0), ("click", 0)],
        [("mousedown", 2), ("contextmenu", 2), ("mouseup", 0), ("click", 0)],
    ],
    ids=["chrome", "safari", "firefox"],
)
def test_a_mac_ctrl_click_sets_one_flag(game, events):
    for kind, button in events:
        game.cell(3).evaluate(
            "(e, [kind, button]) => e.dispatchEvent(new MouseEvent(kind, {button, ctrlKey: true, detail: 1, bubbles: true}))",
            [kind, button],
        )
    assert game.states() == ["covered"] * 3 + ["flag"] + ["covered"] * 16
    game.click(6)
    assert game.states()[6] == "2"


def test_no_browser_menu_on_lines_or_the_frame(game):
    game.page.evaluate(
        "seen = []; addEventListener('contextmenu', e => seen.push(e.defaultPrevented))"
    )
    cell, field = game.cell(6).bounding_box(), game.find("#field").bounding_box()
    for x, y in [
        (cell["x"], cell["y"]),
        (field["x"], field["y"]),
        (field["x"] - 6, field["y"] + 9),
    ]:
        game.page.mouse.click(x, y, button="right")
    assert game.page.evaluate("seen") == [True] * 3


def test_losing_the_focus_releases_the_pressed_cell(game):
    hover(game, 0)
    game.page.mouse.down()
    game.page.evaluate("dispatchEvent(new Event('blur'))")
    assert game.marked("[data-pressed]") == []
    game.page.mouse.up()
    assert game.status == "ready"


def test_a_press_held_into_a_new_game_opens_nothing_there(game):
    game.click(6)
    hover(game, 1)
    game.page.mouse.down()
    game.page.keyboard.press("F2")
    game.page.mouse.up()
    assert (game.status, game.marked("[data-pressed]")) == ("ready", [])
    game.click(1)
    assert game.status == "playing"


def test_flag_mode_toggles_flags_and_ends_with_the_game(game):
    game.press("mode")
    game.click(0, 10, 10)
    assert (game.states()[0], game.states()[10]) == ("flag", "covered")
    game.page.keyboard.press("Space")
    assert (game.states()[10], game.status) == ("flag", "ready")
    game.press("new-game")
    assert game.control("mode").inner_text() == "Reveal"


def test_the_second_half_of_a_double_click_on_new_game_does_nothing(player):
    player.open().press("options")
    player.find("input[value=expert]").click()
    player.control("new-game").dblclick()
    assert (player.screen, player.status) == ("game", "ready")


def test_a_single_click_chords_when_the_option_is_on(player):
    choose(player.open(), click_chords=True)
    open_small(player).click(0, 10, button="right")
    player.click(6, 6)
    assert player.states()[5] == "2"


def test_a_covered_cell_glows_under_the_pointer_only_while_it_can_be_opened(game):
    def glows():
        game.page.mouse.move(0, 0)
        plain = game.cell(15).screenshot()
        hover(game, 15)
        return game.cell(15).screenshot() != plain

    game.click(4)
    assert glows()
    game.click(0)
    game.press("review")
    game.find("#review-summary[data-accuracy]").wait_for()
    assert not glows()


def test_a_translated_cell_is_still_found_and_a_screen_reader_s_press_acts_once(game):
    game.click(6)
    game.click(0, 10, button="right")
    game.cell(6).evaluate(
        "cell => cell.innerHTML = `<font><font>${cell.textContent}</font></font>`"
    )
    game.click(6, button="middle")
    assert game.states()[5] == "2"
    game.press("mode")
    game.cell(0).evaluate(
        "cell => ['mousedown', 'mouseup', 'click'].forEach(kind => cell.dispatchEvent(new MouseEvent(kind, {bubbles: true})))"
    )
    assert game.states()[0] == "covered"


def test_the_options_take_no_stray_click_or_dragged_selection(visit):
    player = visit(size=(640, 400)).open()
    player.press("options")
    player.find("#luck").wait_for(state="attached")  # the last options load later
    before = player.find("[data-option]").evaluate_all("all => all.map(each => each.checked)")
    player.find("#more-options summary").dblclick(delay=30)
    assert player.find("[data-option]").evaluate_all("all => all.map(e => e.checked)") == before
    player.find("#custom summary").click()
    player.find("#custom-rows").hover()
    player.page.mouse.down()
    player.find("#custom-message").hover()
    player.page.mouse.up()
    assert player.screen == "options"
