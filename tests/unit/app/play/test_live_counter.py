from minesweeper.app.game.setup import level_setup
from minesweeper.app.game.speed_play import restarts
from minesweeper.app.play.live_counter import Clicks
from minesweeper.app.storage.records import table_of
from minesweeper.engine.metrics import figures
from minesweeper.engine.moves import CHORD, CLEAR_MARK, OPEN, OUTSIDE, SET_FLAG
from tests.unit.app.fakes import Page


def seeded():
    setup = level_setup("expert")
    setup.seed = "a"
    return setup


def test_a_bare_start_spares_one_cell_stays_ranked_and_leaves_seeds_alone():
    page = Page()
    usual = page.start(seeded()).layout
    page.settings["bare_start"] = True
    assert page.start(seeded()).layout == usual
    sessions = [page.start(level_setup("expert")) for _ in range(25)]
    assert any(session.game.cells[0] for session in sessions)
    found = {(each.game.status, each.ranked, each.setup.category) for each in sessions}
    assert found == {("playing", True, "classic/expert")}


def test_the_small_beginner_has_best_times_of_its_own():
    page = Page()
    page.table.choice.choose("beginner8")
    page.table.new_game()
    assert page.play().session.game.grid.size == 64
    best = [
        table_of(page.records.read(), "classic/" + n)["best"] for n in ("beginner8", "beginner")
    ]
    assert [len(times) for times in best] == [1, 0]


def test_only_a_loss_on_a_random_board_restarts():
    page = Page()
    endings = [page.play(won=False), page.play(), page.play(seeded(), won=False)]
    assert [restarts(ending.session) for ending in endings] == [True, False, False]


def test_the_counter_agrees_with_the_figures():
    page = Page()
    page.table.deal(seeded())
    session = page.table.session
    clicks = Clicks(session)
    for move in [(SET_FLAG, 99), (CLEAR_MARK, 99), (OPEN, 0), (CHORD, OUTSIDE), (OPEN, 0)]:
        page.table.move(*move)
        clicks.reading()
    session.retract(OPEN)
    page.table.move(CHORD, 0)
    page.time += 500
    found = figures(session.record())
    assert clicks.reading() == (500, found["left"] + found["right"] + found["chord"], 4)
