"""The order of the journey, its boards as games, and their stars."""

import json
import types

import pytest

from minesweeper.app.game.parameters import daily_setup
from minesweeper.app.learn import journey
from minesweeper.app.learn.course import LESSONS
from minesweeper.app.learn.road import Road
from minesweeper.app.play.daily_result import daily_text
from minesweeper.app.runtime.i18n import Words
from minesweeper.engine.board import board_from_layout
from minesweeper.engine.errors import InputError
from minesweeper.engine.moves import CLEAR_MARK, OPEN, SET_FLAG
from minesweeper.engine.slices import finish
from minesweeper.solver import probabilities
from tests.unit.app.fakes import Page, run, solver
from tests.unit.plain_style import plain_style
from tools.paths import WEB
from tools.site.templates import languages, words

BOARDS = json.loads((WEB / "journey.json").read_bytes())
# *1..   Cell 3 opens all but the first column. Then the numbers prove 4 and 12 safe.
# 22..
# *1..
# 11..
SMALL = [{"layout": "*.../..../*.../....", "start": 3, "par": 20}]


def sentences(language):
    said = Words(plain_style)
    said.table = words(language, "start", "game", "extras", "lessons", "journey")
    return said


def clear(page, ms):
    """By logic alone."""
    game = page.table.session.game
    page.time += ms
    while not game.over:
        chances = probabilities(game.view(), game.mine_count)
        page.table.move(OPEN, next(cell for cell in chances if not chances[cell]))


def win(page, ms=1000):
    clear(page, ms)
    return award(page)


def award(page):
    async def par():
        return 20

    return run(page.pupil.stars.award(page.table.ending.session, solver(), par))


def begun(page=None):
    page = page or Page()
    page.start(journey.stage_setup(1, SMALL))
    return page


def test_the_journey_has_every_lesson_and_board_once_and_in_order():
    assert [name for name in map(journey.lesson_of, journey.STOPS) if name] == list(LESSONS)
    assert [stage for stage in map(journey.stage_of, journey.STOPS) if stage] == [*range(1, 61)]
    assert len(BOARDS) == journey.STAGES


@pytest.mark.parametrize(
    ("done", "upcoming"),
    [
        ([], "lesson:basics"),
        (["lesson:basics", "lesson:single"], "stage:1"),
        (["lesson:basics"], "lesson:single"),
        (["lesson:basics", "stage:1"], "stage:2"),
        (["stage:6"], "lesson:1-1"),
        (["stage:2", "stage:43"], "stage:44"),
        (["stage:42"], "lesson:guess"),
        (["lesson:basics", "stage:60"], "lesson:single"),
        (journey.STOPS, "done"),
    ],
)
def test_what_is_next_follows_the_furthest_stop_done(done, upcoming):
    assert journey.upcoming(done) == upcoming


def test_the_way_on_from_a_board_passes_over_lessons_that_are_done_but_not_boards():
    assert journey.stop_after("stage:6", ["lesson:1-1"]) == "lesson:1-2"
    assert journey.stop_after("stage:1", ["stage:2"]) == "stage:2"
    assert journey.stop_after("stage:60", []) == "done"


def test_due_drills_come_first():
    page = begun()
    page.end(won=False)
    assert page.pupil.what_next() == "lesson:basics"
    assert page.idle().pupil.what_next() == "drills"


@pytest.mark.parametrize("language", languages())
def test_every_way_on_has_its_words(language):
    said = sentences(language)
    for stop in [*journey.STOPS, "drills", "done"]:
        for place in ["tile", "on"] + ["onward"] * (stop != "drills"):
            assert said.sentence(journey.words_for(place, stop))


def test_each_stop_has_a_place_of_its_own_on_the_road():
    for stops in journey.CHAPTERS:
        road = Road(stops, True)
        assert len(set(road.places)) == len(stops)
        assert all(0 < x < 100 and 0 < y < road.height for x, y in road.places)


@pytest.mark.parametrize(
    ("parameters", "key"),
    [({"stage": text}, "error.parameter") for text in ("0", "61", "", "1.5", "x")]
    + [({"stage": "3", name: "1"}, "error.conflict") for name in ("daily", "layout", "puzzle")],
)
def test_a_bad_stage_is_refused(parameters, key):
    with pytest.raises(InputError) as refused:
        journey.stage_asked_for(parameters)
    assert refused.value.key == key


def test_a_stage_is_read_as_people_type_it():
    assert journey.stage_asked_for({"stage": " 07 ", "level": "expert", "daily": "false"}) == 7


def test_a_board_is_an_unranked_game_that_is_counted_and_can_be_continued():
    page = begun()
    page.table.put_away()
    page = page.next_visit()
    finish(page.table.opening(journey.stage_setup(1, SMALL)))
    assert (page.table.session.paused, page.table.session.ranked) == (True, False)
    page.table.resume()
    assert win(page).stars == 3
    assert page.records.totals()[:2] == (1, 1)
    assert ",journey," in page.csv()


@pytest.mark.parametrize(("ms", "stars"), [(20_009, 3), (20_010, 2)])
def test_the_third_star_is_for_a_time_that_shows_as_within_par(ms, stars):
    assert win(begun(), ms).stars == stars


def test_help_a_lucky_guess_a_wrong_flag_and_a_take_back_each_leave_one_star():
    helped, lucky, flagged, back = begun(), Page(), begun(), begun()
    helped.table.assist()
    lucky.start(journey.stage_setup(1, [{"layout": "*..../.....", "start": 1}]))
    lucky.table.move(OPEN, 5)
    flagged.table.move(SET_FLAG, 4)
    flagged.table.move(CLEAR_MARK, 4)
    back.end(won=False)
    finish(back.table.taking_back())
    ratings = [win(page) for page in (helped, lucky, flagged, back)]
    assert [rating.stars for rating in ratings] == [1] * 4
    assert [rating.said[0] for rating in ratings] == [
        "stars.helped",
        "stars.mistakes",
        "stars.mistakes",
        "stars.helped",
    ]


def test_the_better_stars_stand_in_play_and_in_a_backup():
    fast, slow = begun(), begun()
    win(fast)
    win(slow, 60_000)
    win(begun(fast), 60_000)
    backups = fast.export(), slow.export()
    fast.restore(backups[1])
    slow.restore(backups[0])
    assert [page.pupil.stars.by_stage()[:2] for page in (fast, slow)] == [[3, 0], [3, 0]]


@pytest.mark.parametrize(("ms", "stars"), [(1000, 3), (600_000, 2)])
def test_a_win_that_the_tab_had_no_time_to_rate_gets_its_stars_on_the_next_visit(ms, stars):
    @types.coroutine
    def never():
        yield

    page = Page()
    page.start(journey.stage_setup(1, BOARDS))
    page.table.move(OPEN, BOARDS[0]["start"])
    clear(page, ms)
    page.pupil.stars.award(page.table.ending.session, solver(), never).send(None)
    page = page.next_visit()
    assert page.pupil.stars.by_stage()[0] == 1
    run(page.pupil.stars.catch_up(solver()))
    assert page.pupil.stars.by_stage()[0] == stars
    run(page.pupil.stars.catch_up(None))  # nothing is left to ask a solver


def test_a_daily_result_shows_the_stars_of_its_own_game():
    page = Page()
    for ms in (30_000, 9_000):
        setup = daily_setup(page.day)
        setup.rows, setup.cols, setup.mines, setup.start = 4, 4, 2, 3
        page.table.deal(setup)
        page.table.session.game.board = board_from_layout(SMALL[0]["layout"].split("/"))
        page.table.move(OPEN, 3)
        win(page, ms)
    text = daily_text(page.daily, page.pupil.stars, page.day, sentences("en"), "x")
    assert "30.00 s. ★★☆ Par 20 s." in text
