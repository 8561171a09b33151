"""Counts, history and replays agree, whatever happens to the tab."""

from minesweeper.app.records import counts_of

from .fakes import Database, Page, Storage, run


def replays(page):
    return len(run(page.archive.history.replay_ids()))


def test_a_game_whose_tab_closed_at_once_is_filed_at_the_next_visit():
    storage = Storage()
    Page(storage).play()
    later = Page(storage)
    later.journal.settle(5000)
    later.idle()
    assert (later.records.totals(), later.results(), replays(later)) == ((1, 1), ["won"], 1)
    assert later.journal.waiting() == []


def test_two_tabs_that_finish_at_the_same_moment_both_count():
    storage, database = Storage(), Database()
    first = Page(storage, database)
    first.play()
    # The second tab's process has not yet seen the first one's writes, and its own land later.
    before = dict(storage)
    second = Page(Storage(before), database)
    first.play(ms=500)
    second.play(won=False)
    storage.update({key: text for key, text in second.storage.items() if before.get(key) != text})
    assert first.records.totals() == (2, 1)
    first.idle()
    assert (first.records.totals(), len(first.results()), replays(first)) == ((3, 2), 3, 3)


def test_games_wait_for_a_history_that_will_not_open_and_are_counted_once():
    page = Page()
    page.database.works = False
    for _ in range(30):
        page.play(won=False)
        page.idle()
    assert page.warnings == ["storage.history"]
    later = Page(page.storage)
    later.journal.settle(10**6)
    later.idle()
    assert (later.records.totals(), len(later.results())) == ((30, 0), 30)


def test_the_journal_never_crowds_the_records_out():
    page = Page()
    for _ in range(61):
        page.start()
        page.table.save()
        page.table.drop()
    assert (len(page.journal.waiting()), counts_of(page.records.read(), "all")) == (50, [0, 0, 60])
