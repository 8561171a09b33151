"""What an ending says, the daily board's calendar, and Undo."""

import pytest

from minesweeper.app.game.daily import WON_ON_THE_DAY
from minesweeper.app.game.parameters import daily_setup
from minesweeper.app.input.back_trail import depth_of, parent_of
from minesweeper.app.play.calendar import days_of, shifted, weekday
from minesweeper.app.play.daily_result import daily_text
from minesweeper.app.runtime.i18n import Words
from minesweeper.app.storage.records import counts_of
from minesweeper.engine.slices import finish
from tests.unit.app.fakes import Page
from tests.unit.plain_style import plain_style
from tools.site.templates import words

ENGLISH = Words(plain_style)
ENGLISH.table = words("en", "game", "extras")
PAST, TODAY = "2026-02-01", "2026-03-01"


def said(ending):
    return ENGLISH.paragraph(ending.message())


def test_an_ending_compares_the_game_with_the_player_s_own(page):
    assert [said(page.play(ms=ms)) for ms in (5009, 3010, 4000, 3011)] == [
        "You won! Cleared in 5.00 seconds. A new best time! Now you have a time to beat!"
        " Your time is saved as Anonymous.",
        "You won! Cleared in 3.01 seconds. A new best time! 1.99 s faster than before."
        " Your time is saved as Anonymous.",
        "You won! Cleared in 4.00 seconds. Your second fastest; your best is 3.01 s.",
        "You won! Cleared in 3.01 seconds. Your second fastest; your best is 3.01 s.",
    ]
    page.play(ms=2005)
    page.table.signing.sign(page.table.ending.session.id, "{n}")
    assert said(page.table.ending).endswith("Your time is saved under the name “{n}”.")
    assert said(page.play(ms=2001)).endswith(
        "0.004 s faster than before. Your time is saved under the name “{n}”."
    )
    assert said(page.play(ms=9000)).endswith("Your best is 2.00 s.")
    assert said(page.play(won=False)).endswith("You have won 7 of 8 games like this.")


def test_a_lost_day_ends_the_streak_at_once_and_a_later_win_does_not_mend_it(page):
    page.start(daily_setup(TODAY))
    page.table.save()
    assert (page.daily_outcomes()[TODAY], page.daily_streak(TODAY)) == ("begun", 2)
    assert said(page.end(won=False)).endswith("That ends your 2-day streak.")
    page.start(daily_setup(TODAY))
    page.table.save()
    assert (page.daily_outcomes()[TODAY], page.daily_streak(TODAY)) == ("lost", 0)
    page.end(ms=7000)
    assert (page.daily_outcomes()[TODAY], page.daily_streak(TODAY)) == ("late", 0)
    text = daily_text(page.daily, page.pupil.stars, TODAY, ENGLISH, "x")
    assert (
        text
        == f"Minesweeper daily {TODAY} 🟩🟩🟩🟩🟩 7.00 s. (Not for the streak.) x?daily={TODAY}"
    )


def test_the_streak_waits_for_a_game_that_was_begun_before_midnight(page):
    page.start(daily_setup(TODAY))
    page.table.save()
    assert page.daily_streak("2026-03-02") == 2
    page.table.assist()
    assert (page.daily_outcomes()[TODAY], page.daily_streak(TODAY)) == ("begun", 0)


@pytest.mark.parametrize(("date", "at_stake"), [(TODAY, True), ("2026-02-01", False)])
def test_only_today_s_first_attempt_has_the_streak_at_stake(page, date, at_stake):
    page.table.deal(daily_setup(date))
    assert page.table.streak_is_at_stake == at_stake
    page.play(won=False)
    page.table.deal(daily_setup(date))
    assert not page.table.streak_is_at_stake


def test_a_daily_result_travels_in_a_backup(page):
    page.play(daily_setup(TODAY), ms=9870)
    other = Page()
    other.restore(page.export())
    assert other.daily.result(TODAY) == [WON_ON_THE_DAY, 9870, 5]
    assert other.daily.result("2026-02-28") == [WON_ON_THE_DAY]


def test_a_dropped_game_is_abandoned_only_at_the_next_game_s_first_move(page):
    table, session = page.table, page.start(daily_setup(PAST))
    page.time += 5000
    for _ in range(2):
        table.new_game()
    assert (table.offers_undo, page.saves.all()) == (True, [])
    page.time += 60_000
    table.undo_drop()
    assert (table.session.id, table.session.clock.ms, table.session.ranked) == (
        session.id,
        5000,
        True,
    )
    assert not table.offers_undo
    table.go_back()
    assert Page(page.storage).table.undoable() == []
    page.saves.leave_dropped()
    later = Page(page.storage)
    assert counts_of(later.records.read(), "all") == [0, 0, 0]
    later.play(won=False)
    assert (later.results("daily/intermediate"), later.saves.all(dropped=True)) == (
        ["abandoned"],
        [],
    )


def test_coming_back_to_the_daily_board_undoes_its_drop(page):
    session = page.start(daily_setup(PAST))
    page.table.go_back()
    finish(page.table.opening(daily_setup(PAST)))
    assert (page.table.session.id, page.table.session.ranked) == (session.id, True)


@pytest.mark.parametrize(
    ("place", "depth"),
    [
        (("game", "calendar", True), 2),
        (("options", "calendar", True), 3),
        (("replay", "statistics", False), 3),
        (("replay", "game", False), 2),
        (("result", "game", False), 2),
        (("replay", "result", False), 3),
        (("name", "game", False), 2),
        (("analysis", "analysis", False), 2),
    ],
)
def test_the_browser_s_back_has_a_step_for_each_screen(place, depth):
    assert depth_of(*place) == depth


@pytest.mark.parametrize(
    ("screen", "came_from", "parent"),
    [("result", "replay", "game"), ("name", "game", "game"), ("name", "records", "records")],
)
def test_back_from_after_a_game_leads_to_its_field(screen, came_from, parent):
    assert parent_of(screen, came_from, False) == parent


def test_months_have_their_days_and_weekdays():
    assert [len(days_of(month)) for month in ("2024-02", "2026-02", "2026-12")] == [29, 28, 31]
    assert (weekday("2026-12-26"), shifted("2026-01", -1), shifted("2026-12", 1)) == (
        5,
        "2025-12",
        "2027-01",
    )
