import random

import pytest

from minesweeper.engine.board import random_board
from minesweeper.engine.errors import InputError
from minesweeper.engine.game import LOST
from minesweeper.engine.grid import Grid
from minesweeper.engine.moves import CHORD, OPEN, SET_FLAG
from minesweeper.engine.rng import Rng
from minesweeper.solver import no_guess_layout, risk
from tests.unit.solver import checker
from tests.unit.solver.referee import Referee
from tests.unit.solver.support import (
    careless_game,
    check_wording,
    game_after,
    moment,
    review,
    run,
    small_position,
    too_hard,
    verdict,
    words,
)

COUNTING = ("region.total", "region.total_known", "hint.groundwork_counted")


def test_verdicts_agree_with_brute_force_and_mark_their_evidence():
    seen = set()
    for seed in range(400):
        layout, view, mines = small_position(seed)
        referee = Referee(view, mines)
        for cell in checker.cells_of(layout, "*"):
            found = run("verdict", view=view, mines=mines, cells=[cell])
            name, step = found["verdict"], found["step"]
            seen.add(name)
            assert name == referee.judgement([cell])
            assert found["risk"] == pytest.approx(referee.chances[cell])
            counted = any(key in COUNTING for key, _ in step["text"])
            total = mines if counted else None
            assert checker.proves(view, step["reason"], step["safe"], step["mine"], total)
            check_wording(step["text"])
            if name == "provable-mine":
                assert cell in step["mine"]
            elif name == "needless-guess":
                assert step["safe"]
            elif name == "worse-guess":
                among = referee.sealed({cell}) if referee.safe else referee.covered
                assert referee.chances[step["guess"][0]] == min(map(referee.chances.get, among))
            elif name == "unavoidable-guess":
                assert set(step["focus"]) == (referee.fifty_fifty({cell}) or referee.sealed({cell}))
    assert len(seen) == 5


def test_the_risk_of_any_cells_is_that_of_brute_force():
    certain_only_together = 0
    for seed in range(250):
        _, view, mines = small_position(seed)
        referee, size = Referee(view, mines), len("".join(view))
        cells = random.Random(seed).choices(range(size), k=seed % 7)
        found, expected = risk(view, mines, cells), referee.risk(cells)
        assert found == pytest.approx(expected, abs=1e-11)
        assert (found in (0, 1)) == (expected in (0, 1))
        certain_only_together += expected == 1 and referee.mined.isdisjoint(cells)
    assert certain_only_together


def test_a_verdict_on_no_cell_is_refused():
    with pytest.raises(InputError, match=r"solver\.cell"):
        run("verdict", view=["1?", "??"], mines=1, cells=[])


def test_a_risk_is_refused_off_the_board_and_past_the_budget(monkeypatch):
    with pytest.raises(InputError, match=r"solver\.cell"):
        risk(["1?"], 1, [-1])
    monkeypatch.setattr("minesweeper.solver.count.odds.LIMIT", 2000)
    with pytest.raises(InputError, match=r"solver\.too_hard"):
        risk(*too_hard(), [0])


def opening(*cells):
    return [(0, OPEN, cell) for cell in cells]


POCKET = "*.*...../......../*......./....****/....*.*."
BEGINNER_390 = "/".join(random_board(Grid(9, 9), 10, 0, Rng("390")).layout())


@pytest.mark.parametrize(
    ("layout", "moves", "name", "chance", "best"),
    [
        (".*/../*.", [*opening(0), (0, SET_FLAG, 2), (0, CHORD, 0)], "worse-guess", 2 / 3, 1 / 3),
        ("*......./........", opening(1, 0), "needless-guess", 1 / 5, 0),
        ("*...*../.......", opening(2, 0), "unavoidable-guess", 1 / 2, 0),
        ("*...*.*./........", opening(2, 0), "unavoidable-guess", 1 / 2, 1 / 6),
        (POCKET, opening(4, 26, 38), "unavoidable-guess", 1 / 3, 0),
        (
            BEGINNER_390,
            [*opening(0, 20), (0, SET_FLAG, 21), (0, CHORD, 20)],
            "worse-guess",
            0.95,
            0.05,
        ),
    ],
)
def test_verdict_and_review_give_the_worked_cases(layout, moves, name, chance, best):
    found, loss = verdict(layout, moves), review(layout, moves)[1]["loss"]
    expected = (name, pytest.approx(chance, abs=0.005), pytest.approx(best, abs=0.005))
    assert (found["verdict"], found["risk"], found["best"]) == expected
    assert (loss["verdict"], loss["chance"], loss["best"]) == expected
    assert moment(layout, moves)["step"] == found["step"]
    assert ("bad luck" in words(found["step"]["text"])) == (name == "unavoidable-guess")


def test_every_loss_is_told_in_one_short_sentence_with_its_grounds_behind_it():
    seen = set()
    for seed in range(250):
        layout, moves, start = careless_game(seed)
        if game_after(layout, moves).status == LOST:
            headline, *grounds = verdict(layout, moves, start=start)["step"]["text"]
            said = words([headline])
            assert len(said.split()) <= 25
            assert ". " not in said
            assert words([headline], "zh").count("。") == 1
            assert grounds
            assert len(moment(layout, moves, start=start)["steps"]) > 1
            seen.add(headline[0])
    assert {key.partition(".")[0] for key in seen} == {"verdict", "unlucky", "trusting"}


def test_an_even_chance_that_a_later_number_could_settle_is_avoidable():
    found = run("verdict", view=["?1?????"], mines=2, cells=[0])
    assert (found["verdict"], found["risk"]) == ("worse-guess", 0.5)


def test_a_losing_chord_marks_the_wrong_flag():
    found = run("verdict", view=["1?1?"], mines=1, flags=[3], cells=[1], chord=2, wrong_flags=[3])
    step = found["step"]
    assert (found["verdict"], step["wrong"], step["mine"]) == ("provable-mine", [3], [1])
    assert words(step["text"]).startswith("That move trusted a wrong flag")


def test_beside_a_marked_start_no_guess_is_forced():
    layout = "/".join(no_guess_layout(9, 9, 10, 40, "retry"))
    found = verdict(layout, opening(layout.replace("/", "").index("*")), start=40)
    assert (found["verdict"], found["step"]["safe"]) == ("needless-guess", [40])
    position = {"view": ["?" * 9] * 9, "mines": 10, "start": 40}
    chances = dict(run("probabilities", **position)["chances"])
    assert (chances[40], chances[0]) == (0, pytest.approx(10 / 80))
    assert run("hint", **position)["steps"][-1]["safe"] == [40]


def test_no_verdict_is_invented_past_the_budget():
    view, mines = too_hard()
    found = run("verdict", view=view, mines=mines, cells=[0])
    assert (found["verdict"], found["risk"]) == (None, None)


def test_a_proof_that_no_mine_is_left_marks_the_mines():
    view = ["01" + "?2" * 9 + "???"]
    mines = list(range(2, 21, 2))
    step = run("verdict", view=view, mines=len(mines), cells=[22])["step"]
    assert "That leaves 10 − 10 = 0." in words(step["text"])
    assert (step["mine"], step["safe"]) == (mines, [21, 22])
