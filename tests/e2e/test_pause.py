import json

from playwright.sync_api import expect

from .helpers import (
    all_stored,
    expect_notice,
    metrics,
    open_small,
    second_tab,
    set_hidden,
    stored,
)


def begin(player):
    """An Intermediate game from the start screen, with one flag."""
    player.press("options")
    player.find("input[value=intermediate]").click()
    player.press("new-game")
    player.click(100)
    player.click(player.states().index("covered"), button="right")
    player.page.wait_for_function("Object.values(localStorage).some(v => v.match(/, 2, \\d+]]/))")
    return player.states()


def test_neither_a_hidden_minute_nor_the_system_clock_changes_the_time(player):
    clock = player.page.clock
    clock.install()
    open_small(player)
    clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 5)
    player.click(4)
    clock.run_for(3000)
    set_hidden(player, True)
    assert player.status == "paused"
    expect(player.cell(6)).to_be_hidden()
    clock.run_for(60_000)
    set_hidden(player, False)
    player.press("resume")
    clock.set_system_time("2001-01-01")
    clock.run_for(2000)
    assert player.find("#timer").inner_text() == "5"
    clock.fast_forward(1_200_000)
    assert player.find("#timer").inner_text() == "999"
    player.click(5, 15)
    clock.resume()
    assert round(metrics(player)["seconds"]) == 1205


def test_options_can_be_reached_from_a_pause_and_lead_back_to_it(player):
    open_small(player).click(4)
    player.press("pause", "options")
    player.find("[data-option=questions]").uncheck()
    player.page.keyboard.press("Escape")
    assert (player.screen, player.status) == ("game", "paused")
    player.page.keyboard.press("p")
    player.click(0, 0, button="right")
    assert (player.status, player.states()[0]) == ("playing", "covered")


def test_an_unfinished_game_survives_a_reload_ranked_while_the_level_resets(player):
    states = begin(player.open())
    player.reload()
    assert player.find("#next-game").inner_text() == "Beginner"
    player.press("resume")
    assert (player.states(), player.status) == (states, "playing")
    assert player.find("#mines-left").inner_text() == "39"
    expect(player.find("#unranked")).to_be_hidden()


def test_a_game_continued_in_another_tab_is_finished_once(player):
    open_small(player).click(4)
    player.press("pause")
    other = open_small(second_tab(player))
    other.press("resume")
    expect_notice(player, "another tab")
    assert player.screen == "menu"
    other.click(5, 15)
    player.page.wait_for_function("localStorage['minesweeper-stats']")
    expect(player.control("resume")).to_have_count(0)
    assert stored(player, "stats") == {"played": 1, "won": 1}


def test_continue_offers_every_unfinished_game(player):
    open_small(player).click(4)
    begin(player.open())
    player.reload().find("#saved-games").select_option(index=1)
    player.press("resume")
    assert (len(player.states()), player.status) == (20, "playing")


def test_the_clock_stops_while_the_game_asks_about_leaving(player):
    open_small(player).click(4)
    player.page.keyboard.press("Escape")
    assert player.status == "paused"
    player.press("close-dialog")
    assert player.status == "playing"


def test_a_double_click_on_continue_opens_nothing(player):
    states = begin(player.open())
    player.press("pause")
    player.control("resume").dblclick()
    player.page.keyboard.press("Escape")
    player.control("close-dialog").dblclick()
    assert (player.status, player.states()) == ("playing", states)
    player.click(states.index("covered"), button="middle")
    player.press("pause")
    save = next(json.loads(text) for key, text in all_stored(player).items() if "game-" in key)
    assert len(save["moves"]) == 3


def test_new_game_clicked_while_loading_does_not_drop_the_address_s_game(player):
    open_small(player).click(4)
    player.page.route("**/*.wasm", lambda route: None)
    player.page.reload(wait_until="commit")
    player.press("new-game")
    player.page.unroute("**/*.wasm")
    assert player.ready().status == "paused"


def test_pause_is_off_until_the_clock_runs(player):
    expect(open_small(player).control("pause")).to_be_disabled()
    player.control("pause").click(force=True)
    player.page.keyboard.press("Space")
    expect(player.control("pause")).to_be_enabled()
