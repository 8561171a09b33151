"""All that the releases stored opens whole in the page."""

import json

import pytest
from playwright.sync_api import expect

from minesweeper.app.learn.levels import TOP_LEVEL
from tests.released import BACKUP, DATABASE, EXPECTED, LINKS, LOCAL_STORAGE, assert_has, fixture

from . import reading
from .helpers import all_stored, expect_notice, metrics, open_file, store, stored

# The daily streak depends on the date, and a game's time must be the stored one to the millisecond.
STILL_CLOCKS = """
const date = %d;
Date.now = () => date;
window.Date = new Proxy(Date, {construct: (real, values) => new real(...(values.length ? values : [date]))});
performance.now = () => 1e6;
"""
CREATE_DATABASE = """text => new Promise((resolve, reject) => {
    const {name, version, stores} = JSON.parse(text), request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
        for (const [name, {indexes, records, ...options}] of Object.entries(stores)) {
            const store = request.result.createObjectStore(name, options);
            for (const [name, {keyPath, ...options}] of Object.entries(indexes)) store.createIndex(name, keyPath, options);
            for (const record of records) store.add(record);
        }
    };
    request.onsuccess = () => resolve(request.result.close());
    request.onerror = () => reject(request.error);
})"""


@pytest.fixture
def player(visit):
    # The browser asks for Chinese, so that only the stored choice can bring English.
    visitor = visit(locale="zh-CN", timezone_id="UTC")
    visitor.page.add_init_script(STILL_CLOCKS % EXPECTED["now"])
    return visitor


def from_storage(player):
    store(player, LOCAL_STORAGE)
    player.page.evaluate(CREATE_DATABASE, json.dumps(DATABASE))
    expect(player.open().find("#notice")).to_be_empty()


def from_backup(player):
    open_file(player.open(), "backup.json", BACKUP)
    expect_notice(player, "merged")


def check_history(player):
    player.press("records", "statistics")
    for category, expected in EXPECTED["statistics"].items():
        assert_has(reading.statistics(player, category), expected)
    width = len(EXPECTED["csv"][0])  # new columns go at the end
    assert [row[:width] for row in reading.spreadsheet(player)] == EXPECTED["csv"]
    player.press("back")


def check_unfinished(player, game):
    player.press("resume")
    player.wait_for_status(game["status"])
    assert reading.game(player) == game["shown"], game["kind"]
    if "mines" in game:
        if game["shown"]["flag_mode"]:
            player.press("mode")
        cells = list(zip("".join(game["mines"]), player.states()))
        player.cell(cells.index(("*", "covered"))).click()
        player.wait_for_status("lost")
        assert reading.mines(player) == game["mines"], game["kind"]
        assert metrics(player)["seconds"] == game["ms"] / 1000, game["kind"]
    player.press("back")
    assert stored(player, "stats")["played"] == game["played_after"], game["kind"]


@pytest.mark.long
@pytest.mark.parametrize("arrive", [from_storage, from_backup])
def test_options_records_history_and_every_kind_of_unfinished_game_open_whole(player, arrive):
    arrive(player)
    assert_has(reading.options(player), EXPECTED["options"])
    assert reading.leaderboard(player) == EXPECTED["leaderboard"]
    check_history(player)
    for game in EXPECTED["unfinished"]:
        check_unfinished(player, game)
    expect(player.control("resume")).to_have_count(0)
    assert [key for key in all_stored(player) if "aside" in key] == []


def test_both_kinds_of_link_open_whole(player):
    assert_has(
        reading.replay(player.open("?lang=en#" + LINKS["replay"])), EXPECTED["links"]["replay"]
    )
    board = EXPECTED["links"]["board"]
    player.open("?lang=en#" + LINKS["board"])
    expect(player.find("#board-label")).to_have_text(board["label"])
    assert player.marked("[data-start]") == board["start"]
    player.cell(0).click()
    assert reading.cells(player) == board["cells"]
    player.cell("".join(board["mines"]).index("*")).click()
    assert reading.mines(player) == board["mines"]


def with_old_data(player, folder):
    databases = fixture(folder, "indexed-db")
    store(player, fixture(folder, "local-storage"))
    for database in databases if isinstance(databases, list) else [databases]:
        player.page.evaluate(CREATE_DATABASE, json.dumps(database))
    return player


def with_fixture(visit, folder, now):
    player = visit(timezone_id="UTC")
    player.page.add_init_script(STILL_CLOCKS % now)
    return with_old_data(player, folder).open()


def check_second_format(player, expected):
    """It leaves the statistics open."""
    for name in ("luck", "options", "leaderboard", "calendar"):
        assert_has(getattr(reading, name)(player), expected[name])
    player.press("records", "statistics")
    assert reading.spreadsheet(player) == expected["mine"]["csv"]


def test_the_second_format_s_backup_and_links_open_whole(visit):
    expected, player = fixture("version-2-whole", "expected"), visit(timezone_id="UTC")
    player.page.add_init_script(STILL_CLOCKS % expected["now"])
    backup = json.dumps(fixture("version-2-whole", "backup")).encode()
    open_file(player.open(), "backup.json", backup)
    expect_notice(player, "merged")
    check_second_format(player, expected)
    assert reading.listing(player, "imported")["csv"] == expected["imported"]["csv"]
    for name, fragment in fixture("version-2-whole", "links").items():
        shown = expected["links"][name]
        player.open("#" + fragment)
        expect(player.find("#board-label")).to_have_text(shown.pop("label"))
        if name.endswith("replay"):
            assert_has(reading.replay(player), shown)
        else:
            assert {"start": player.marked("[data-start]"), "cells": reading.cells(player)} == shown


@pytest.mark.long
def test_all_that_the_second_format_holds_opens_whole(visit):
    expected = fixture("version-2-whole", "expected")
    player = with_fixture(visit, "version-2-whole", expected["now"])
    # Once reviewed, the two unfiled games add four drills to the 17 that are stored.
    drills = "JSON.parse(localStorage['minesweeper-drills']).drills"
    player.page.wait_for_function(f"() => Object.keys({drills}).length == 21")
    check_second_format(player, expected)
    for category, shown in expected["standing"].items():
        if category != "classic/custom":
            assert reading.standing(player, category) == shown
    for shown in expected["imported"]["replays"].values():
        if "path" in shown["figures"]:  # a replay now shows the one that its game has stored
            shown["figures"]["path"] = round(shown["figures"]["path"], 2)
    expected["learning"]["level"] = expected["learning"]["level"].replace("of 9", f"of {TOP_LEVEL}")
    assert_has(reading.listing(player, "imported"), expected["imported"])
    for name in ("learning", "drawing"):
        assert_has(getattr(reading, name)(player.open()), expected[name])
    player.press("back")  # or a reload would return to the editor
    assert reading.continued(player) == expected["dropped"]
    for game_id, shown in expected["unfinished"].items():
        assert reading.continued(player, game_id) == shown


@pytest.mark.parametrize("folder", ["version-1-damaged", "version-2-damaged"])
def test_what_was_stored_beside_unreadable_values_opens_whole(visit, folder):
    expected, player = fixture(folder, "expected"), with_fixture(visit, folder, 1_798_600_000_000)
    assert reading.options(player)["questions"] == expected["questions"]
    assert reading.leaderboard(player) == expected["leaderboard"]
