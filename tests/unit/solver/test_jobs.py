"""What the jobs refuse."""

import pytest

from minesweeper.engine.errors import InputError
from tests.unit.solver.support import run

POSITION = {"view": ["????", "????", "12??", "01??"], "mines": 4}


@pytest.mark.parametrize("cell", [-1, 16])
def test_a_cell_off_the_board_is_named(cell):
    for name, request in [
        ("hint", {"flags": [cell]}),
        ("hint", {"target": cell}),
        ("pose", {"flags": [cell]}),
        ("answer", {"cell": cell}),
        ("verdict", {"cells": [cell]}),
        ("verdict", {"cells": [5], "chord": cell, "flags": []}),
        ("verdict", {"cells": [5], "chord": 8, "wrong_flags": [cell]}),
        ("ruling", {"cells": [cell], "hits": True, "rule": "fair", "seed": ""}),
        ("moment", {"flags": [cell], "layout": "**../*.../..*./....", "move": [0, 0, 6]}),
    ]:
        with pytest.raises(InputError) as refused:
            run(name, **POSITION, **request)
        assert (refused.value.key, refused.value.details["cell"]) == ("solver.cell", cell)


def test_a_job_that_does_not_exist_is_refused():
    with pytest.raises(InputError, match=r"solver\.job"):
        run("solve", **POSITION)
