"""A race, the journey, a rush, a screenshot, imported replays and an upgrade."""

import json
from random import Random

from minesweeper.solver import probabilities
from tests.e2e.test_journey import FIRST
from tests.e2e.test_released_data import CREATE_DATABASE
from tests.released import fixture
from tests.unit.app.stats.test_importing import replay
from tools.player import view_of
from tools.screenshots import looks

from .test_engines import SMALL, open_the_safest_cell


def fragment_from(browser, action):
    browser.press(action)
    link = browser.until(lambda: browser.find("#share-link").get_property("value"))
    return link[link.index("#") :]


def test_a_race_is_run_and_its_reply_is_watched(browser, serve, site):
    home, away = serve(site).url, serve(site).url
    browser.open(home + SMALL)
    browser.click(4, 5, 15)
    browser.open(away + fragment_from(browser, "challenge"))
    browser.find("#rival[data-cleared]")
    browser.click(4, 0)
    browser.find("#race[data-result=lost]")
    browser.open(home + fragment_from(browser, "reply"))
    browser.find("#duel[open] #race[data-result=won]")
    browser.press("watch-race")
    browser.press("twins-toggle")  # it opens before the mine if the challenger had won by then
    browser.find("#twins [data-state=exploded]")
    assert browser.text("#notice") == ""


def test_a_board_of_the_journey_earns_stars(browser, serve, site):
    browser.open(serve(site).url + "?stage=1")
    browser.press_on("#field [data-start]")
    browser.wait_for_status("playing")
    while browser.all("#field[data-status=playing]"):
        open_the_safest_cell(browser)
    browser.find("#stars:is([data-stars='2'], [data-stars='3'])")
    assert browser.find("#par").get_attribute("data-value") == str(FIRST["par"])
    assert browser.text("#notice") == ""


def test_a_rush_scores(browser, serve, site):
    browser.open(serve(site).url + "?puzzle=rush&seed=a")
    browser.find("#rush[data-score='0'][data-lives='3']")
    open_the_safest_cell(browser)
    browser.find("#rush[data-score='1'][data-lives='3']")


def test_a_screenshot_is_read_and_answered(browser, serve, site, tmp_path):
    view = looks.position(Random(1), 9, 9, 10)
    looks.window("classic", view, 24, Random(1)).save(tmp_path / "game.png")
    browser.open(serve(site).url)
    browser.find("html[data-worker]")
    browser.find("#open-file").send_keys(str(tmp_path / "game.png"))
    browser.find("#picture[data-read=done]")
    view = [row.replace("F", "?") for row in view]
    assert view_of(browser.states(), 9) == view
    safe = sorted(cell for cell, chance in probabilities(view, 10).items() if chance == 0)
    assert browser.until(lambda: browser.marked("[data-risk=safe]")) == safe


def test_replays_are_imported(browser, serve, site, tmp_path):
    paths = [tmp_path / f"{n}.avf" for n in range(2)]
    for n, path in enumerate(paths):
        path.write_bytes(replay(n))
    browser.open(serve(site).url)
    browser.find("html[data-worker]")
    browser.find("#open-file").send_keys("\n".join(map(str, paths)))
    browser.press("see-imported")
    browser.find('#games[data-count="2"]')


def test_the_games_of_an_earlier_release_move_to_the_new_database(browser, serve, site):
    url, expected = serve(site).url, fixture("version-2-whole", "expected")
    browser.driver.get(url + "help-en.html")
    browser.run(
        "Object.assign(localStorage, arguments[0])", fixture("version-2-whole", "local-storage")
    )
    for database in fixture("version-2-whole", "indexed-db"):
        browser.run(f"return ({CREATE_DATABASE})(arguments[0])", json.dumps(database))
    browser.open(url)
    names = """return indexedDB.databases().then(all =>
        all.map(({name}) => name).filter(name => name.startsWith("minesweeper")))"""
    browser.until(lambda: browser.run(names) == ["minesweeper-store"], "the old databases to go")
    browser.press("records")
    assert int(browser.text("#played")) == expected["leaderboard"]["played"]
    browser.press("statistics")
    browser.find("#statistics[aria-busy=false]")
    browser.choose("#stats-source", "Imported")
    browser.find(f'#games[data-count="{len(expected["imported"]["csv"]) - 1}"]')
    assert browser.text("#notice") == ""
