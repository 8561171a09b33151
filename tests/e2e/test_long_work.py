from playwright.sync_api import expect

from minesweeper.engine.record import Record
from minesweeper.formats import evf
from minesweeper.formats.replay import Replay
from tests.unit.formats.builders import avf
from tools.bench.play import seeded

from .helpers import expect_notice, lose_small, open_file, open_small, win_small


def test_a_large_replay_is_drawn_sought_played_on_and_continued(player):
    whole = seeded((30, 40, 200), "a")[1]
    record = Record(whole.board, whole.moves[:-20])
    game = record.replay()

    def expect_position():
        expect(player.find("#field [data-state=covered]")).to_have_count(game.cells.count(9))
        expect(player.find("#field [data-veiled]")).to_have_count(0)
        assert player.view() == game.view()

    open_file(player.open(), "large.evf", evf.write(Replay(record)))
    player.find("#scrubber").fill(str(record.ms))
    expect_position()
    player.unfold("#review-more")
    player.press("play-from-here")
    expect(player.find("html")).to_have_attribute("data-screen", "game")
    expect_position()
    player.open().press("resume")
    expect_position()


def test_cancel_stops_a_pasted_position(player):
    # The analysis waits for the solver, which is held back here.
    player.page.route("**/solver.*", lambda route: None)
    player.open().press("more", "analyse")
    player.find("#pasted").fill("2 mines\n?????\n11211\n00000")
    player.press("open-text")
    expect(player.find("#paste #waiting")).to_contain_text("Thinking")
    player.press("close-dialog")
    expect(player.find("#waiting")).to_have_attribute("hidden", "")
    player.page.unroute("**/solver.*")
    player.wait_for_worker()
    assert player.screen == "more"


def test_a_puzzle_that_waits_for_the_solver_says_so_and_stops_at_cancel(player):
    player.page.route("**/solver.*", lambda route: None)
    player.open().press("puzzles")
    expect(player.find("#waiting")).to_contain_text("Thinking")
    player.press("cancel")
    expect(player.find("#waiting")).to_be_hidden()
    assert player.screen == "menu"


def test_the_panel_s_cancel_hands_the_focus_to_the_field(player):
    player.page.route("**/solver.*", lambda route: None)
    lose_small(open_small(player))
    player.press("cancel")
    expect(player.find("#progress")).to_be_hidden()
    expect(player.find("#field [tabindex='0']")).to_be_focused()


def test_cancel_stops_a_position_from_the_address(player):
    player.page.route("**/solver.*", lambda route: None)
    player.open("?position=HHHHH/11211/00000&mines=2")
    player.find("#waiting button").click()
    expect(player.find("#waiting")).to_have_attribute("hidden", "")
    assert player.screen == "menu"


def test_the_encoding_of_a_name_is_chosen_and_remembered(player):
    label = player.find("#board-label")
    open_file(player.open(), "a.avf", avf(player="王嘉宁".encode("gbk")))
    expect(label).to_have_text("Replay: 王嘉宁")
    player.find("#encoding").select_option("windows-1252")
    expect(label).to_have_text("Replay: Íõ¼ÎÄþ")
    open_file(player.reload(), "b.avf", avf(player="Jürgen".encode("cp1252")))
    expect(label).to_have_text("Replay: Jürgen")
    open_file(player, "c.avf", avf())
    expect(label).to_have_text("Replay: Ann")
    expect(player.find("#encoding")).to_be_hidden()


def test_wechat_is_offered_the_link_or_another_browser(visit):
    player = visit(user_agent="Mozilla/5.0 (Linux; Android 14) Chrome/130.0 MicroMessenger/8.0.49")
    win_small(open_small(player))
    player.press("share", "save-evf")
    expect_notice(player, "copy the link")
    assert "#replay=" in player.find("#share-link").input_value()
    player.press("back", "more", "backup")
    expect_notice(player, "another browser")
