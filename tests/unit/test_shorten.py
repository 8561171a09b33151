import ast

from tools.site.shorten import short_names, shortened

PROGRAM = """
class Game_Board:
    def __init__(self, first_cell):
        self.first_cell, self.by_string = first_cell, 2

def add_up(game_board, **sentence_blanks):
    total_so_far = 0
    def add(some_number):
        nonlocal total_so_far
        total_so_far += some_number
    add(game_board.first_cell + getattr(game_board, "by_string"))
    return total_so_far.to_bytes(1, "big"), sentence_blanks

mine_count = 3
result = add_up(Game_Board(5), mine_count=mine_count)
"""


def test_shortened_code_does_the_same_and_keeps_the_names_that_are_looked_up():
    tree = ast.parse(PROGRAM)
    text, found = ast.unparse(shortened(tree, short_names([tree], set()))), {}
    exec(text, found)
    assert found["result"] == (b"\x07", {"mine_count": 3})
    assert [name for name in ("first_cell", "total_so_far", "add_up") if name in text] == []
