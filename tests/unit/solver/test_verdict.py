from fractions import Fraction

from tests.unit.solver import checker
from tests.unit.solver.support import run, small_position, too_hard, words

COUNTING = ("hint.total", "hint.left_over", "hint.none_left")


def expected_verdict(chances, cell):
    lowest = min(chances.values())
    if chances[cell] == 1:
        return "provable-mine"
    if lowest == 0:
        return "needless-guess"
    return "worse-guess" if chances[cell] - lowest > Fraction(2, 100) else "best-guess"


def test_verdicts_agree_with_brute_force_and_mark_their_evidence():
    seen = set()
    for seed in range(400):
        layout, view, mines = small_position(seed)
        chances = checker.brute_force(view, mines)
        for cell in checker.cells_of(layout, "*"):
            found = run("verdict", view=view, mines=mines, flags=[], cells=[cell], chord=None)
            verdict, step = found["verdict"], found["step"]
            seen.add(verdict)
            assert verdict == expected_verdict(chances, cell)
            counted = any(key in COUNTING for key, _ in step["text"])
            total = mines if counted else None
            assert checker.proves(view, step["reason"], step["safe"], step["mine"], total)
            assert words(step["text"], "en") != words(step["text"], "zh")
            if verdict == "provable-mine":
                assert cell in step["mine"]
            elif verdict == "needless-guess":
                assert step["safe"]
            elif verdict == "worse-guess":
                assert chances[step["guess"][0]] == min(chances.values())
    assert len(seen) == 4


def test_a_losing_chord_names_the_wrong_flag():
    found = run("verdict", view=["1?1?"], mines=1, flags=[3], cells=[1], chord=2, wrong_flags=[3])
    assert found["verdict"] == "provable-mine"
    assert "The flag at row 1, column 4 was not on a mine." in words(found["step"]["text"])


def test_no_verdict_is_invented_past_the_budget():
    view, mines = too_hard()
    assert run("verdict", view=view, mines=mines, cells=[0])["verdict"] is None
