"""What is said of a position from a picture, and what is asked first."""

import pytest

from minesweeper.app.editor.framing import Framing
from minesweeper.app.editor.pictured import Pictured
from minesweeper.app.runtime.solver_client import Solver
from minesweeper.engine.errors import InputError
from minesweeper.engine.game import COVERED
from minesweeper.engine.slices import finish
from minesweeper.picture.reading import Reading
from minesweeper.solver import jobs

# 1-2-1 and its ends: the mines are 6 and 8, and 5, 7 and 9 are safe.
WALL = ["?????", "?????", "11211", "00000"]


async def run(name, arguments):
    return finish(jobs.start(name, arguments))


def pictured(view, doubts=(), mines=None, is_by_hand=True):
    frame = {"box": [0, 0, 1, 1], "rows": len(view), "cols": len(view[0])}
    reading = Reading(frame, {"cells": "".join(view), "doubts": list(doubts)})
    reading.is_by_hand = is_by_hand
    made = Pictured(reading)
    if mines:
        made.type_total(str(mines))
    return made


def assess(position):
    return finish(position.assess(Solver(run)).__await__())


def test_without_a_total_only_the_numbers_speak():
    position = pictured(WALL)
    outcome = assess(position)
    assert (outcome.safe, outcome.mined, position.is_settled) == ([5, 7, 9], [6, 8], False)
    position.type_total("2")
    assert (assess(position).safe, position.is_settled) == ([0, 1, 2, 3, 4, 5, 7, 9], True)


def test_what_rests_on_an_edge_waits_until_the_player_vouches_for_it():
    position = pictured(["?????", "?????", "11111", "00000"], is_by_hand=False)
    assert (assess(position).safe, assess(position).mined) == ([], [])
    position.type_total("3")
    assert 7 in assess(position).safe


def test_what_holds_however_the_board_goes_on_is_marked_meanwhile():
    outcome = assess(pictured(WALL, is_by_hand=False))
    assert (outcome.safe, outcome.mined) == ([5, 7, 9], [6, 8])


def test_a_doubt_that_the_answer_hangs_on_is_asked_first():
    position = pictured(WALL, doubts=[12], mines=3)
    outcome = assess(position)
    assert (outcome.question, outcome.safe) == (12, [])
    position.set_cell(12, 2)
    outcome = assess(position)
    assert (outcome.question, outcome.safe) == (None, [5, 7, 9])


def test_a_doubt_that_changes_nothing_is_only_marked():
    position = pictured(WALL + ["00000"], doubts=[22], mines=3)
    outcome = assess(position)
    assert (outcome.question, outcome.safe, position.is_settled) == (None, [5, 7, 9], False)


def test_a_guess_hangs_on_every_doubt():
    assert assess(pictured(["???", "?1?", "???"], doubts=[0], mines=1)).question == 0


def test_numbers_that_clash_are_asked_about_once_and_then_shown():
    position = pictured(["?????", "?????", "11411", "00000"], mines=3)
    assert assess(position).question == 12
    position.set_cell(12, 4)
    outcome = assess(position)
    assert (outcome.question, outcome.clash, outcome.safe) == (None, [12], [])


def test_a_total_that_cannot_be_is_dropped_and_named():
    position = pictured(WALL, mines=9)
    assert assess(position).safe == [5, 7, 9]
    assert (position.mines, position.total_fault.key) == (None, "solver.mine_count")
    position.type_total("many")
    assert (position.mines, position.total_fault.key) == (None, "custom.range_mines")


def test_only_a_refuted_flag_is_pointed_out():
    position = pictured(["F????", "?FF??", "11211", "00000"])
    assert position.wrong_flags(assess(position)) == [7]


def test_proofs_are_offered_only_once_the_total_is_known():
    position = pictured(["F????", "?FF??", "11211", "00000"])
    said = [["picture.safe", {"n": 3}], ["picture.wrong_flags", {"n": 1}]]
    assert position.summary(assess(position)) == said
    assert position.note_on_total() == [["picture.ask_total", {"rows": 4, "cols": 5}]]
    position.type_total("3")
    assert position.summary(assess(position)) == said + [["picture.why", {}]]
    assert position.note_on_total() == []


def test_an_edit_settles_only_what_it_changes():
    position = pictured(WALL, doubts=[11, 12])
    game = position.game()
    game.cells[11] = COVERED
    assert position.take_edit(game)
    assert (position.doubts, position.mines) == ({12}, None)
    assert not position.take_edit(pictured(WALL[:3]).game())


def test_a_drag_draws_a_box_or_moves_its_corner():
    framing = Framing((1000, 500), None)
    framing.press(0.75, 0.5)
    framing.drag(0.25, -1)
    assert framing.frame("9", "9")["box"] == [250, 0, 750, 250]
    framing.press(0.74, 0.52)
    framing.drag(0.5, 0.75)
    assert framing.frame("9", "9")["box"] == [250, 0, 500, 375]
    for rows, key in (("", "custom.range_rows"), ("99", "picture.small_frame")):
        with pytest.raises(InputError) as caught:
            framing.frame(rows, "9")
        assert caught.value.key == key
