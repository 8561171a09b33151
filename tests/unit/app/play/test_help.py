"""A game that had help says so wherever it goes, and its mistakes still teach."""

import json

import pytest

from minesweeper.app.game.setup import board_setup
from minesweeper.engine.board import board_from_layout
from minesweeper.engine.moves import OPEN
from minesweeper.engine.slices import finish
from minesweeper.formats import evf, links
from minesweeper.formats.replay import Replay
from tests.unit.app.fakes import Page, run
from tests.unit.app.learn.support import Learner

BOARD = board_from_layout(["*....", ".....", "*....", "....."])


def begun(page):
    page.table.deal(board_setup(BOARD))
    page.table.move(OPEN, 4)
    return page


@pytest.mark.parametrize("helped", [False, True])
def test_history_links_and_files_say_whether_a_game_had_help(helped):
    page = begun(Page())
    if helped:
        page.table.assist()
    page.table.move(OPEN, 0)
    page.idle()
    record = page.record(page.table.session.id)
    linked = links.read_fragment(links.replay_fragment(record))
    filed = finish(evf.read(evf.write(Replay(record))))
    assert [each.helped for each in (record, linked.record, filed.record)] == [helped] * 3
    assert not filed.no_guess and not board_setup(BOARD, record.terms).noguess


def test_a_save_from_before_the_term_keeps_its_help():
    page = begun(Page())
    page.table.put_away()
    save = page.saves.all()[0] | {"helped": True}
    page.storage["minesweeper-game-" + save["id"]] = json.dumps(save)
    assert finish(page.saves.loading(save["id"])).record().helped


def test_only_the_mistakes_after_a_take_back_become_its_drills_even_after_a_reload():
    page = Learner()
    page.table.deal(board_setup(board_from_layout(["*.......", ".......*"])))
    for cell in (1, 8, 0):  # a needless guess that comes off, and a loss
        page.table.move(OPEN, cell)
    finish(page.table.taking_back())
    game_id = page.table.session.id
    page.table.put_away()
    page.table.take_over(game_id)
    page.table.move(OPEN, 9)
    before = page.table.session.game.view()
    page.table.move(OPEN, 0)
    assert page.table.ending.again and page.table.session.record().helped
    page = Learner(page.storage)  # the tab was closed at once
    run(page.review.catch_up())
    assert not [key for key in page.storage if key.startswith("minesweeper-again-")]
    pictures = [drill[-1].split("/") for _, drill in page.pupil.drills.due()]
    assert before in pictures and ["?1??????", "????????"] not in pictures
    assert "minesweeper-patterns" not in page.storage
