"""All that the releases stored opens whole."""

import json

import pytest

from minesweeper.app.runtime.i18n import hundredths
from minesweeper.app.storage.records import counts_of, table_of
from minesweeper.engine.game import COVERED, FLAG, QUESTION
from minesweeper.engine.metrics import figures
from minesweeper.engine.slices import finish
from minesweeper.engine.speed import measuring
from minesweeper.formats import links
from tests.released import BACKUP, EXPECTED, LINKS, assert_has, fixture
from tests.unit.app.fakes import Page

from .test_migration import contents, upgraded

MARKS = {COVERED: ".", FLAG: "F", QUESTION: "?"}
# What each kind of game was begun from, where that differs from an ordinary board of the menu.
ORDINARY = {"seed": None, "noguess": "", "daily": "", "start": None, "beat_ms": None}
SETUPS = {
    "no-guess": {"noguess": "single"},
    "challenge": {"start": 40, "beat_ms": 970},
    "daily": {"daily": "2026-12-20", "start": 136},
    "layout": {"layout": "*..../...../*..../.....", "from_url": True},
    "seed": {"seed": "tea茶", "from_url": True},
}


@pytest.fixture(params=["storage", "backup"])
def profile(request):
    page = upgraded("version-1-whole") if request.param == "storage" else Page()
    if request.param == "backup":
        page.restore(json.loads(BACKUP))
    yield page.settle()
    assert page.warnings == []
    assert [key for key in page.storage if "aside" in key] == []


def drawn(game):
    cells = "".join(str(cell) if cell <= 8 else MARKS.get(cell, "*") for cell in game.cells)
    return [cells[start : start + game.grid.cols] for start in range(0, len(cells), game.grid.cols)]


def assert_replays_as(record, expected):
    assert_has(figures(record), expected["figures"])
    game = record.replay()
    assert game.status == expected["status"]
    assert drawn(game) == expected["cells"]


def test_the_options_are_kept(profile):
    expected = dict(EXPECTED["options"])
    expected["luck"] = expected.pop("noguess")
    numbers = {name: int(expected[name]) for name in ("cell_size", "hold_ms")}
    numbers["custom"] = [int(size) for size in expected["custom"]]
    assert {name: profile.settings[name] for name in expected} == expected | numbers


def test_the_totals_and_the_daily_streak_are_kept(profile):
    board, daily = EXPECTED["leaderboard"], EXPECTED["statistics"]["daily/intermediate"]["counts"]
    assert profile.records.totals() == (board["played"], board["won"])
    assert profile.daily_streak(EXPECTED["today"]) == int(daily["streak"])
    assert profile.daily.was_tried(SETUPS["daily"]["daily"])


@pytest.mark.parametrize("category", EXPECTED["statistics"])
def test_counts_streaks_and_signed_times_are_kept(profile, category):
    records, expected = profile.records.read(), EXPECTED["statistics"][category]
    table = table_of(records, category)
    counts = [*counts_of(records, category), table["streak"][1], table["longest"]]
    names = ("played", "won", "abandoned", "streak", "longest")
    assert counts == [int(expected["counts"][name]) for name in names]
    times = [[hundredths(time[0]), time[3]] for time in table["best"] + table["flagless"]]
    assert times == [row[1:3] for row in expected["best"]]


def test_continue_offers_the_unfinished_games_in_the_same_order(profile):
    offered = [save["id"] for save in profile.saves.all()]
    assert offered == [game["id"] for game in EXPECTED["unfinished"]]


@pytest.mark.parametrize("expected", EXPECTED["unfinished"], ids=lambda game: game["kind"])
def test_an_unfinished_game_opens_as_it_was_left(profile, expected):
    session, shown = finish(profile.saves.loading(expected["id"])), expected["shown"]
    board = session.game.board
    assert drawn(session.game) == shown["cells"]
    assert (board and board.layout()) == expected.get("mines")
    assert session.clock.ms == expected.get("ms", 0)
    assert session.status == ("paused" if board else "ready")
    assert (session.ranked, session.flag_mode) == (shown["ranked"], shown["flag_mode"])
    assert session.counted == (expected["kind"] == "take-back")
    setup = ORDINARY | SETUPS.get(expected["kind"], {})
    assert {name: getattr(session.setup, name) for name in setup} == setup


def test_every_game_of_the_history_is_read(profile):
    header, *rows = EXPECTED["csv"]
    for game, values in zip(reversed(profile.games()), rows, strict=True):
        shown = dict(zip(header, values))
        assert game["category"] == shown["kind"] + "/" + shown["level"]
        assert (game["result"], game["ms"] / 1000) == (shown["result"], float(shown["seconds"]))
        for name in ("ranked", "rows", "cols", "mines", "bbbv", "left", "right", "flags"):
            assert game[name] == int(shown[name])


def test_every_replay_plays_to_the_same_end(profile):
    categories = EXPECTED["statistics"].values()
    expected = {key: replay for each in categories for key, replay in each["replays"].items()}
    assert {game["id"] for game in profile.games() if game["kept"]} == expected.keys()
    for game_id, replay in expected.items():
        assert_replays_as(profile.record(game_id), replay)


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_the_second_format_s_games_and_replays_open_whole(source):
    page = upgraded("version-2-whole") if source == "storage" else Page()
    if source == "backup":
        page.restore(fixture("version-2-whole", "backup"))
    expected = fixture("version-2-whole", "expected")
    for name in ("mine", "imported"):
        found = [line.split(",")[1:] for line in page.csv(name == "imported").splitlines()]
        assert found == [row[1:] for row in expected[name]["csv"]]
    for game_id, shown in expected["mine"]["replays"].items():
        game = page.record(game_id).replay()
        assert (game.status, drawn(game)) == (shown["status"], shown["cells"])
    assert {save["id"] for save in page.saves.all()} == expected["unfinished"].keys()
    assert page.records.totals() == (16, 9)


def test_an_old_backup_s_games_that_were_counted_but_not_filed_count_once():
    page = Page()
    page.restore(fixture("version-2-whole", "backup-without-history"))
    assert (len(page.games()), page.records.totals()) == (2, (16, 9))
    page.restore(fixture("version-2-whole", "backup"))
    assert (len(page.games()), page.records.totals()) == (17, (16, 9))


def test_both_kinds_of_link_are_read():
    board, replay = EXPECTED["links"]["board"], EXPECTED["links"]["replay"]
    challenge = links.read_fragment(LINKS["board"])
    assert (challenge.board.layout(), [challenge.start]) == (board["mines"], board["start"])
    assert challenge.ms / 1000 == replay["figures"]["seconds"]
    assert_replays_as(links.read_fragment(LINKS["replay"]).record, replay)


@pytest.mark.parametrize("name", ["replay", "evil_replay", "fair_replay"])
def test_the_second_format_s_replay_links_are_read(name):
    record = links.read_fragment(fixture("version-2-whole", "links")[name]).record
    shown = fixture("version-2-whole", "expected")["links"][name]
    assert_has(finish(measuring(record)).whole(), shown["figures"])
    assert (record.replay().status, drawn(record.replay())) == (shown["status"], shown["cells"])


@pytest.mark.parametrize("prefix", ["", "evil_"])
def test_the_second_format_s_board_links_have_the_mines_of_their_games(prefix):
    fragments, shown = (fixture("version-2-whole", name) for name in ("links", "expected"))
    won = shown["links"][prefix + "replay"]
    challenge = links.read_fragment(fragments[prefix + "board"])
    assert challenge.board.mines == [
        at for at, cell in enumerate("".join(won["cells"])) if cell == "F"
    ]
    assert challenge.ms / 1000 == won["figures"]["seconds"]


def test_the_second_format_s_backup_has_the_progress_that_its_storage_has():
    page, stored = Page(), contents(upgraded("version-2-whole"))
    page.restore(fixture("version-2-whole", "backup"))
    restored = contents(page)
    for part in ("records", "daily", "learn", "settings", "unfinished"):
        assert restored[part] == stored[part]
    # The backup is of the next visit, which had reviewed two more games.
    assert restored["drills"]["drills"].keys() > stored["drills"]["drills"].keys()
    assert restored["patterns"]["games"].keys() > stored["patterns"]["games"].keys()
