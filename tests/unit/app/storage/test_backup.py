import json

import pytest

from minesweeper.app.editor.last_edited import LAST_EDITED
from minesweeper.app.game.setup import level_setup
from minesweeper.app.slots.slot import Slot
from minesweeper.app.storage import schema
from minesweeper.app.storage.records import counts_of, table_of
from minesweeper.engine.errors import InputError
from minesweeper.engine.moves import SET_FLAG
from tests.unit.app.fakes import Page, run

CATEGORY = "classic/intermediate"


def carried_over():
    """Two devices, each with the same unfinished game on its table."""
    home, work = Page(), Page()
    game_id = home.start().id
    home.table.save()
    work.restore(home.export())
    work.time = 50_000
    work.table.take_over(game_id)
    return home, work


def end(page, how):
    if how:
        page.end(*how)
    else:
        page.table.drop()
        page.start(level_setup("expert"))
        page.table.save()


@pytest.mark.parametrize(
    ("at_home", "at_work", "result", "times"),
    [
        ((True, 3000), (True, 2000), "won", [2000]),
        ((False, 1000), (True, 2000), "won", [2000]),
        ((False, 1000), None, "lost", []),
    ],
)
def test_a_game_ended_on_two_devices_counts_once_by_its_better_ending(
    at_home, at_work, result, times
):
    home, work = carried_over()
    end(home, at_home)
    end(work, at_work)
    old = [home.export(), work.export()]
    for _ in range(2):
        home.restore(work.export())
        work.restore(home.export())
    for page in (home, work):
        for content in old:
            page.restore(content)
        won = int(result == "won")
        assert counts_of(page.records.read(), CATEGORY) == [1, won, 0]
        assert json.loads(page.storage["minesweeper-stats"]) == {"played": 1, "won": won}
        assert [time[0] for time in table_of(page.records.read(), CATEGORY)["best"]] == times
        assert page.results() == [result]


def test_a_game_that_is_finished_after_its_other_ending_came_in_counts_once():
    home, work = carried_over()
    work.end(ms=2000)
    home.restore(work.export())
    home.end(won=False)
    assert (home.results(), home.records.totals()) == (["won"], (1, 1))


def test_a_worse_ending_that_is_filed_again_is_taken_back_once():
    home, work = carried_over()
    work.end(ms=2000)
    home.end(won=False)
    entry = home.journal.entry(home.table.session.id)
    home.journal.remove(entry["id"])
    home.restore(work.export())
    home.journal.put(entry)
    home.settle().journal.put(entry)  # as a tab leaves it that is killed once the database has it
    assert (home.results(), home.records.totals()) == (["won"], (1, 1))


def test_a_further_position_that_was_dropped_elsewhere_is_still_offered_here():
    home, work = carried_over()
    home.table.put_away()
    work.table.move(SET_FLAG, work.table.session.game.board.mines[0])
    work.table.drop()
    home.restore(work.export())
    assert [len(save["moves"]) for save in home.saves.all()] == [2]


def test_games_that_never_reached_the_history_travel_too():
    home, work = Page(), Page()
    home.database.works = False
    home.play()
    work.restore(home.export())
    assert (work.results(), work.records.totals()) == (["won"], (1, 1))


@pytest.fixture
def notes(monkeypatch):
    """A kind of data that a later release adds, by declaring it and listing it."""
    slot = Slot(
        "notes",
        lambda value: isinstance(value.get("due"), list),
        lambda: {"version": 1, "due": []},
        merge=lambda ours, theirs: ours.update(due=sorted({*ours["due"], *theirs["due"]})),
        part="notes",
    )
    schema.SLOTS.append(slot)
    yield slot
    schema.SLOTS.remove(slot)


def test_a_new_kind_is_backed_up_merged_and_reset_and_may_be_missing(notes):
    home, work = Page(), Page()
    home.play()
    for page, due in ((home, 1), (work, 2)):
        page.store.update(notes, lambda value, due=due: value["due"].append(due))
    older = home.export()
    del older["notes"]
    work.restore(older)
    assert (work.records.totals(), work.store.read(notes)["due"]) == ((1, 1), [2])
    work.restore(home.export())
    assert work.store.read(notes)["due"] == [1, 2]
    run(work.archive.erase())
    assert (work.storage, work.results()) == ({}, [])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda content: content.update(version=3), "backup.newer"),
        (lambda content: content["records"].update(version=2), "backup.newer"),
        (lambda content: content.update(format="other"), "backup.foreign"),
        (lambda content: content.update(daily=False), "backup.damaged part=daily"),
        (lambda content: content["games"][0].pop("ms"), "backup.damaged part=games"),
        (lambda content: content["games"][0].update(replay={}), "backup.damaged part=games"),
        (
            lambda content: content["unfinished"][0].update(moves=[1]),
            "backup.damaged part=unfinished",
        ),
    ],
)
def test_a_bad_backup_is_refused_whole_with_the_cause(spoil, cause):
    home, work = Page(), Page()
    home.play()
    home.start()
    home.table.save()
    content = home.export()
    spoil(content)
    with pytest.raises(InputError) as refused:
        work.restore(content)
    assert (str(refused.value), work.storage, work.results()) == (cause, {}, [])


def test_the_csv_keeps_its_released_columns():
    page = Page()
    page.play(ms=1234)
    head, row = page.csv().splitlines()
    assert head.startswith(
        "\ufeffdate,kind,level,result,ranked,rows,cols,mines,seconds,"
        "bbbv,bbbv_solved,bbbv_per_second,left,right,chord,flags,ioe"
    )
    assert row.startswith("1234,classic,intermediate,won,1,16,16,40,1.234,")


def test_a_game_that_was_finished_elsewhere_is_not_offered_again():
    home, work = carried_over()
    home.table.put_away()
    work.end()
    home.restore(work.export())
    assert home.saves.all() == []


def test_a_game_that_was_given_up_elsewhere_can_still_be_finished_here():
    home, work = carried_over()
    home.table.put_away()
    own = home.export()
    end(work, None)
    for content in (work.export(), own):
        home.restore(content)
        assert own["unfinished"][0] in home.saves.all()


def test_the_edited_position_travels_unless_one_was_drawn_here():
    home, work, empty = Page(), Page(), Page()
    for page, mines in ((home, 3), (work, 4)):
        page.store.update(LAST_EDITED, lambda drawing, mines=mines: drawing.update(mines=mines))
    for page in (work, empty):
        page.restore(home.export())
    assert [page.store.read(LAST_EDITED)["mines"] for page in (work, empty)] == [4, 3]


def test_a_reset_works_where_the_browser_allows_no_storage():
    page = Page()
    page.storage.available, page.storage.full, page.database.works = False, True, False
    page.play()
    run(page.archive.erase())
    assert (page.records.totals(), page.archive.trouble) == ((0, 0), "")


def test_totals_written_with_the_repeats_left_in_add_no_game():
    home, work = carried_over()
    for page in (home, work):
        page.end()
    home.restore(work.export())
    home.storage["minesweeper-stats"] = '{"played": 2, "won": 2}'  # as older releases wrote it
    later = home.next_visit().settle()
    later.play(won=False)
    assert later.records.totals() == (2, 1)
