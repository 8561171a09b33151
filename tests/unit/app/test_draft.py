from urllib.parse import parse_qsl

import pytest

from minesweeper.app.draft import Draft, differences
from minesweeper.app.positions import from_parameters
from minesweeper.engine.errors import InputError
from minesweeper.engine.game import FLAG, Game
from minesweeper.engine.grid import Grid
from minesweeper.engine.moves import OPEN, SET_FLAG
from tests.unit.solver.support import game_after


def test_a_lost_game_gives_only_what_was_seen():
    game = game_after("*../..*", [(0, OPEN, 3), (0, SET_FLAG, 2), (0, OPEN, 0)])
    assert Draft(game).query(True) == "?position=HHF/1HH&mines=2&puzzle=1"


def test_typing_a_size_loses_no_cell_and_is_one_step_to_undo():
    draft = Draft(Game(Grid(3, 3), 2))
    before = draft.game()
    draft.set_cell(8, 1)
    assert differences(before, draft.game()) == [8]
    for text in ("1", "12"):
        draft.type_in("cols", text)
    with pytest.raises(InputError):
        draft.type_in("mines", "36")
    assert draft.game().view()[2] == "??1?????????"
    draft.clear()
    views = []
    while draft.can_undo:
        draft.undo()
        views.append(draft.game().view()[2])
    assert views == ["??1?????????", "??1", "???"]


@pytest.mark.parametrize("size", [(1, 2), (3, 1), (2, 2), (9, 9)])
@pytest.mark.parametrize("states", [[], [1], [FLAG, 1]])
def test_a_link_opens_the_same_position(size, states):
    draft = Draft(Game(Grid(*size), 1))
    for cell, state in enumerate(states):
        draft.set_cell(cell, state)
    opened, game = from_parameters(dict(parse_qsl(draft.query(False)[1:]))), draft.game()
    assert (opened.view(), opened.cells, opened.mine_count) == (game.view(), game.cells, 1)
