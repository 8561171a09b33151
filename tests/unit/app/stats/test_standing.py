import pytest

from minesweeper.app.game.setup import Setup, level_setup
from minesweeper.app.runtime.i18n import Words
from minesweeper.app.stats.query import fairly_played, query_of
from minesweeper.app.stats.standing import Standing
from minesweeper.app.stats.statistics import focus_of, game_line
from minesweeper.app.stats.trends import leading_game
from minesweeper.engine.slices import finish
from minesweeper.formats import evf
from tests.unit.app.fakes import Page, run
from tests.unit.formats.support import read
from tests.unit.plain_style import plain_style
from tools.site import templates

from .test_importing import ALL, eight_hours_east, games, imported, replay

DAY = 86_400_000
words = Words(plain_style)
words.table = templates.words("en", "start", "game", "extras", "speed", "logic")


def passing(page, **filters):
    return run(page.collection().page(query_of(filters, eight_hours_east, list), 0, 100))[1]


def standing(page, **filters):
    """The games played, won and abandoned, and the best times."""
    own, query = page.collection(), query_of(filters, eight_hours_east, list)
    latest = run(leading_game(own, query))
    found = Standing(page, focus_of(latest, "all", "all", "intermediate"), own, query, latest)
    counts, times = run(found.counts(page.day)), run(found.time_lines(words, eight_hours_east))
    counted = [counts[name] for name in ("played", "won", "abandoned")]
    return counted, [cells[1] for _, cells in times if cells[0].isdigit()]


def line(game):
    return game_line(game, "", words, eight_hours_east)[1]


def test_the_counts_under_a_custom_size_are_of_that_size():
    page = Page()
    for mines, won in ((30, True), (31, True), (30, True), (30, False)):
        page.play(Setup(10, 10, mines), won)
    assert standing(page) == ([3, 2, 0], [])


def test_counts_and_best_times_follow_the_filters():
    page = Page()
    page.time = DAY
    for seconds in range(1, 7):
        page.play(ms=1000 * seconds)
    page.time = 3 * DAY
    page.play(ms=9000)
    page.play(won=False)
    assert standing(page) == ([8, 7, 0], ["1.00", "2.00", "3.00", "4.00", "5.00"])
    assert standing(page, **{"from": "1970-01-03"}) == ([2, 1, 0], ["9.00"])
    assert standing(page, result="lost") == ([1, 0, 0], [])
    assert standing(page, until="1970-01-01") == ([0, 0, 0], [])


def test_beginner_8_by_8_is_one_level_even_where_it_was_stored_as_custom():
    page = Page()
    row = ["old", "classic/custom", 5, 1, "won", False, 8, 8, 10, 700, 9, 9, 9, 0, 0, 0]
    page.database.old = {"games": {"old": row}}
    for setup in (Setup(10, 10, 30), level_setup("beginner8")):
        page.play(setup)
    assert [line(game)[6] for game in passing(page, level="beginner8")] == ["Beginner 8×8"] * 2
    assert [line(game)[6] for game in passing(page, level="custom")] == ["10×10/30"]
    assert standing(page, level="beginner8")[0] == [2, 2, 0]


@pytest.mark.parametrize(
    ("luck", "kind"),
    [
        ("any", "No guessing"),
        ("evil", "No guessing: evil"),
        ("fair", "Fair guesses"),
        ("strict", "Strict guesses"),
    ],
)
def test_lists_name_a_game_s_kind(luck, kind):
    page, source, setup = Page(), read("a.avf", replay()), level_setup("expert")
    source.record.terms = [luck]
    imported(page, evf.write(source), name="a.evf")
    assert line(games(page)[0])[6].endswith(" · " + kind)
    setup.set_luck(luck)
    assert words(setup.description()[-1][0]) == kind


@pytest.mark.parametrize("came_unmarked", [False, True])
def test_a_game_that_was_not_played_fairly_is_marked_and_never_leads(came_unmarked):
    page, work, source = Page(), Page(), read("a.avf", replay(1))
    plain, source.unfair = evf.write(source), True
    fair = evf.write(read("a.avf", replay(2)))
    imported(page, fair, *[plain] * came_unmarked, evf.write(source), plain, name="a.evf")
    assert [line(game)[1] for game in games(page)] == ["Won · Not played fairly", "Won"]
    found = page.collection(is_imported=True)
    assert [finish(run(found.reading(game["id"]))).unfair for game in games(page)] == [True, False]
    assert run(leading_game(found, fairly_played(ALL))) == games(page)[1]
    work.restore(page.export())
    assert line(games(work)[0])[1] == "Won · Not played fairly"


@pytest.mark.parametrize("aid", ["helped", "easy-steps"])
def test_an_imported_game_that_had_help_is_marked_and_stays_out_of_averages(aid):
    page, source = Page(), read("a.avf", replay(1))
    source.record.terms = [aid]
    imported(page, evf.write(read("a.avf", replay(2))), evf.write(source), name="a.evf")
    helped, fair = sorted(games(page), key=lambda game: "excluded" not in game)
    found = page.collection(is_imported=True)
    assert run(found.page(fairly_played(ALL), 0, 9)) == (1, [fair])
    assert line(helped)[1] == "Won · Played with help"
