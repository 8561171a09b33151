"""Seeds are public: they must give these mines on every runtime, in every release."""

import json
import subprocess
import sys

import pytest

from tools.paths import ROOT, SOURCE

SCRIPT = """
import json
from minesweeper.engine.board import random_board
from minesweeper.engine.grid import Grid
from minesweeper.engine.rng import Rng

print(json.dumps([
    random_board(Grid(9, 9), 10, 40, Rng("a雷")).mines,
    random_board(Grid(16, 30), 99, 0, Rng("")).mines[:12],
    random_board(Grid(100, 100), 6, 9999, Rng("😀 seed")).mines,
    random_board(Grid(3, 3), 7, 4, Rng("crowded")).mines,
]))
"""
# As commits a50b928 and 06d3713 gave them.
PINNED = [
    [0, 9, 18, 19, 44, 46, 61, 62, 67, 69],
    [6, 25, 33, 39, 43, 46, 48, 54, 61, 68, 71, 77],
    [6548, 7605, 8619, 8650, 9033, 9976],
    [1, 2, 3, 5, 6, 7, 8],
]
COMMANDS = {"cpython": [sys.executable], "micropython": ["node", ROOT / "tools/micropython.mjs"]}


@pytest.mark.parametrize("runtime", COMMANDS)
def test_pinned_seeds_give_the_same_mines(runtime, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(SOURCE))
    script = tmp_path / "seeds.py"
    script.write_text(SCRIPT, "utf-8")
    assert json.loads(subprocess.check_output([*COMMANDS[runtime], script])) == PINNED
