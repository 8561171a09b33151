"""Learn is wired up: tests/unit/learn has its rules."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from minesweeper.solver import puzzle

from .helpers import expect_notice, second_tab, stored
from .test_looks import CLIPPED, DOUBLED, SMALL_FOR_A_FINGER

# Cell 12 opens the two lower rows, which read 1 1 1 1 1. Then only cell 7 is safe.
ONE_ONE = "?layout=.*.../*..*./...../....."


def expect_words(player, text):
    expect(player.find("#task")).to_contain_text(text)


def faults(player):
    violations = Axe().run(player.page).response["violations"]
    found = [(rule["id"], rule["nodes"][0]["html"]) for rule in violations]
    checks = (CLIPPED, DOUBLED, SMALL_FOR_A_FINGER)
    return found + [fault for check in checks for fault in player.page.evaluate(check)]


@pytest.mark.long
def test_a_newcomer_on_a_phone_is_led_to_a_first_win(visit):
    player = visit(size=(360, 640), touch=True).open("?lang=zh&theme=dark")
    other = second_tab(player).open()
    other.press("learn")

    def tap(cell, then=None):
        player.page.touchscreen.tap(*player.centre(cell))
        if then:
            expect_words(player, then)

    expect(player.control("learn").locator("small")).to_be_visible()
    player.control("learn").tap()
    player.find("[data-lesson=basics][data-next]").wait_for()
    assert faults(player) == []
    player.control("journey-on").tap()
    expect_words(player, "点一下")
    tap(7, "空白")
    player.control("task-on").tap()
    expect_words(player, "周围一圈")
    player.page.wait_for_timeout(500)  # or it would be a double tap
    player.control("task-on").tap()
    expect_words(player, "长按")
    tap(21, "翻开雷就输了！长按")
    assert faults(player) == []
    for flag, then in (21, "把旗拔掉"), (22, "翻开吧"):
        player.control("mode").tap()
        tap(flag, then)
    player.page.wait_for_timeout(500)
    tap(22, "还差一颗")
    player.control("mode").tap()
    tap(23, "一次翻开")
    tap(22, "双击")
    player.control("task-on").tap()
    expect_words(player, "来一小局")
    tap(14, "灯泡")
    assert player.solve(5, tap)
    expect(other.find("[data-lesson=basics]")).to_have_attribute("data-done", "")
    player.control("next-stage").tap()
    expect(player.find("#board-label")).to_have_text("第 1 关")
    assert (player.screen, player.status, stored(player, "stats")) == ("game", "ready", None)


def test_a_lesson_is_finished_by_keyboard_and_told_to_the_ear(player):
    player.open("?lesson=1-1")
    keys = player.page.keyboard

    def open_cell(cell):
        cols = len(player.view()[0])
        keys.press("Control+Home")
        for key in ["ArrowDown"] * (cell // cols) + ["ArrowRight"] * (cell % cols) + ["Space"]:
            keys.press(key)

    expect(player.find("#announcer")).to_contain_text("Covered at row 3, column 1")
    player.control("task-on").focus()
    for words in ("Suppose the mine", "instead", "Either way"):
        keys.press("Enter")
        expect_words(player, words)
    open_cell(12)
    expect_words(player, "That is the 1-1")
    keys.press("Enter")
    for _ in range(4):
        player.find("#task[data-pattern='1-1']:not([data-result]) >> text=Open").wait_for()
        open_cell(player.safest())
        player.find("#task[data-result=right]").wait_for()
        keys.press("Enter")
    expect_words(player, "Lesson done")
    assert stored(player, "learn")["done"] == ["1-1"]


def test_a_puzzle_replies_hints_and_is_shared(player):
    player.open("?puzzle=1-2&seed=a&theme=classic").find("#task[data-pattern='1-2']").wait_for()
    view, mines = puzzle("1-2", "a")
    assert player.view() == view and not player.marked("[data-hint]")
    player.page.keyboard.press("c")  # the chances would give it away
    player.press("share")
    link = player.find("#share-link").input_value()
    wrong = player.safest(max)
    assert not player.marked("[data-probability]")
    player.click(wrong)
    player.find("#task[data-result=wrong]").wait_for()
    layout = player.marked("[data-state=mine]")
    assert wrong in layout and len(layout) == mines
    assert faults(player) == []
    player.press("next-puzzle")
    player.find("#puzzle-kind").select_option("guess")
    player.find("#task[data-pattern=guess]").wait_for()

    player.page.goto(link)
    player.find("#task[data-pattern='1-2']").wait_for()
    assert player.view() == view
    player.read_hint()
    player.press("follow-hint")
    player.find("#task[data-result=right]").wait_for()


def test_a_hint_and_a_review_lead_to_a_lesson_and_back_and_the_mistake_becomes_a_drill(player):
    player.open(ONE_ONE)
    player.click(17)
    player.click(4, button="right")
    states = player.states()
    player.press("hint", "lesson")
    expect(player.find("#board-label")).to_contain_text("1-1")
    player.page.go_back()
    expect(player.find("html")).to_have_attribute("data-screen", "game")
    assert (player.states(), player.status) == (states, "playing")

    player.click(1)
    player.press("review", "lesson", "back")
    player.find("#moment [data-swatch=played]").wait_for()
    assert (player.screen, player.states()) == ("replay", states)

    player.press("back", "learn")
    player.find("[data-action=drills][data-due='1']").click()
    player.find("#task").wait_for()
    player.click(7)
    player.find("#task[data-result=right]").wait_for()
    player.press("next-puzzle", "leave-task")
    expect(player.control("drills")).to_have_attribute("data-due", "0")
    assert stored(player, "stats")["played"] == 1

    weak = {"version": 1, "games": {game: [1, {"pair": [7, 1]}] for game in "abc"}}
    player.page.evaluate("text => localStorage['minesweeper-patterns'] = text", json.dumps(weak))
    player.press("back", "learn", "practise")
    player.find("#task[data-pattern=pair]").wait_for()


def test_a_bad_lesson_is_named_on_the_start_screen(player):
    player.open("?lesson=1-3")
    expect_notice(player, "no lesson called “1-3”")
    assert player.screen == "menu"
