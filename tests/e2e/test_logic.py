"""Evil boards, rules for guesses, the tools for thinking and the editor are wired up."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.e2e.helpers import choose, open_small


def test_the_options_choose_a_rule_or_an_evil_board(player):
    player.open().press("options")
    player.find("#luck summary").click()
    expect(player.find("[data-option=noguess]")).to_be_hidden()
    player.find("#luck [value=strict]").check()
    assert Axe().run(player.page).response["violations"] == []
    player.press("options", "new-game")
    expect(player.find("#board-label")).to_have_text("Strict guesses")
    player.reload().press("options")
    player.find("#luck input[value=any]").check()
    player.find("[data-option=noguess]").select_option("evil")
    expect(player.find("#luck input[value=any]")).to_be_checked()
    player.open("?level=expert&noguess=evil&seed=hard")
    assert player.marked("[data-start]") == [255]
    player.click(0)
    player.wait_for_status("playing")
    assert player.states()[255] == "0"


def test_strict_spares_a_forced_guess_and_explains_a_doubtful_chord(player):
    player.open("?layout=.*/../*.&guesses=strict")
    player.click(0)
    player.wait_for_status("playing")
    player.press("probabilities")
    expect(player.find("#chances-note")).to_contain_text("any other guess loses")
    player.click(2, button="right")
    player.click(0, button="middle")
    player.wait_for_status("lost")
    expect(player.find("#verdict")).to_contain_text("strict rule")
    player.open("?layout=*../...&guesses=strict")
    player.click(2)
    player.click(3, button="right")
    player.click(1, button="middle")
    player.wait_for_status("won")
    player.press("review")
    expect(player.find("#board-label")).to_contain_text("Strict")
    expect(player.find("#marks")).to_contain_text("kept safe")


def test_pencil_marks_and_easy_steps(player):
    choose(player.open(), pencil=True)
    open_small(player).click(4)
    player.press("suppose-mine")
    player.click(0)
    player.click(5, button="right")
    player.page.keyboard.press("ArrowDown")
    player.page.keyboard.press("x")
    assert player.marked("[data-pencil=mine]") == [0, 10]
    assert player.marked("[data-pencil=safe]") == [5]
    player.press("clear-pencil")
    assert player.marked("[data-pencil]") == []
    player.press("back")
    choose(player, pencil=False, easy_steps=True)
    open_small(player).click(4)
    player.wait_for_status("won")
    expect(player.control("suppose-mine")).to_have_count(0)


def test_the_editor_follows_each_edit_and_shares_the_result(player):
    player.open("?position=1?/??/??&mines=2")
    player.press("edit")
    player.find('[data-brush="0"]').click()
    player.click(1)
    expect(player.find("#field [data-focus]")).to_have_count(2)
    assert Axe().run(player.page).response["violations"] == []
    player.page.keyboard.press("Control+z")
    expect(player.find("#edit-fault")).to_be_empty()
    player.find("#edit-rows").fill("4")
    expect(player.find("#edit-rows")).to_be_focused()
    expect(player.find("#field [data-probability]")).to_have_count(7)
    assert player.find("#edit-link").input_value().endswith("?position=1H/HH/HH/HH&mines=2")
    player.press("edit-done")
    expect(player.control("hint")).to_be_visible()
    player.press("edit")
    player.find("#edit-kind").select_option("puzzle")
    player.page.goto(player.find("#edit-link").input_value())
    expect(player.find("html")).to_have_attribute("data-screen", "puzzle")
    player.press("back", "more", "analyse", "edit-empty")
    expect(player.find("#edit-rows")).to_have_value("4")


def test_the_legend_of_the_chances_gives_way_to_a_hint(player):
    player.open("?level=beginner&seed=7&noguess=any").click(40)
    player.wait_for_status("playing")
    player.press("probabilities")
    expect(player.find("#chances-note")).to_be_visible()
    player.read_hint()
    expect(player.find("#chances-note")).to_be_hidden()
    player.press("follow-hint")
    expect(player.find("#chances-note")).to_be_visible()


def test_a_position_can_be_edited_in_the_middle_of_a_proof(player):
    player.open("?position=HHHHH/HFHHH/11211/00000&mines=4").press("hint")
    expect(player.control("next-hint")).to_be_visible()
    expect(player.control("edit")).to_be_visible()
    player.open("?level=beginner&seed=7&noguess=any").click(40)
    player.wait_for_status("playing")
    player.press("probabilities", "hint")
    expect(player.find("#explanation")).to_be_visible()
    player.press("edit")
    expect(player.find("#brushes")).to_be_visible()
