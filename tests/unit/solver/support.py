"""Positions to test on, and the solver's sentences as text."""

import json
import random
import re
from functools import cache

from minesweeper.app.runtime.i18n import Words
from minesweeper.engine.board import board_from_layout, random_board
from minesweeper.engine.game import Game
from minesweeper.engine.grid import Grid
from minesweeper.engine.moves import CHORD, OPEN, SET_FLAG
from minesweeper.engine.rng import Rng
from minesweeper.engine.slices import finish
from minesweeper.solver import jobs
from tests.unit.plain_style import plain_style
from tests.unit.solver import checker
from tools.paths import ROOT

ORACLE_FILE = ROOT / "tests/data/oracle/positions.jsonl"
ORACLE = [json.loads(line) for line in ORACLE_FILE.read_text().splitlines()]


def too_hard():
    """A view, and its mine count, with a component too wide to sweep and nothing easy in it."""
    view = [
        "".join("?" if row % 2 == 0 or col % 2 == 0 else "3" for col in range(31))
        for row in range(31)
    ]
    return view, 330


def run(name, **args):
    """A job's result, with both ways through JSON as in the worker."""
    return json.loads(json.dumps(finish(jobs.start(name, json.loads(json.dumps(args))))))


def small_position(seed):
    """A layout, and a view of it with few enough covered cells to try every layout."""
    draw = random.Random(seed)
    rows, cols = draw.randint(1, 5), draw.randint(3, 6)
    cells = draw.sample(range(rows * cols), rows * cols)
    covered = draw.randint(2, min(13, rows * cols))
    mines = set(cells[: draw.randint(1, max(1, covered // 2))])
    layout = ["".join(".*"[r * cols + c in mines] for c in range(cols)) for r in range(rows)]
    return layout, checker.view_of(layout, set(cells[covered:])), len(mines)


def mistyped(view, draw):
    text, width = list("".join(view)), len(view[0])
    covered = checker.cells_of(view, "?")
    numbers = [at for at in range(len(text)) if len(checker.around(view, at) & covered) > 1]
    for cell in draw.sample(numbers, min(len(numbers), draw.randint(1, 2))):
        if text[cell] != "?":
            text[cell] = str(min(8, abs(int(text[cell]) + draw.choice([-1, 1]))))
    return ["".join(text[at : at + width]) for at in range(0, len(text), width)]


def game_after(layout, moves):
    board = board_from_layout(layout.split("/"))
    game = Game(board.grid, len(board.mines), board)
    for move in moves:
        game.apply(tuple(move))
    return game


def careless_game(seed):
    """A small game with guesses, wrong flags and rash chords: (layout, moves, marked start)."""
    draw = random.Random(seed)
    grid = Grid(*draw.choice([(2, 7), (2, 8), (3, 5), (4, 4)]))
    first = draw.randrange(grid.size)
    board = random_board(grid, draw.randint(2, 4), first, Rng(str(seed)))
    game = Game(grid, len(board.mines), board)
    game.apply((0, OPEN, first))
    safe = [cell for cell in range(grid.size) if not board.is_mine[cell]]
    start = draw.choice(safe) if seed % 5 == 0 and not board.is_mine[first] else None
    while not game.over and len(game.moves) < 30:
        ms = game.moves[-1][0] + draw.randrange(900)
        covered = [cell for cell in range(grid.size) if game.can_open(cell)]
        number = draw.choice(safe)
        around = game.openable_around(number)
        missing = game.cells[number] - len(set(grid.around(number)) & set(game.flagged()))
        if 0 <= missing < len(around) and game.cells[number] < 9 and draw.random() < 0.6:
            for cell in draw.sample(around, missing):
                game.apply((ms, SET_FLAG, cell))
            game.apply((ms, CHORD, number))
        else:
            lucky = [cell for cell in covered if cell in safe and draw.random() < 0.7]
            game.apply((ms, OPEN, draw.choice(lucky or covered or safe)))
    return "/".join(board.layout()), game.moves, start


def review(layout, moves, **args):
    """The judged moves, and the result."""
    job, judged = jobs.start("review", {"record": {"layout": layout, "moves": moves}, **args}), []
    try:
        while True:
            judged += (next(job) or {"moves": []})["moves"]
    except StopIteration as stop:
        return json.loads(json.dumps([judged, stop.value]))


def moment(layout, moves, index=-1, **args):
    before = game_after(layout, moves[:index])
    position = {"view": before.view(), "flags": before.flagged()}
    return run("moment", layout=layout, move=moves[index], **position, **args)


def verdict(layout, moves, **args):
    """On the last move, asked for as the page does."""
    before, (_, kind, cell) = game_after(layout, moves[:-1]), moves[-1]
    is_mine, flags = before.board.is_mine, before.flagged()
    around = before.grid.around(cell) if kind == CHORD else []
    return run(
        "verdict",
        view=before.view(),
        mines=before.mine_count,
        flags=flags,
        cells=[target for target in before.targets(kind, cell) if is_mine[target]],
        chord=cell if kind == CHORD else None,
        wrong_flags=[near for near in around if near in flags and not is_mine[near]],
        **args,
    )


def check_wording(sentences):
    """Both languages have the sentences, and they read as they should."""
    english, chinese = words(sentences, "en"), words(sentences, "zh")
    assert english != chinese
    assert not re.search(r"\b(row|column) \d|\ba \d+(\.\d)?%|\b1 (cells|mines|moves)", english)
    assert not re.search(r"[^ -~] +[^ -~]|第 \d", chinese)


@cache
def locale(language):
    return json.loads((ROOT / "web/locales" / language / "solver.json").read_text("utf-8"))


def words(sentences, language="en"):
    """Fails on a missing key or blank."""
    say = Words(plain_style)
    say.table = locale(language)
    texts = [say.sentence(sentence) for sentence in sentences]
    return (" " if language == "en" else "").join(texts)
