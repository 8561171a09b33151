"""The start screen, the daily board's calendar, Undo, and the browser's Back."""

import json
from datetime import UTC, datetime

from playwright.sync_api import expect

from .helpers import open_small, store, stored, win_small

BOXES = """() => [...document.querySelectorAll("#start button, #hero")].map(each => {
    const {x, y, width, height} = each.getBoundingClientRect();
    return [x, y, width, height];
})"""


def expect_screen(player, name):
    expect(player.find("html")).to_have_attribute("data-screen", name)


def test_the_options_open_on_the_levels_and_the_message_leads_back(visit):
    player = visit(size=(360, 640), touch=True).open()
    player.find("#luck:not([hidden])").wait_for(state="attached")
    player.find("#no-guessing").check()
    player.press("options")
    expect(player.find("#luck")).to_have_attribute("open", "")
    player.page.wait_for_timeout(50)  # `toggle` comes later
    assert player.find("#centre").evaluate("centre => centre.scrollTop") == 0
    player.unfold("#speed-options")
    expect(player.control("play-small")).to_be_in_viewport()
    win_small(open_small(player))
    player.press("go-on", "back")
    expect_screen(player, "menu")


def test_it_fits_a_phone_and_nothing_moves_when_python_arrives(visit):
    player = visit(size=(360, 640), touch=True).open()
    player.page.keyboard.press("3")
    player.cell(0).tap()
    player.page.route("**/*.wasm", lambda route: None)
    player.page.goto(player.url, wait_until="commit")
    player.control("resume").wait_for()
    before = player.page.evaluate(BOXES)
    player.page.unroute("**/*.wasm")
    expect(player.ready().find("#saved-game")).to_contain_text("Expert")
    assert player.page.evaluate(BOXES) == before
    assert player.find("#centre").evaluate("each => each.scrollHeight == each.clientHeight")


def test_leaving_a_game_can_be_undone_until_the_next_first_move(player):
    player.open().press("play-expert")
    player.click(100)
    states = player.states()
    player.page.keyboard.press("F2")
    player.press("undo-drop", "back")
    player.reload().press("undo-drop")
    assert (player.states(), player.status) == (states, "playing")
    player.press("new-game")
    expect(player.control("undo-drop")).to_be_visible()
    assert stored(player, "stats") is None  # which is written as soon as a game is counted
    player.click(100)
    expect(player.control("undo-drop")).to_have_count(0)
    player.press("back", "records", "statistics")
    player.filter("level", "expert")
    expect(player.find("[data-count=abandoned]")).to_have_text("1")


def test_the_browser_s_back_goes_one_screen_back(player):
    win_small(open_small(player))
    player.press("go-on", "review")
    expect_screen(player, "replay")
    player.page.go_back()
    expect_screen(player, "result")
    player.press("records", "statistics")
    player.filter("level", "custom")
    player.unfold("#listing")
    player.find("#games [data-replay]").click()
    for screen in ("replay", "statistics", "records"):
        expect_screen(player, screen)
        player.page.go_back()
    player.press("new-game")
    player.click(4)
    player.page.go_back()
    player.press("resume")
    assert (player.states()[4], player.status) == ("0", "playing")


def test_a_daily_board_from_the_evening_to_its_calendar_after_midnight(visit):
    player = visit(timezone_id="UTC", permissions=["clipboard-read", "clipboard-write"])
    days = {"2026-02-25": 0, "2026-02-26": 1, "2026-02-27": 2}
    store(player, {"minesweeper-daily": json.dumps({"version": 1, "days": days})})
    clock = player.page.clock
    clock.install(time=datetime(2026, 2, 28, 23, 55, tzinfo=UTC))
    expect(player.open().control("daily")).to_contain_text("1-day streak")
    player.press("daily")
    assert player.marked("[data-start]") == [136]
    player.read_hint()
    expect(player.find("#unranked")).to_be_hidden()
    player.click(0)
    player.wait_for_status("playing")
    player.press("hint")
    expect(player.find("#question")).to_contain_text("streak")
    player.press("close-dialog")
    clock.fast_forward("06:00")
    assert player.solve(40, lambda cell: player.cell(cell).dispatch_event("click"))
    expect(player.find("#outcome-more")).to_contain_text("Streak: 2 days")
    expect(player.find("#cheer[data-best]")).to_be_visible()
    player.press("play-again")
    expect(player.find("#board-label")).to_have_text("Daily Mar 1, 2026")
    player.press("back", "calendar", "earlier-month", "copy-result")
    outcomes = player.find("[data-outcome]").evaluate_all("all => all.map(e => e.dataset.outcome)")
    assert (outcomes, player.find("#streak").inner_text()) == (["lost", "late", "won", "won"], "2")
    copied = player.page.evaluate("navigator.clipboard.readText()")
    assert "🟩" * 5 in copied
    assert copied.endswith("?daily=2026-02-28")
    player.find("[data-date='2026-02-03']").click()
    expect(player.find("#board-label")).to_have_text("Daily Feb 3, 2026")
