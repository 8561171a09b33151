"""One short use of each part that is fetched after the classic game."""

import re
from random import Random

from playwright.sync_api import expect

from tests.unit.app.stats.test_importing import replay
from tools.screenshots import looks

from .helpers import open_file, open_small, win_small
from .test_pictures import saved

_CHINESE = re.compile("[一-鿿]")


def tour(player):
    _read_the_help_and_a_lesson(player, "zh", "扫雷", _CHINESE)
    _read_the_help_and_a_lesson(player, "en", "Minesweeper", re.compile("^[^一-鿿]+$"))
    _solve_a_puzzle(player)
    _take_a_hint_from_the_worker(player)
    _review_a_game(player)
    _import_replays(player)
    _begin_the_journey(player)
    _read_a_picture(player)


def _read_the_help_and_a_lesson(player, language, title, words):
    player.open(f"index.html?lang={language}&from=a-friend")
    expect(player.page).to_have_title(title)
    with player.page.context.expect_page() as opened:
        player.press("help")
    expect(opened.value.locator("h1")).to_contain_text(title)
    expect(opened.value.locator("main")).to_have_css("max-width", "820px")
    opened.value.close()
    player.press("learn")
    player.find("[data-lesson='1-2-1']").click()
    expect(player.find("#task-words")).to_have_text(words)
    player.press("back", "back")


def _solve_a_puzzle(player):
    player.press("puzzles")
    player.find("html[data-screen=puzzle] #task[data-pattern]").wait_for()
    player.click(player.safest())
    player.find("#task[data-result=right]").wait_for()


def _take_a_hint_from_the_worker(player):
    player.open("?level=intermediate&noguess=pair&theme=dark&lang=zh").wait_for_worker()
    player.click(100)
    player.wait_for_status("playing")
    player.read_hint()
    assert player.marked("[data-hint=safe]")
    expect(player.find("#explanation")).to_contain_text(_CHINESE)


def _review_a_game(player):
    win_small(open_small(player))
    player.press("review")
    player.find("html[data-screen=replay] #review-summary[data-accuracy]").wait_for()
    player.press("replay-toggle")
    player.wait_for_status("won")


def _import_replays(player):
    files = [{"name": f"{n}.avf", "mimeType": "text/plain", "buffer": replay(n)} for n in range(2)]
    player.find("#open-file").set_input_files(files)
    player.press("see-imported")
    expect(player.find("#games")).to_have_attribute("data-count", "2")
    player.find("#stats-source").select_option("mine")
    player.filter("level", "custom")
    expect(player.find("#games")).to_have_attribute("data-count", "1")


def _begin_the_journey(player):
    player.open("?stage=1").find("#field [data-start]").click()
    player.wait_for_status("playing")


def _read_a_picture(player):
    view = looks.position(Random(1), 9, 9, 10)
    open_file(player, "game.png", saved(looks.window("classic", view, 24, Random(1))))
    expect(player.find("#picture")).to_have_attribute("data-read", "done")
    assert player.view() == [row.replace("F", "?") for row in view]
