"""Positions to test on, and the solver's sentences as text."""

import json
import random
from functools import cache
from pathlib import Path

from minesweeper.engine.slices import finish
from minesweeper.solver import jobs
from tests.unit.solver import checker

ROOT = Path(__file__).parents[3]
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


@cache
def locale(language):
    return json.loads((ROOT / "web/locales" / language / "solver.json").read_text("utf-8"))


def words(sentences, language="en"):
    """Fails on a missing key or blank."""
    texts = []
    for key, blanks in sentences:
        table = locale(language)
        template = table.get(key + ".one", table[key]) if blanks.get("n") == 1 else table[key]
        values = {k: words([v], language) if isinstance(v, list) else v for k, v in blanks.items()}
        texts.append(template.format(**values))
    return " ".join(texts)
