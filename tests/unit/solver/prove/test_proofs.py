import random
from collections import Counter

import pytest

from minesweeper.solver import puzzle
from tests.unit.solver import checker
from tests.unit.solver.proof_checker import Reader, check_hint
from tests.unit.solver.support import check_wording, run, words
from tools.bench.proofs import hard_steps, kind_of


def hint(view, mines, **wishes):
    found = run("hint", view=view, mines=mines, **wishes)
    check_hint(view, mines, found)
    for step in found["steps"]:
        check_wording(step["text"])
        check_regions(view, mines, step)
    return found


def check_regions(view, mines, step):
    """What is written on a region follows from its numbers and from the marks on show."""
    drawing = step.get("drawing", {})
    marked = set(step["mine"]) | {at for at, role in drawing.get("supposed", []) if role == "mine"}
    for region in drawing.get("regions", []):
        rules = checker.rules_of(view, region["numbers"]) or [(checker.cells_of(view, "?"), mines)]
        cells = set(region["cells"])
        assert region["label"] in cells <= {cell for near, _ in rules for cell in near}
        needs = [value - len(near & marked - cells) for near, value in rules]
        assert region["mines"] == sum(needs)


def scattered_position(seed):
    """Middling numbers here and there: the kind of view that needs hard proofs."""
    draw = random.Random(seed)
    layout = ["".join(draw.choices("*.", [1, 2], k=7)) for _ in range(6)]
    mines = checker.cells_of(layout, "*")
    safe = sorted(checker.cells_of(layout, "."))
    middling = [cell for cell in safe if 1 <= len(checker.around(layout, cell) & mines) <= 3]
    share = 0.45 if seed % 2 else 0.8
    return checker.view_of(layout, {cell for cell in middling if draw.random() < share}), len(mines)


def test_hard_steps_are_mostly_small_comparisons_and_seldom_cases():
    kinds = Counter(kind_of(hint(**position)["proof"]) for position in hard_steps(8))
    assert kinds.total() > 100  # of fewer, the share is mostly luck
    assert kinds["small"] >= 0.72 * kinds.total()
    assert kinds["cases"] <= 0.03 * kinds.total()


def test_any_certain_cell_can_be_proved():
    kinds = set()
    for seed in range(60):
        view, mines = scattered_position(seed)
        chances = run("probabilities", view=view, mines=mines)["chances"]
        for cell, chance in [each for each in chances if each[1] in (0, 1)][::3]:
            found = hint(view, mines, target=cell)
            assert cell in found["steps"][-1]["mine" if chance else "safe"]
            kinds.add(kind_of(found["proof"]))
    assert kinds >= {"small", "supposition"}


def test_two_ones_fill_a_two_and_the_words_name_what_is_drawn():
    found = hint(["?????", "?????", "?????", "12???", "01???"], 5)
    assert found["proof"] == [{"plus": [15, 21], "minus": [16], "mine": [], "safe": [12]}]
    assert [words(step["text"]) for step in found["steps"][2:5]] == [
        "The outlined 1 needs one mine. Add its cells to the striped ones. None is counted twice,"
        " so together they hold 1 + 1 = 2 mines.",
        "The outlined 2 needs 2 mines. So the dotted cells around it hold exactly 2 mines.",
        "Every striped cell is dotted too. The striped cells hold 2 mines, and 2 is all that the"
        " dotted cells hold. None is left for the cell with only dots. It is safe.",
    ]


def test_a_region_s_count_stays_on_one_cell_from_step_to_step():
    steps = hint(["?????", "?????", "?????", "12???", "01???"], 5)["steps"]
    regions = [each for step in steps for each in step.get("drawing", {}).get("regions", [])]
    assert len(regions) >= 6
    assert len({(each["side"], each["label"]) for each in regions}) == 2


def test_supposed_cells_stay_drawn_until_a_number_breaks():
    found = [hint(**position) for position in hard_steps(1)]
    supposing = [each for each in found if "suppose" in each["proof"][-1]]
    assert supposing
    for each in supposing:
        link, drawings = each["proof"][-1], [step.get("drawing", {}) for step in each["steps"]]
        within = [it for it in drawings if it.get("origin") == [link["suppose"]]]
        assert within == drawings[-2 - len(within) : -2]
        assert within[0]["supposed"] == [[link["suppose"], link["is"]]]
        assert all(it["supposed"] == within[-1]["supposed"][: len(it["supposed"])] for it in within)
        sides = link["broken"]["plus"] + link["broken"]["minus"]
        assert within[-1].get("broken", []) == [number for number in sides if number >= 0]
        assert link["suppose"] not in each["steps"][-3]["safe"]


@pytest.mark.parametrize("pattern", ["deep", "counting"])
def test_out_of_work_a_proof_falls_back_on_cases_and_shows_each(pattern, monkeypatch):
    view, mines = puzzle(pattern, "cases")
    monkeypatch.setattr("minesweeper.solver.prove.hard._SEARCHING", 0)
    found = hint(view, mines)
    numbers = [number for number in found["proof"][-1]["cases"] if number >= 0]
    ways = [step for step in found["steps"] if step["text"][0][0] == "cases.way"]
    laid = [
        frozenset(step["mine"] + [at for at, role in step["drawing"]["supposed"] if role == "mine"])
        for step in ways
    ]
    assert len(set(laid)) == len(laid) > 0
    for way in laid:
        assert all(len(near & way) == value for near, value in checker.rules_of(view, numbers))
        assert way.isdisjoint(found["steps"][-1]["safe"])


@pytest.mark.parametrize(
    "link",
    [
        {"plus": [15], "minus": [16], "mine": [], "safe": [12]},
        {"plus": [15, 21], "minus": [16], "mine": [], "safe": [11]},
        {"plus": [], "minus": [15, 16], "mine": [], "safe": [12]},
        {"suppose": 12, "is": "mine", "links": [], "broken": {"plus": [], "minus": [16]}},
        {"cases": [15, 16], "mine": [], "safe": [12]},
    ],
)
def test_the_checker_refuses_a_false_link(link):
    with pytest.raises(AssertionError):
        Reader(["?????", "?????", "?????", "12???", "01???"], 5).follow(link)
