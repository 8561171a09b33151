import random
from itertools import combinations

import pytest

from minesweeper.app.runtime.i18n import Words
from minesweeper.engine.errors import InputError
from minesweeper.solver import probabilities
from tests.unit.plain_style import plain_style
from tests.unit.solver import checker
from tests.unit.solver.support import ORACLE, locale, mistyped, small_position


def refusal(view, mines):
    with pytest.raises(InputError) as caught:
        probabilities(view, mines)
    return caught.value


def message(error, language="en"):
    """As the page words it."""
    words = Words(plain_style)
    words.table = locale(language)
    return words.sentence([error.key, error.details])


def test_the_numbers_blamed_cannot_all_hold_and_no_fewer_will_do():
    sizes = set()
    for seed in range(900):
        _, view, mines = small_position(seed)
        view = mistyped(view, random.Random(seed))
        rules = checker.rules_of(view)
        if checker.satisfiable(rules):
            continue
        error = refusal(view, mines + seed % 3 * 20)
        blamed = error.details["marks"]["cells"]
        assert not checker.satisfiable(checker.rules_of(view, blamed))
        assert all(checker.satisfiable(some) for some in combinations(rules, len(blamed) - 1))
        assert message(error).count("row") == len(blamed) == message(error, "zh").count("行")
        sizes.add(len(blamed))
    assert sizes >= {1, 2, 3, 4}


def test_on_a_large_board_the_numbers_blamed_have_none_to_spare():
    refused = 0
    for seed, case in enumerate([case for case in ORACLE if "expert" in case["id"]][:25]):
        view = mistyped(case["view"], random.Random(seed))
        try:
            probabilities(view, case["mines"])
        except InputError as error:
            rules = checker.rules_of(view, error.details.get("marks", {"cells": []})["cells"])
            if rules:
                refused += 1
                assert not checker.satisfiable(rules)
                assert all(map(checker.satisfiable, combinations(rules, len(rules) - 1)))
    assert refused > 3


def test_a_wrong_total_gets_the_range_that_fits():
    for seed in range(60):
        _, view, _ = small_position(seed)
        totals = range(len(checker.cells_of(view, "?")) + 2)
        fitting = [total for total in totals if checker.fitting_layouts(view, total)]
        for total in set(totals) - set(fitting):
            error = refusal(view, total)
            assert (error.details["fewest"], error.details["most"]) == (fitting[0], fitting[-1])
            assert ("too few" in message(error)) == (total < fitting[0])
            assert ("too many" in message(error)) == (total > fitting[-1])


@pytest.mark.parametrize(
    ("view", "mines", "ending"),
    [
        (["1?", "??"], 2, "That is too many: it takes exactly 1."),
        (["1???"], 0, "That is too few: it takes from 1 to 3."),
        (["?1?1?", "?????"], 9, "That is too many: it takes from 1 to 2."),
    ],
)
def test_a_wrong_total_in_words(view, mines, ending):
    assert message(refusal(view, mines)).endswith(ending)
