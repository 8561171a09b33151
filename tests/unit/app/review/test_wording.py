"""What the review shows, from the real solver's findings."""

import pytest

from minesweeper.app.display.step_marks import legend_of, to_reveal
from minesweeper.app.display.timeline import progress_path, thinking_path
from minesweeper.app.review.walkthrough import Walkthrough
from minesweeper.app.review.wording import (
    kind_of,
    label_of,
    neighbours,
    pace_lines,
    remarks,
    without_praise,
)
from minesweeper.app.runtime.i18n import Words
from minesweeper.engine.board import board_from_layout, random_board
from minesweeper.engine.grid import Grid
from minesweeper.engine.moves import OPEN
from minesweeper.engine.record import Record
from minesweeper.engine.rng import Rng
from minesweeper.formats.replay import Replay
from minesweeper.solver import probabilities
from tests.unit.app.fakes import run, solver
from tests.unit.plain_style import plain_style
from tools.site import templates

WORDS = Words(plain_style)
WORDS.table = templates.words("en", "game", "extras", "solver", "review")


def record_of(layout, *cells):
    moves = [(900 * at, OPEN, cell) for at, cell in enumerate(cells)]
    return Record(board_from_layout(layout.split("/")), moves)


def last_move(record, trying=False):
    move = len(record.moves) - 1
    before = record.replay(move)
    walk = Walkthrough(run(solver().moment(record, move, before)))
    if trying:
        walk.begin_try(run(solver().probabilities(before, record.start)))
    return walk


def said(walk):
    return WORDS.paragraph(walk.step["text"])


def test_a_proof_goes_both_ways_and_ends_on_the_better_move():
    walk = last_move(record_of("*..../...../*..../.....", 4, 0))
    first = walk.step
    assert (first["played"], first["safe"]) == ([0], [])
    walk.turn(99)
    assert (walk.step["focus"], "better move" in said(walk)) == ([5], True)
    walk.turn(-99)
    assert walk.step is first


def test_the_legend_names_the_colours_of_each_step_and_no_others():
    walk = last_move(record_of("*......./........", 1, 0))
    assert legend_of(walk.step) == ["played"]
    walk.turn(99)
    assert legend_of(walk.step | {"drawing": {}}) == ["played", "reason", "safe"]


def test_the_view_follows_the_words_away_from_the_move():
    record = record_of("*......./........", 1, 0)
    walk = last_move(record)
    assert to_reveal(walk.step, walk.is_about_move)[-1] == 0
    walk.turn(1)
    assert set(to_reveal(walk.step, walk.is_about_move)) == {3}
    walk = last_move(record, trying=True)
    assert to_reveal(walk.step, walk.is_about_move)[-1] == 0
    walk.answer(15)
    assert set(to_reveal(walk.step, walk.is_about_move)) == {15}


def test_a_sensible_guess_has_no_better_move_to_try():
    walk = last_move(record_of("*./..", 3, 0))
    assert not walk.can_try
    walk.turn(1)
    assert "33.3% or more" in said(walk)


@pytest.mark.parametrize(
    ("layout", "cells", "task"),
    [
        ("*..../...../*..../.....", (4, 0), "choose a cell that is sure to be safe"),
        ("*......./........", (1, 0), "choose a cell that is sure to be safe"),
        ("..*../*....", (0, 5), "choose the best guess"),
    ],
)
def test_a_try_is_judged_by_the_chances_and_never_by_luck(layout, cells, task):
    record = record_of(layout, *cells)
    walk = last_move(record, trying=True)
    assert task in said(walk)
    chances = probabilities(record.replay(1).view(), len(record.board.mines))
    for cell, chance in chances.items():
        walk.answer(cell)
        assert (walk.result == "right") == (chance == min(chances.values()))
        assert (walk.step["safe"], walk.step["mine"]) == (
            [cell] * (chance == 0),
            [cell] * (chance == 1),
        )
        assert chance in (0, 1) or f" {int(100 * chance + 0.05)}" in said(walk)
    walk.turn(1)
    assert (walk.is_trying, walk.result, walk.number) == (False, "", 2)


@pytest.mark.parametrize("seed", range(6))
def test_following_the_hints_makes_no_mistake(seed):
    board = random_board(Grid(8, 8), 16, 27, Rng(str(seed)))
    start = 27 if seed % 2 else None
    game = Record(board, []).replay()
    while not game.over:
        last = run(solver().hint(game, 0, [], None, start))["steps"][-1]
        for cell in last["safe"] or last["guess"][:1]:
            game.apply((0, OPEN, cell))
    assert run(solver().review(Record(board, game.moves, start)))["counts"]["mistakes"] == 0


def test_a_game_with_help_is_not_praised():
    record = record_of("*.*/.../...", 7, 1)
    found = run(solver().review(record))
    assert WORDS.sentence(found["summary"]).startswith("A flawless win")
    assert WORDS.sentence(without_praise(found)["summary"]).startswith("A win, with no mistakes in")


def test_with_help_nothing_says_that_the_whole_game_had_no_mistake():
    """A move that was taken back is not in the record."""
    stories = [key for key in WORDS.table if key.startswith(("story.", "rule.won"))]
    claims = ("no mistake", "not one", "flawless", "just one", "one click", "good move", "played")
    for key in stories:
        summary = [key.removesuffix(".one"), {"n": 1 if key.endswith(".one") else 2}]
        found = {"moments": [], "key_moment": None, "summary": summary}
        said = WORDS.sentence(without_praise(found)["summary"]).lower()
        assert "in this replay" in said or not any(claim in said for claim in claims), said


@pytest.mark.parametrize(
    ("kinds", "key", "opens_on"),
    [
        (["find", "mistake", "guess"], 2, "guess"),
        (["hesitation", "find", "mistake"], 1, "mistake"),
        (["find", "hesitation"], 0, "hesitation"),
        (["find"], 0, None),
    ],
)
def test_with_help_no_move_is_a_find(kinds, key, opens_on):
    moments = [{"kind": kind} for kind in kinds]
    plain = without_praise({"moments": moments, "key_moment": key, "summary": ["", {}]})
    left = [moment["kind"] for moment in plain["moments"]]
    assert left == [kind for kind in kinds if kind != "find"]
    assert plain["key_moment"] == (left.index(opens_on) if opens_on else None)


def test_the_findings_in_words():
    found = run(solver().review(record_of("*......./........", 1, 0)))
    assert WORDS.sentence(found["summary"]) == "Lost to a needless guess."
    assert WORDS.paragraph(remarks(found)).endswith("the one guess was 80%.")
    assert [kind_of(moment) for moment in found["moments"]] == ["needless-guess"]
    found["luck"] = 1e-9
    assert "less than 1%" in WORDS.paragraph(remarks(found))


def test_no_figure_is_given_that_is_not_known():
    found = run(solver().review(record_of("*...", 3)))
    assert (remarks(found), pace_lines(found, WORDS)) == ([], [])
    found["counts"].update(moves=3, guesses=1, unknown=2)
    assert remarks(found) == [["review.unjudged", {"n": 2}]]


def test_pace_is_set_against_single_numbers():
    rows = [("single", 9, 400, 1.0), ("1-1", 0, None, None), ("1-2-1", 3, 1000, 2.5)]
    found = {"patterns": [dict(zip(("pattern", "timed", "ms", "ratio"), row)) for row in rows]}
    assert pace_lines(found, WORDS) == [
        (["One number", "9", "0.40 s", "1.0×"], 0.4),
        (["1-2-1", "3", "1.00 s", "2.5×"], 1),
    ]


@pytest.mark.parametrize(
    ("made", "shown", "around"),
    [(0, None, (None, 0)), (7, None, (0, 1)), (8, None, (1, 2)), (7, 1, (0, 2)), (9, 2, (1, None))],
)
def test_next_and_previous_follow_the_position(made, shown, around):
    assert neighbours([3, 7, 9], made, shown) == around


def test_the_chart_has_progress_and_thinking_time():
    points = [(0, 0, 0.5, 0), (1, 500, 0.6, 500), (4, 2000, 1.0, 1500)]
    assert progress_path(points, 2000) == "M0 100H0V50H250V40H1000V0H1000V100Z"
    assert thinking_path(points, 2000) == "M250 100v-33M1000 100v-100"


def test_a_replay_is_labelled_with_its_player_its_terms_and_any_help():
    record = record_of("*.", 1)
    record.terms = ["deep", "easy-steps", "helped"]
    replay = Replay(record, "Ann")
    replay.unfair = True
    keys = [key for key, _ in label_of(replay) if key != "dot"]
    assert keys == ["replay.by", "label.noguess_deep", "label.easy_steps", "label.unfair"]
    assert "Ann" in WORDS.sentence(label_of(replay)[0])
