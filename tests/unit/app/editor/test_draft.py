from urllib.parse import parse_qsl

import pytest

from minesweeper.app.display.changed_cells import differences
from minesweeper.app.editor.draft import Draft
from minesweeper.app.editor.last_edited import LAST_EDITED, LastEdited
from minesweeper.app.editor.positions import from_parameters
from minesweeper.engine.errors import InputError
from minesweeper.engine.game import FLAG, Game
from minesweeper.engine.grid import Grid
from minesweeper.engine.moves import OPEN, SET_FLAG
from tests.unit.app.fakes import Page, run
from tests.unit.solver.support import game_after


def test_a_lost_game_gives_only_what_was_seen():
    game = game_after("*../..*", [(0, OPEN, 3), (0, SET_FLAG, 2), (0, OPEN, 0)])
    assert Draft(game).query(True) == "?position=HHF/1HH&mines=2&puzzle=1"


def test_typing_a_size_loses_no_cell_and_is_one_step_to_undo():
    draft = Draft(Game(Grid(3, 3), 2))
    before = draft.game()
    draft.set_cell(8, 1)
    assert differences(before.cells, draft.game().cells, 3) == [8]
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


def test_the_last_edit_is_kept_even_with_too_many_mines_until_a_reset():
    page, draft = Page(), Draft(Game(Grid(3, 3), 8))
    draft.set_cell(0, FLAG)
    draft.set_cell(1, 3)
    draft.type_in("rows", "1")
    LastEdited(page.store).keep(draft.game())
    later = LastEdited(Page(page.storage).store)
    assert Draft(later.game()).query(False) == "?position=F3H&mines=8"
    run(page.archive.erase())
    assert later.game().view() == ["?" * 9] * 9


@pytest.mark.parametrize(
    "damage",
    [{"view": []}, {"view": ["??", "?"]}, {"view": ["?x?"]}, {"flags": [81]}, {"mines": 0}],
)
def test_a_damaged_drawing_is_not_opened(damage):
    assert LAST_EDITED.opened(LAST_EDITED.blank() | damage) is None
