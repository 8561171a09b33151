"""Full disks, several tabs, resets and backups. Each of these once lost or invented something."""

import json

import pytest

from minesweeper.app.storage.records import table_of
from minesweeper.app.storage.room import remove_replays, spare_replays
from minesweeper.app.storage.transaction import IMPORTING
from minesweeper.engine.errors import InputError
from minesweeper.engine.moves import SET_FLAG
from minesweeper.engine.slices import finish
from tests.unit.app.fakes import Page, Storage, run
from tests.unit.app.review.test_background import lose
from tests.unit.app.stats.test_importing import imported, importer, replay

from .test_journal import figures


def best(page):
    return [time[0] for time in table_of(page.records.read(), "classic/intermediate")["best"]]


def played(games, ms=1000):
    page = Page()
    for _ in range(games):
        page.play(ms=ms)
    return page.settle()


def take_turns(*pages):
    """Until no tab has anything left to do."""
    for _ in range(1000):
        for page in pages:
            page.loop.turn()
    assert not any(page.loop.lifetime.busy for page in pages)


def test_imported_replays_come_back_from_a_backup_after_a_reset():
    page = played(1)
    imported(page, *map(replay, range(4)))
    before, content = json.dumps(page.database.tables["replays"], sort_keys=True), page.export()
    run(page.archive.erase())
    assert (page.storage, page.games(True)) == ({}, [])
    page.restore(content)
    assert json.dumps(page.database.tables["replays"], sort_keys=True) == before
    assert [game["kept"] for game in page.games(True)] == [True] * 4


def test_an_import_that_does_not_fit_is_refused_and_takes_nothing_away():
    page = Page()
    imported(page, *map(replay, range(9)))
    before, page.database.quota = page.games(True), page.database.size
    with pytest.raises(InputError, match=r"storage\.history"):
        imported(page, replay(9))
    assert page.games(True) == before


def test_a_backup_restored_onto_a_full_local_storage_and_again_later_counts_once():
    page, content = played(1), played(6).export()
    page.storage.full = True
    page.restore(content)
    later = page.next_visit()
    later.storage.full = False
    later.restore(content)
    assert figures(later) == (7, 7)


def test_games_that_two_tabs_finish_on_a_full_local_storage_count_once():
    first = played(1)
    second = first.next_visit()
    first.storage.full = True
    for page in (first, second) * 3:
        page.play()
        page.next_visit().settle()  # a tab that opens now must find no games in the totals
    first.storage.full = False
    for page in (first, second):
        page.play()
        page.settle()
    assert figures(first.next_visit()) == (9, 9)


@pytest.mark.parametrize("waits", [True, False])
def test_a_best_time_and_drills_that_only_the_database_kept_are_put_right(waits):
    page = played(1, ms=5000).idle()
    page.storage.full = True
    page.play(ms=2000)
    lose(page)
    assert page.idle().archive.trouble == "storage.unsaved"
    drills, page.storage.full = page.pupil.drills.due(), False
    assert len(drills) > len(page.next_visit().pupil.drills.due())
    if waits:
        page.loop.turn()
    later = page.next_visit() if waits else page.next_visit().settle()
    assert (best(later), later.pupil.drills.due()) == ([2000, 5000], drills)
    assert figures(later) == (3, 2)


def test_on_a_full_database_games_wait_under_a_warning_that_stays():
    page = played(1, ms=9000)
    page.database.quota = page.database.size
    for game in range(55):
        page.play(won=not game)
        assert page.settle().archive.trouble == "storage.waiting"
    assert (best(page), page.records.totals()) == ([1000, 9000], (56, 2))
    elsewhere = Page()
    elsewhere.restore(page.export())
    page.database.quota = None
    assert figures(page) == figures(elsewhere) == (56, 2)
    assert (page.archive.trouble, best(elsewhere)) == ("", [1000, 9000])
    page.restore(elsewhere.export())  # each has now counted those 55 for itself
    assert figures(page) == (56, 2)


@pytest.mark.parametrize("head_start", range(0, 40, 4))
def test_a_reset_in_one_tab_follows_a_restore_in_another_or_comes_before_it(head_start):
    restoring, content = played(1), played(7).export()
    resetting, restoring.database.is_slow = restoring.next_visit(), True
    restoring.loop.lifetime.start(restoring.restoring(content))
    for _ in range(head_start):
        restoring.loop.turn()
    resetting.loop.lifetime.start(resetting.archive.erase())
    take_turns(restoring, resetting)
    later = restoring.next_visit()
    assert (len(later.games()), later.records.totals()) in [(0, (0, 0)), (7, (7, 7))]


def test_a_reset_waits_for_an_import_in_another_tab():
    importing = Page()
    resetting, importing.database.is_slow = importing.next_visit(), True
    job = importer(importing)

    async def import_all():
        with await importing.database.lock(IMPORTING):
            for n in range(5):
                await job.add("a.avf", replay(n), n)

    importing.loop.lifetime.start(import_all())
    resetting.loop.lifetime.start(resetting.archive.erase())
    take_turns(importing, resetting)
    assert (job.added, resetting.games(True)) == (5, [])


def test_what_another_tab_could_not_save_does_not_come_back_after_a_reset():
    page = Page()
    page.storage.full = True
    page.play()
    page.settle().storage.full = False
    run(page.next_visit().archive.erase())
    assert (page.settle().records.totals(), page.storage) == ((0, 0), {})


def test_three_tabs_that_end_a_game_at_once_keep_every_game_s_patterns():
    first = Page()
    # None of them sees the others' writes to localStorage in time, and the last one's stand.
    tabs = [first] + [Page(Storage(), first.database) for _ in range(2)]
    ids, first.database.is_slow = [lose(page) for page in tabs], True
    for page in tabs:
        page.archive.catch_up()
        page.loop.lifetime.start(page.review.catch_up())
    take_turns(*tabs)
    later = tabs[1].next_visit().idle()
    assert sorted(json.loads(later.storage["minesweeper-patterns"])["games"]) == ids
    assert figures(later) == (3, 0)


def test_of_two_positions_of_an_unfinished_game_the_further_stays():
    home, work = Page(), Page()
    session = home.start()
    home.table.save()
    earlier = home.export()
    work.restore(earlier)
    work.table.take_over(session.id)
    home.table.move(SET_FLAG, session.game.board.mines[0])
    home.table.save()
    for content in (home.export(), earlier):
        work.restore(content)
        assert finish(work.saves.loading(session.id)).game.moves == session.game.moves
    assert not work.table.still_ours()


def test_replays_go_only_on_request_the_imported_and_the_older_first_and_never_a_best_time_s():
    page = Page()
    ids = [page.play(won=not game).session.id for game in range(5)]
    imported(page.settle(), replay())
    page.database.quota = 0
    for expected in (("imported", [page.games(True)[0]["id"]]), ("mine", [ids[2], ids[1]])):
        assert run(spare_replays(page.archive)) == expected
        run(remove_replays(page.archive, expected[1]))
    assert [game["kept"] for game in page.games()] == [True, True, False, False, True]
    with pytest.raises(InputError, match="no_replay"):
        finish(run(page.collection().reading(ids[1])))
