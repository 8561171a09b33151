"""The limit on clicks, and the slices and progress of long work."""

import pytest

from minesweeper.engine import metrics, replaying
from minesweeper.engine.board import board_from_layout
from minesweeper.engine.moves import CLEAR_MARK, OPEN, SET_FLAG
from minesweeper.engine.record import Record
from minesweeper.engine.slices import finish
from minesweeper.engine.triples import Triples
from minesweeper.formats import evf, files, limit, links, mbf, mouse
from minesweeper.formats.replay import Replay
from tests.unit.formats import builders
from tests.unit.formats.builders import at
from tests.unit.formats.support import read, refused

MOST = 1200
WRITERS = {
    "a.avf": builders.avf,
    "a.evf": builders.evf4,
    "old.evf": lambda events: builders.old_evf(3, events),
    "a.rmv": lambda events: builders.rmv(2, events),
    "a.rawvf": builders.rawvf,
    "a.mvf": builders.mvf,
}
# A long wait before the first cell, which is the worst case for finding the start.
TOGGLES = [(0, SET_FLAG, 0), (0, CLEAR_MARK, 0)] * 2000
LONG = Record(board_from_layout(builders.LAYOUT), TOGGLES + [(0, OPEN, 4), (7, OPEN, 10)])
WIDE = board_from_layout(["*..*" * 25] * 100)


@pytest.fixture(autouse=True)
def lower_limit(monkeypatch):
    monkeypatch.setattr(limit, "MAX_MOVES", MOST)


def clicks(count, *gestures):
    """The first opens a cell, and the rest are on a number."""
    later = [at(10 * n, gestures[n % len(gestures)], 3, 1) for n in range(1, count)]
    return at(0, "lc lr", 4, 0) + [event for click in later for event in click]


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize("gesture", ["lc lr", "rc rr", "mc mr", "lc rc lr rr", "rc lc rr lr"])
def test_the_limit_is_exact(name, gesture):
    assert len(read(name, WRITERS[name](clicks(MOST, gesture))).record.moves) == MOST
    with refused("format.too_many_moves", most=MOST):
        read(name, WRITERS[name](clicks(MOST + 1, gesture)))


@pytest.mark.parametrize("name", [name for name in WRITERS if name != "a.evf"])
@pytest.mark.parametrize("gestures", [["rc rr"], ["lc lr", "rc rr", "mc mr", "lc rc lr rr"]])
def test_too_many_clicks_are_refused_unplayed(name, gestures, monkeypatch):
    monkeypatch.delattr(mouse.Mouse, "feed")
    with refused("format.too_many_moves"):
        read(name, WRITERS[name](clicks(MOST + 1, *gestures)))


def test_too_many_clicks_in_our_own_evf_are_refused_unplayed(monkeypatch):
    data = evf.write(Replay(Record(LONG.board, [(0, OPEN, 4)] * (MOST + 1))))
    monkeypatch.delattr(mouse.Mouse, "feed")
    with refused("format.too_many_moves"):
        read("a.evf", data)


TASKS = {
    name: lambda name=name: files.read(name, WRITERS[name](clicks(MOST, "lc lr")), bytes.decode)
    for name in WRITERS
} | {
    "view": lambda: files.reading_text("\n".join(["?1F2" * 25] * 100)),
    "layout": lambda: files.reading_text("\n".join(WIDE.layout())),
    "mine": lambda: files.reading_text("100x100x5000\n" + "\n".join(["MHHM" * 25] * 100)),
    "board link": lambda: links.writing_board_fragment(WIDE, None, None),
    "replay link": lambda: links.writing_replay_fragment(LONG),
    "link": lambda: links.reading_fragment(links.replay_fragment(LONG)),
    "evf": lambda: evf.writing(Replay(Record(LONG.board, [(0, OPEN, 4)] * MOST))),
    "replaying": lambda: replaying.replaying(LONG),
    "start": lambda: replaying.finding_safe_start(LONG),
    "record": lambda: replaying.reading_record(LONG.to_data()),
    "figures": lambda: metrics.count_figures(LONG),
}


@pytest.mark.parametrize("name", TASKS)
def test_progress_rises_in_many_steps(name):
    shares = [share for share in TASKS[name]() if share is not None]
    assert shares == sorted(shares)
    assert len(set(shares)) >= 10
    assert 0 <= shares[0] < 0.2
    assert 0.75 < shares[-1] <= 1


def test_a_board_of_many_mines_is_laid_in_slices():
    assert len(list(files.read("a.mbf", mbf.write(WIDE), bytes.decode))) > 40


@pytest.mark.parametrize("count", [None, 0, 1, 4001, 9999, -1])
def test_replaying_in_slices_gives_the_same_game(count):
    sliced, whole = finish(replaying.replaying(LONG, count)), LONG.replay(count)
    assert (sliced.cells, sliced.status, sliced.flags) == (whole.cells, whole.status, whole.flags)


def test_the_start_is_found_in_slices():
    assert finish(replaying.finding_start(LONG)) == (4000, 4)
    assert finish(replaying.finding_safe_start(Record(LONG.board, [(0, OPEN, 0)]))) is None


def test_stored_moves_are_checked_across_slices():
    assert finish(replaying.reading_record(LONG.to_data())).to_data() == LONG.to_data()
    with refused("error.record"):
        finish(replaying.reading_moves([[5, OPEN, 0]] * 64 + [[4, OPEN, 0]], 15))


def test_triples_read_like_a_list():
    items = [(n * 10_000_000, n % 6, 9999 - 100 * n) for n in range(101)]
    triples = Triples(items)
    assert (triples.pop(98), triples.pop()) == (items.pop(98), items.pop())
    for index in (0, -1, slice(3, 40), slice(-2, None), slice(200, None)):
        assert triples[index] == items[index]
    with pytest.raises(IndexError):
        triples[len(items)]
    triples.thin()
    assert list(triples) == items[::2]
    assert triples != items
