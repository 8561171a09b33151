import random

import pytest

from minesweeper.app.game.session import PAGE
from minesweeper.app.play import playing_on
from minesweeper.app.review.playback import Playback
from minesweeper.app.runtime.downloads import doubt
from minesweeper.app.stats.encodings import encoding_of
from minesweeper.app.storage import backup
from minesweeper.engine.board import random_board
from minesweeper.engine.grid import Grid
from minesweeper.engine.moves import CHORD, CLEAR_MARK, NO_MARK, OPEN, SET_FLAG, SET_QUESTION
from minesweeper.engine.record import Record
from minesweeper.engine.rng import Rng
from minesweeper.engine.slices import finish
from tests.unit.app.fakes import Page, run


def fidgeting(count):
    """An unfinished game that is mostly marks, some of which stop a blank or allow a chord."""
    dice = random.Random(count)
    game = Record(random_board(Grid(16, 30), 60, 0, Rng("a")), [(0, OPEN, 0)]).replay()
    kinds = [SET_FLAG, SET_QUESTION, CLEAR_MARK] * 20 + [CHORD] * 9 + [OPEN]
    while len(game.moves) < count:
        kind, cell = dice.choice(kinds), dice.randrange(480)
        if not any(game.board.is_mine[target] for target in game.targets(kind, cell)):
            game.apply((len(game.moves), kind, cell))
    return Record(game.board, game.moves)


def test_a_game_too_long_to_save_is_played_on_from_the_same_position(monkeypatch):
    record = fidgeting(4000)
    assert finish(playing_on.moves_to_keep(record, 3000)) == record.moves[:3000]
    monkeypatch.setattr(playing_on, "MOST_MOVES", 100)
    for count in (101, 1500, 4000):
        kept = Record(record.board, finish(playing_on.moves_to_keep(record, count)))
        assert kept.replay().cells == record.replay(count).cells
        assert len(kept.moves) < count
        assert [ms for ms, _, _ in kept.moves] == sorted(ms for ms, _, _ in kept.moves)


def test_seeks_across_checkpoints_give_the_replayed_position():
    playback = Playback(fidgeting(2000), [])
    finish(playback.prepare())
    for count in (2000, 0, 700, 701, 1500, 699):
        before = bytes(playback.game.cells)
        changed = playback.seek_move(count)
        assert playback.game.cells == playback.record.replay(count).cells
        assert set(changed) >= {n for n in range(480) if before[n] != playback.game.cells[n]}


def test_a_long_game_is_saved_whole_and_seated_only_at_the_end():
    page, record = Page(), fidgeting(2 * PAGE - 1)
    steps = page.table.playing_from(record.board, record.moves)
    next(steps)
    assert (page.table.session, page.saves.all()) == (None, [])
    finish(steps)
    session = page.table.session
    page.table.move(NO_MARK, 0)
    page.table.save()
    session.retract(NO_MARK)  # out of a page that has been written
    page.table.move(CHORD, 0)
    page.table.save()
    assert finish(page.saves.loading(session.id)).game.moves == session.game.moves


def test_progress_through_a_backup_rises_to_its_end():
    page, written, checked = Page(), [], []
    for _ in range(7):
        page.play(won=False)
    run(backup.export(page.archive, len, print, written.append))
    run(Page().restoring(page.export(), checked.append))
    assert written == checked == [3 / 7, 6 / 7, 1]


def test_a_damaged_game_is_left_out_of_a_backup():
    page = Page()
    damaged, sound = (page.play().session.id for _ in range(2))
    page.settle().database.tables["games"][damaged]["ms"] = "?"
    assert [game["id"] for game in page.export()["games"]] == [sound]


@pytest.mark.parametrize(
    ("agent", "origin", "has_link", "words"),
    [
        ("Mobile/15E148 MicroMessenger/8.0.49", "https://a.example", True, "file.use_link"),
        ("Mobile/15E148 MicroMessenger/8.0.49", "https://a.example", False, "file.use_browser"),
        ("Chrome/140", "null", True, "file.sandboxed"),
        ("Chrome/140", "https://a.example", True, ""),
    ],
)
def test_a_download_that_may_be_dropped_comes_with_advice(agent, origin, has_link, words):
    assert doubt(agent, origin, has_link) == words


def test_an_encoding_that_is_not_offered_reads_as_gb18030():
    assert [encoding_of(each) for each in ("", "big5", "later")] == ["gb18030", "big5", "gb18030"]
