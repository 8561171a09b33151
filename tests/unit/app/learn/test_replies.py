"""A reply is about the cell that was chosen, and a drill about the place of its mistake."""

import json

import pytest

from minesweeper.app.editor.positions import game_of
from minesweeper.engine.moves import CHORD, OPEN, SET_FLAG
from tests.unit.app.learn.support import Learner, begun, move, press, said

# A 1-1 proves cell 2 safe, and far away a 1-2-1 proves cell 11.
WALL = ["?" * 14, "11111111111211", "0" * 14]


def drill_at(place, kind=OPEN, view=WALL, mines=5):
    learner = Learner()
    learner.pupil.drills.add([(game_of(view, [], mines), kind, place)])
    return learner, begun(learner.school.drills())


def test_a_chosen_mine_is_proved_before_anything_else():
    puzzles = begun(Learner().school.from_address({"puzzle": "1-2-2-1", "seed": "qa1"}))
    assert said(move(puzzles, OPEN, 39))[0] == "task.is_mine"
    while said(page := press(puzzles, "task-next"))[0] != "task.so_mine":
        assert page.heading[0] == "task.why_mine"
    assert page.slide.step["focus"] == [39] and 39 in page.slide.step["mine"]


def test_a_row_s_proof_names_it_then_shows_its_mines_then_its_safe_cells():
    drills = drill_at(10)[1]
    move(drills, OPEN, 11)
    pages = [press(drills, "task-next") for _ in range(3)]
    assert [said(page) for page in pages] == [["hint.row"], ["hint.1-2-1"], ["hint.one_safe"]]
    assert [page.slide.step["mine"] for page in pages] == [[], [10, 12], [10, 12]]
    assert [bool(page.slide.step["safe"]) for page in pages] == [False, False, True]


@pytest.mark.parametrize(
    ("kind", "place", "key"),
    [(OPEN, 1, "you_opened"), (SET_FLAG, 2, "you_flagged"), (CHORD, 15, "you_chorded")],
)
def test_a_drill_shows_what_was_played(kind, place, key):
    page = drill_at(place, kind)[1].page()
    assert (said(page), page.slide.step["played"]) == (["task." + key, "task.find_near"], [place])


def test_a_safe_cell_far_away_is_neither_right_nor_wrong():
    learner, drills = drill_at(1)
    assert (drills.page().pattern, drills.page().hint_target) == ("1-1", 2)
    before = dict(learner.storage)
    page = move(drills, OPEN, 11)
    assert (said(page), page.result, page.takes_moves) == (["task.look_here"], "", True)
    assert page.slide.step["focus"] == [0, 1, 2, 3, 4]
    assert (learner.answers, learner.storage) == ([], before)
    assert move(drills, OPEN, 2).result == "right"


def test_with_nothing_safe_nearby_it_says_so_and_any_safe_cell_is_right():
    drills = drill_at(9, view=["0?????????"], mines=3)[1]
    assert said(drills.page())[1] == "task.find_elsewhere"
    assert move(drills, OPEN, 1).result == "right"


def test_a_drill_from_before_moves_were_kept_claims_no_kind_of_move():
    old = {"version": 1, "drills": {"a": [1, 1, 0, 0, 5, 1, "/".join(WALL)]}}
    learner = Learner()
    learner.storage["minesweeper-drills"] = json.dumps(old)
    drills = begun(learner.school.drills())
    assert (said(drills.page())[0], drills.page().game.view()) == ("task.you_played", WALL)
