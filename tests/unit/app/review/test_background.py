"""Every finished game is reviewed once, and the note stays with it."""

from minesweeper.app.game.setup import board_setup
from minesweeper.app.learn.mistakes import PATTERNS
from minesweeper.engine.board import board_from_layout
from minesweeper.engine.moves import OPEN
from tests.unit.app.fakes import Page, run, solver

SMALL = board_from_layout(["*....", ".....", "*....", "....."])
LOST = {"loss": "provable-mine", "counts": [2, 1, 0, 0]}


def lose(page):
    page.table.deal(board_setup(SMALL))
    for cell in (4, 5, 0):
        page.time += 700
        page.table.move(OPEN, cell)
    return page.table.session.id


def note(page, game_id):
    return run(page.collection().game(game_id)).get("note")


def studied(page):
    return list(page.store.read(PATTERNS)["games"])


def fill_in(page, game_id):
    run(page.review.fill_in(run(page.collection().game(game_id)), page.record(game_id)))


def test_a_game_is_reviewed_with_its_cause_mistakes_and_pace():
    page = Page()
    game_id = lose(page)
    kept = note(page.idle(), game_id)
    assert kept.items() >= LOST.items()
    assert [sum(row[at] for row in kept["patterns"].values()) for at in range(3)] == [2, 1, 2]
    assert {row[3] for row in kept["patterns"].values()} == {700}
    assert (studied(page), run(page.database.unreviewed())) == ([game_id], [])


def test_a_tab_that_closes_first_leaves_the_review_to_the_next_visit():
    page = Page()
    game_id = lose(page)
    assert note(page, game_id) is None
    later = page.next_visit().idle()
    assert note(later, game_id).items() >= LOST.items()


def test_a_game_that_the_statistics_review_first_still_makes_its_drill():
    page = Page()
    game_id = lose(page)
    (game,) = page.games()
    run(page.review.make_note(game, page.record(game_id)))
    assert run(page.database.unreviewed()) == []
    assert (studied(page), len(page.pupil.drills.due())) == ([game_id], 1)


def test_a_game_that_waits_for_the_database_makes_its_drill_once():
    page = Page()
    page.database.works = False
    game_id = lose(page)
    drills = page.idle().pupil.drills.due()
    page.database.works = True
    page.time += 1000
    assert note(page.idle(), game_id).items() >= LOST.items()
    assert len(drills) == 1 and page.pupil.drills.due() == drills


def test_a_game_that_is_erased_during_its_review_leaves_no_drill():
    page = Page()
    game_id = lose(page)
    (game,), record = page.games(), page.record(game_id)
    found = run(solver().review(record))
    run(page.archive.erase())
    run(page.archive.keep_note(game, LOST, page.pupil.mistakes.study(game_id, record, found)))
    assert (page.storage, page.games()) == ({}, [])


def test_an_older_game_gains_its_note_and_an_older_backup_does_not_take_it_away():
    source, page = Page(), Page()
    game_id = lose(source)
    older = source.export()
    del older["games"][0]["unreviewed"]
    page.restore(older)
    assert note(page.idle(), game_id) is None
    fill_in(page, game_id)
    page.restore(older)
    other = Page()
    other.restore(page.export())
    assert note(other, game_id).items() >= LOST.items()


def test_a_note_is_not_kept_for_another_ending():
    page = Page()
    game_id = lose(page)
    (game,) = page.games()
    run(page.archive.keep_note(game | {"date": 1}, LOST | {"patterns": {}}))
    assert note(page, game_id) is None


def test_a_note_of_an_earlier_release_is_made_again():
    page = Page()
    game_id = lose(page)
    run(page.archive.keep_note(page.games()[0], LOST | {"patterns": {}, "loss": None}))
    fill_in(page, game_id)
    assert note(page, game_id).items() >= LOST.items()
