import random

import pytest

from minesweeper.engine.board import board_from_layout, random_board
from minesweeper.engine.game import COVERED, FLAG, LOST, WON, Game
from minesweeper.engine.grid import Grid
from minesweeper.engine.moves import CHORD, OPEN, SET_FLAG, SET_QUESTION
from minesweeper.engine.record import Record, record_from_data
from minesweeper.engine.rng import Rng


def played(layout, *moves):
    return Record(board_from_layout(layout.split()), [(0, *move) for move in moves]).replay()


def picture(game):
    return " ".join(game.grid.split("".join("012345678#F?X*+-"[state] for state in game.cells)))


def near(rows, cols, cell):
    """Neighbours, worked out without the engine."""
    row, col = divmod(cell, cols)
    spots = [
        (row + down, col + right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right
    ]
    return [r * cols + c for r, c in spots if 0 <= r < rows and 0 <= c < cols]


def test_a_blank_spreads_past_flags_and_through_question_marks():
    game = played("..... ..... ....*", (SET_FLAG, 1), (SET_QUESTION, 2), (OPEN, 0))
    assert picture(game) == "0F000 00011 0001#"


def test_an_opening_comes_back_nearest_first():
    assert played(".....*.").apply((0, OPEN, 2)) == [2, 1, 3, 0, 4]


@pytest.mark.parametrize("seed", range(60))
def test_an_opening_reaches_exactly_what_plain_recursion_does(seed):
    dice = random.Random(seed)
    rows, cols = dice.randint(1, 14), dice.randint(3, 14)
    start, *others = dice.sample(range(rows * cols), rows * cols)
    board = random_board(Grid(rows, cols), 1 + rows * cols // 25, start, Rng(str(seed)))
    flags, questions = others[: len(others) // 8], others[-3:]
    marks = [(0, SET_QUESTION, n) for n in questions] + [(0, SET_FLAG, n) for n in flags]
    reached = set()

    def visit(cell):
        if cell not in reached and cell not in flags:
            reached.add(cell)
            for other in near(rows, cols, cell) if not board.numbers[cell] else []:
                visit(other)

    visit(start)
    game = Record(board, [*marks, (0, OPEN, start)]).replay()
    assert {cell for cell, state in enumerate(game.cells) if state < COVERED} == reached


def test_a_chord_needs_exactly_its_number_of_flags():
    start = ("*.. ... ..*", (OPEN, 4), (SET_FLAG, 0))
    assert picture(played(*start, (CHORD, 4))) == "F## #2# ###"
    assert played(*start, (SET_FLAG, 8), (CHORD, 4)).status == WON
    assert picture(played(*start, (SET_FLAG, 8), (SET_FLAG, 1), (CHORD, 4))) == "FF# #2# ##F"


def test_a_chord_that_opens_every_safe_cell_it_can_and_a_mine_loses():
    game = played("*. ..", (OPEN, 3), (SET_FLAG, 1), (CHORD, 3))
    assert (game.status, picture(game)) == (LOST, "X- 11")


def test_a_loss_is_final():
    game = played("*.* *..", (SET_FLAG, 2), (OPEN, 0), (OPEN, 1), (OPEN, 4), (OPEN, 5))
    assert (picture(game), len(game.moves)) == ("X#+ *##", 2)


@pytest.mark.parametrize("seed", range(60))
def test_any_game_keeps_the_rules_and_replays_from_its_record(seed):
    dice = random.Random(seed)
    rows, cols = dice.randint(1, 12), dice.randint(2, 12)
    grid, start = Grid(rows, cols), dice.randrange(rows * cols)
    count = dice.randint(1, max(1, grid.size // dice.choice([1, 5, 9]) - 1))
    board = random_board(grid, count, start, Rng(str(seed)))
    spared = [start, *near(rows, cols, start)]
    assert len(set(board.mines)) == count
    assert not set(board.mines) & set(spared if grid.size - len(spared) >= count else [start])
    game = Game(grid, count, board)
    for ms in range(80):
        cell, before = dice.randrange(grid.size) if ms else start, bytes(game.cells)
        kind = dice.choice([OPEN, CHORD, game.next_mark(cell, questions=True)]) if ms else OPEN
        changed = game.apply((ms, kind, cell))
        assert sorted(changed) == [n for n in range(grid.size) if before[n] != game.cells[n]]
        opened = [n for n in range(grid.size) if game.cells[n] < COVERED]
        for n in opened:
            assert game.cells[n] == sum(board.is_mine[other] for other in near(rows, cols, n))
        if game.status != LOST:
            assert (game.status == WON) == (len(opened) == grid.size - count)
            assert game.flags == game.cells.count(FLAG) <= count
    assert record_from_data(Record(board, game.moves).to_data()).replay().cells == game.cells


def test_mines_fall_evenly():
    hits = [0] * 25
    for seed in range(2100):
        for mine in random_board(Grid(5, 5), 5, 0, Rng(str(seed))).mines:
            hits[mine] += 1
    assert [cell for cell in range(25) if not hits[cell]] == [0, 1, 5, 6]
    assert all(430 < count < 570 for count in hits if count)
