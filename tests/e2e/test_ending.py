"""The sheet after a game, and the room that it and the review leave to the field."""

from playwright.sync_api import expect

from .helpers import lose_small, open_small

_SCROLLS = "e => e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight"


def test_a_loss_is_proved_on_request_and_its_sheet_can_be_closed(visit):
    player = visit(size=(360, 500))
    lose_small(open_small(player))
    verdict, lost = player.find("#verdict"), player.states()
    expect(verdict).to_have_text("The numbers gave that mine away.")
    assert player.marked("[data-hint]") == []
    player.press("show-why")
    expect(player.find("[data-part=verdict] [data-swatch=played]")).to_be_visible()
    assert (player.states()[0], player.states()[10]) == ("covered", "covered")
    assert player.marked("[data-hint]")
    player.press("previous-why")
    assert player.states() == lost
    player.press("show-why")
    expect(player.control("next-why")).to_be_visible()
    player.press("close-sheet")  # which ends the proof
    expect(verdict).to_be_hidden()
    assert (player.states(), player.marked("[data-hint]")) == (lost, [])
    player.press("open-sheet", "show-why")
    expect(player.control("next-why")).to_be_focused()
    player.press("go-on")
    player.page.go_back()
    expect(verdict).to_have_text("The numbers gave that mine away.")
    assert player.states() == lost
    player.press("show-why", "next-why", "play-again")
    assert set(player.states()) == {"covered"}


def test_bad_luck_leads_to_no_guessing_which_the_start_screen_turns_off(player):
    player.open("?layout=*...*../.......").click(2, 0)
    player.press("play-no-guessing")
    expect(player.find("#board-label")).to_contain_text("No guessing")
    player.press("back")
    expect(player.find("#no-guessing")).to_be_checked()
    player.find("#no-guessing").uncheck()
    expect(player.find("#next-game")).to_have_text("Beginner")


def test_the_review_shows_all_of_an_expert_field(player):
    player.open("?level=expert&seed=r0").click(255, 301)
    player.press("review")
    player.find("#moment[data-kind]").wait_for()
    assert not player.find("#viewport").evaluate(_SCROLLS)


def test_a_phone_shows_every_figure_of_a_game_whole(visit):
    player = visit(size=(360, 640), touch=True)
    lose_small(open_small(player))
    player.press("back", "records", "statistics")
    player.unfold("#listing")
    for asked in (False, True):
        player.find("#listing [name=figures]").set_checked(asked)
        for cell in player.find("#games td:visible").all():
            box = cell.bounding_box()
            assert box["x"] + box["width"] <= 360
            assert not cell.evaluate(_SCROLLS)
    player.page.set_viewport_size({"width": 1280, "height": 720})
    assert not player.find("#listing").evaluate("e => e.scrollWidth > e.clientWidth")
