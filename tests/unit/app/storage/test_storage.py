import json
import random

import pytest

from minesweeper.app.game.daily import TRIED, WON_LATER, WON_ON_THE_DAY
from minesweeper.app.storage.records import table_of
from minesweeper.engine.slices import finish
from tests.unit.app.fakes import Page, Storage


def table(tab):
    return table_of(tab.records.read(), "classic/intermediate")


def test_only_a_faster_win_under_999_seconds_is_a_record():
    tab = Page()
    games = [
        (999_000, True),
        (10, False),
        (998_999, True),
        (5001, True),
        (5001, True),
        (5000, True),
    ]
    assert [tab.play(ms=ms, won=won).best for ms, won in games] == [
        False,
        False,
        True,
        True,
        False,
        True,
    ]
    assert (tab.settle().records.totals(), table(tab)["longest"]) == ((6, 5), 4)


def test_a_time_is_saved_under_the_last_name_and_only_five_are_kept():
    tab = Page()
    tab.records.sign("", "Ada")
    for ms in range(7000, 0, -1000):
        tab.play(ms=ms)
    assert [(time[0], time[3]) for time in table(tab)["best"]] == [
        (n * 1000, "Ada") for n in range(1, 6)
    ]


def test_counts_that_are_found_are_continued():
    storage = Storage({"minesweeper-stats": '{"played": 10, "won": 4}'})
    page = Page(storage)
    page.play()
    assert json.loads(storage["minesweeper-stats"]) == {"played": 11, "won": 5}
    elsewhere = Page()
    elsewhere.restore(page.export())
    assert page.next_visit().settle().records.totals() == elsewhere.records.totals() == (11, 5)


def test_what_would_not_fit_is_added_to_another_tab_s_work_once_there_is_room():
    first = Page()
    second = first.next_visit()
    first.storage.full = True
    first.settings["theme"] = "dark"
    first.storage.full = False
    second.settings["sounds"] = True
    later = first.settle().next_visit()
    assert first.warnings == ["storage.full"]
    assert (later.settings["theme"], later.settings["sounds"]) == ("dark", True)


def test_a_newer_release_s_value_stays_where_it_is():
    storage = Storage({"minesweeper-records": '{"version": 2}'})
    page = Page(storage)
    page.play()
    page.settle()
    assert storage["minesweeper-records"] == '{"version": 2}'
    assert table(Page(storage))["best"][0][0] == 1000


def test_a_damaged_value_is_not_overwritten_when_there_is_no_room_to_copy_it():
    storage = Storage({"minesweeper-records": "{"})
    storage.full = True
    page = Page(storage)
    page.play()
    page.settle()
    assert storage == {"minesweeper-records": "{"}


def test_merging_in_any_order_and_any_number_of_times_gives_the_same_counts():
    home, work = Page(), Page()
    home.play(ms=1000)
    work.play(ms=2000, won=False)
    old = home.export()
    home.play(ms=500)
    for content in (home.export(), old, home.export()):
        work.restore(content)
    home.restore(work.export())
    assert home.records.totals() == work.records.totals() == (3, 2)
    assert table(home)["best"] == table(work)["best"]


def test_a_saved_game_belongs_to_the_tab_that_saved_it_last():
    storage = Storage()
    first, second = Page(storage), Page(storage)
    session = first.start()
    first.time += 1234
    first.saves.save(session, 1)
    resumed = finish(second.saves.loading(session.id))
    assert (resumed.game.cells, resumed.clock.ms, resumed.paused) == (
        session.game.cells,
        1234,
        True,
    )
    second.saves.save(resumed, 2)
    assert (first.saves.is_taken(session.id), second.saves.is_taken(session.id)) == (True, False)


def spoil(value, dice):
    """The same JSON value with one part replaced."""
    if isinstance(value, (dict, list)) and value and dice.random() < 0.85:
        key = dice.choice(sorted(value) if isinstance(value, dict) else range(len(value)))
        value[key] = spoil(value[key], dice)
        return value
    return dice.choice([None, -1, 0, 10**9, 1.5, "x", [], {}, True])


@pytest.mark.parametrize("seed", range(100))
def test_no_damage_to_a_stored_value_stops_the_game_or_loses_that_value(seed):
    dice, storage = random.Random(seed), Storage()
    tab = Page(storage)
    tab.play()
    tab.settle().play()
    tab.settings["theme"] = "dark"
    tab.daily.note({"2026-01-01": TRIED})
    tab.saves.save(tab.start(), 1)
    key = dice.choice(sorted(storage))
    storage[key] = spoiled = json.dumps(spoil(json.loads(storage[key]), dice))
    tab = tab.next_visit()
    for save in tab.saves.all():
        finish(tab.saves.loading(save["id"]))
    tab.daily_streak("2026-01-02")
    tab.play(ms=500)
    assert tab.settle().records.totals()[0] >= 3
    assert not tab.warnings or spoiled in storage.values()


def test_the_daily_streak_counts_days_won_on_the_day_across_months():
    daily = Page().daily
    daily.note(
        {"2024-02-27": WON_LATER}
        | dict.fromkeys(["2024-02-28", "2024-02-29", "2024-03-01"], WON_ON_THE_DAY)
    )
    assert [daily.streak(f"2024-03-0{day}", []) for day in (1, 2, 3)] == [3, 3, 0]


def test_restoring_a_backup_after_damage_counts_no_game_twice():
    elsewhere, tab = Page(), Page()
    elsewhere.play()
    tab.restore(elsewhere.export())
    tab.play()
    backup = tab.export()
    tab.storage["minesweeper-records"] = "{"
    tab = tab.next_visit()
    tab.play()
    tab.restore(backup)
    assert tab.records.totals() == (3, 3)
