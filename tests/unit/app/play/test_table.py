"""How each kind of game is dealt, ranked and counted, and what follows it."""

import pytest

from minesweeper.app.game.parameters import daily_setup, setup_of
from minesweeper.app.game.setup import level_setup
from minesweeper.app.play.embed_messages import end_message
from minesweeper.app.storage.records import counts_of, table_of
from minesweeper.engine.board import random_board
from minesweeper.engine.moves import OPEN, SET_FLAG
from minesweeper.engine.rng import Rng
from minesweeper.engine.slices import finish
from tests.unit.app.fakes import Page

SMALL = "*..../...../*..../....."


def asked(**parameters):
    return setup_of(parameters, "2026-03-01", "")


@pytest.fixture
def page():
    return Page()


def best(page, category="classic/intermediate"):
    return [(time[0], time[3]) for time in table_of(page.records.read(), category)["best"]]


def unsigned(page):
    return [game_id for game_id, _ in page.table.signing.unsigned()]


def next_game(page):
    page.table.new_game(page.table.session)
    return page.table.session


@pytest.mark.parametrize(
    ("parameters", "category", "ranked"),
    [
        ({"level": "expert"}, "classic/expert", True),
        ({"level": "expert", "noguess": "pair"}, "noguess/expert", True),
        ({"daily": "1"}, "daily/intermediate", True),
        ({"level": "expert", "seed": "a"}, "classic/expert", False),
        ({"level": "expert", "mines": "98"}, "classic/custom", False),
        ({"layout": SMALL}, "classic/custom", False),
    ],
)
def test_a_win_counts_in_its_category_and_sets_a_time_if_ranked(page, parameters, category, ranked):
    page.table.deal(asked(**parameters))
    ending = page.end() if "layout" in parameters else page.play()
    assert counts_of(page.records.read(), category) == [1, 1, 0]
    assert (ending.best, len(best(page, category))) == (ranked, ranked)
    following = level_setup("intermediate") if "daily" in parameters else asked(**parameters)
    assert next_game(page).setup.to_data() == following.to_data()


def test_a_quick_loss_is_no_best_time(page):
    assert not page.play(won=False, ms=1).best
    assert (page.records.totals(), best(page)) == ((1, 0), [])


def test_help_unranks_and_stays_so_after_a_reload(page):
    game_id = page.start().id
    page.table.assist()
    later = Page(page.storage)
    later.table.take_over(game_id)
    ending = later.end()
    assert (ending.best, ending.session.helped, later.records.totals()) == (False, True, (1, 1))


def test_a_take_back_counts_once_and_a_retry_counts_again(page):
    first = page.play(won=False)
    finish(page.table.taking_back())
    second = page.end()
    assert ["again" in end_message(ending) for ending in (first, second)] == [False, True]
    assert (page.records.totals(), second.session.helped) == ((1, 0), True)
    page.table.retry()
    assert page.table.session.safe_start == 0
    assert not page.play().best
    assert (page.records.totals(), page.results()) == ((2, 1), ["won", "lost"])


@pytest.mark.parametrize("moves", [0, 1])
def test_playing_on_from_a_replay_counts_nothing_and_leads_to_fresh_mines(page, moves):
    record = Page().play().session.record()
    for leave in (page.end, page.table.drop):
        finish(page.table.playing_from(record.board, record.moves[:moves]))
        page.start()
        page.table.save()
        page.table.take_over(page.table.session.id)
        leave()
    assert (counts_of(page.records.read(), "all"), page.results()) == ([0, 0, 0], [])
    finish(page.table.playing_from(record.board, record.moves[:moves]))
    following = next_game(page)
    assert (following.game.board, following.ranked) == (None, True)
    assert following.setup.level == "intermediate"


def test_a_best_time_on_8_by_8_asks_for_a_name(page):
    ending = page.play(asked(rows="8", cols="8", mines="10"))
    assert page.table.signing.due is ending


def test_a_name_entry_stays_due_through_playing_on_but_not_a_new_game(page):
    ending = page.play()
    finish(page.table.playing_from(ending.session.game.board, ending.session.game.moves[:1]))
    page.end()
    assert page.table.signing.due is ending
    next_game(page)
    assert (page.table.signing.due, unsigned(page)) == (None, [ending.session.id])


def test_any_listed_time_can_be_signed_at_a_later_visit(page):
    page.table.signing.sign(page.play(ms=1000).session.id, "Ada")
    second, third = (page.play(ms=ms).session.id for ms in (2000, 3000))
    later = Page(page.storage)
    assert unsigned(later) == [third, second]
    later.table.signing.sign(second, "Bo")
    assert (best(page), unsigned(page)) == ([(1000, "Ada"), (2000, "Bo"), (3000, "Ada")], [third])


def test_only_listed_times_wait_for_a_name(page):
    ids = [page.play(ms=9000 - 1000 * n).session.id for n in range(7)]
    assert page.records.read()["unsigned"] == ids[2:]
    slower = page.play(ms=3500).session.id
    assert unsigned(page)[:2] == [ids[-1], slower]


def test_a_name_confirmed_on_either_device_survives_a_merge(page):
    first, second, third = (page.play(ms=ms).session.id for ms in (1000, 2000, 3000))
    other = Page()
    other.restore(page.export())
    page.table.signing.sign(first, "Ada")
    other.table.signing.sign(second, "Bo")
    for ours, theirs in ((page, other), (other, page), (page, other)):
        ours.restore(theirs.export())
        assert (best(ours), unsigned(ours)) == ([(1000, "Ada"), (2000, "Bo"), (3000, "")], [third])


def test_dropping_a_running_game_abandons_it_and_an_untouched_one_leaves_no_trace(page):
    page.start()
    next_game(page)
    page.table.move(SET_FLAG, 3)
    page.table.save()
    page.table.drop()
    assert (page.saves.all(), page.results()) == ([], [])
    page.start()
    page.table.save()
    assert counts_of(page.records.read(), "all") == [0, 0, 1]
    assert page.results() == ["abandoned"]


def test_the_level_last_chosen_is_dealt_even_after_continuing_another_game(page):
    table = page.table
    game_id = page.start(level_setup("expert")).id
    table.put_away()
    table.choice.choose("intermediate")
    table.take_over(game_id)
    assert [next_game(page).setup.level for _ in range(2)] == ["intermediate"] * 2


def test_a_continued_game_is_followed_by_its_own_kind_if_nothing_was_chosen(page):
    game_id = page.start(level_setup("expert")).id
    page.table.put_away()
    later = Page(page.storage)
    later.table.take_over(game_id)
    assert next_game(later).setup.level == "expert"


def test_parameters_hold_until_back(page):
    finish(page.table.opening(asked(layout=SMALL)))
    assert page.table.choice.usual().layout == SMALL
    page.table.choice.release()
    assert page.table.choice.usual().level == "beginner"


def test_an_ordinary_stand_in_is_followed_by_what_was_asked_for(page):
    finish(page.table.opening(asked(level="expert", noguess="deep")))
    page.table.stand_in(5)
    assert (page.table.session.status, page.table.session.setup.category) == (
        "playing",
        "classic/expert",
    )
    assert next_game(page).setup.noguess == "deep"


def test_a_daily_board_begun_before_midnight_counts_for_its_day(page):
    game_id = page.start(daily_setup("2026-03-01")).id
    page.table.put_away()
    page.day = "2026-03-02"
    page.table.take_over(game_id)
    page.end()
    assert page.daily_streak("2026-03-02") == 1


@pytest.mark.parametrize(
    ("today", "by_address", "dealt"),
    [
        ("2026-03-01", False, ""),
        ("2026-03-02", False, "2026-03-02"),
        ("2026-03-01", True, "2026-03-01"),
    ],
)
def test_a_daily_board_that_is_won_is_dealt_again_only_by_its_address(
    page, today, by_address, dealt
):
    setup, choice = daily_setup("2026-03-01"), page.table.choice
    choice.hold(setup)
    page.day, choice.is_by_address = today, by_address
    choice.move_on(setup)
    assert choice.usual().level == ("intermediate" if dealt else "beginner")
    following = choice.take(setup)
    assert (following.daily, following.level) == (dealt, "intermediate")
    assert choice.level == "beginner"


def test_only_the_first_attempt_at_a_daily_board_is_ranked(page):
    page.play(daily_setup("2026-03-01"), won=False)
    assert not page.play(daily_setup("2026-03-01")).best
    assert page.daily_streak("2026-03-01") == 0


@pytest.mark.parametrize(
    ("day", "after_midnight"), [("1", "2026-03-02"), ("2026-02-01", "2026-02-01")]
)
def test_today_s_untouched_board_follows_the_date(page, day, after_midnight):
    finish(page.table.opening(asked(daily=day)))
    page.day = "2026-03-02"
    page.table.follow_the_date()
    assert page.table.session.setup.daily == page.table.choice.usual().daily == after_midnight


def test_a_running_daily_game_outlasts_midnight_and_is_followed_by_the_new_day_s(page):
    finish(page.table.opening(asked(daily="1")))
    session = page.start()
    page.day = "2026-03-02"
    page.table.follow_the_date()
    assert page.table.session is session
    assert next_game(page).setup.daily == "2026-03-02"


def saved_in_a_tab(storage):
    tab = Page(storage)
    tab.time = len(storage)
    tab.start(asked(level="expert"))
    tab.table.save()
    return tab


def test_frames_side_by_side_each_resume_a_game_of_their_own(page):
    tabs = [saved_in_a_tab(page.storage) for _ in range(2)]
    ids = [tab.table.session.id for tab in reversed(tabs)]
    frames = [Page(page.storage) for _ in range(3)]
    live = [frame.saves.tab for frame in frames]  # the two tabs crashed
    for frame in frames:
        finish(frame.table.opening(asked(level="expert"), live, borrow=False))
    assert [frame.table.session.id for frame in frames[:2]] == ids
    assert frames[2].table.session.status == "ready"


def test_opening_the_same_address_leaves_another_tab_s_game_alone(page):
    first = saved_in_a_tab(page.storage)
    finish(page.table.opening(asked(level="expert")))
    assert page.table.session.paused
    next_game(page)
    assert first.end().best
    assert counts_of(page.records.read(), "all") == [1, 1, 0]


@pytest.mark.parametrize(
    ("dropped", "why"), [(False, "game.elsewhere"), (True, "game.over_elsewhere")]
)
def test_a_game_that_another_tab_took_is_left_with_the_true_reason(page, dropped, why):
    first = saved_in_a_tab(page.storage)
    session = first.table.session
    page.table.take_over(session.id)
    if dropped:
        page.table.drop()
    first.table.move(OPEN, session.game.board.mines[0])
    assert (first.table.session, first.warnings, first.records.totals()) == (None, [why], (0, 0))


@pytest.mark.parametrize("pressed", [0, 40])
def test_mines_drawn_during_a_press_are_those_of_the_cell_that_is_opened(pressed):
    page = Page()
    page.table.deal(asked(seed="a"))
    page.table.anticipate(pressed)
    game = page.table.session.game
    assert game.board is None
    page.table.move(OPEN, 40)
    assert game.board.mines == random_board(game.grid, 10, 40, Rng("a")).mines
