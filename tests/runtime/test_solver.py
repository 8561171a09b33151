"""The solver's jobs give the same answers, and pause at the same points, on MicroPython."""

import json
import random
import subprocess
import sys

from minesweeper.app.learn.course import PUZZLES
from minesweeper.engine.board import board_from_layout
from minesweeper.solver import no_guess_layout, puzzle
from minesweeper.solver.pages import move_pages
from tests.unit.solver.support import (
    ORACLE,
    careless_game,
    game_after,
    mistyped,
    small_position,
)
from tools.paths import ROOT

SCRIPT = """
import json
from minesweeper.solver import jobs

def steps():
    for line in open(FOLDER + "/jobs.jsonl"):
        job, trace = jobs.start(*json.loads(line)), []
        try:
            while True:
                trace.append(next(job))
                if not len(trace) % 10:
                    yield
        except StopIteration as stop:
            trace.append(stop.value)
        except ValueError as error:
            trace.append([error.key, error.details])
        print(json.dumps(trace))
        yield
"""


def sample_jobs():
    for case in ORACLE[::4] + ORACLE[-2:]:
        position = {"view": case["view"], "mines": case["mines"]}
        yield "probabilities", position
        yield "hint", {**position, "flags": case["mined"][::2] + case["safe"][3:4], "near": 40}
        yield "verdict", {**position, "cells": [("".join(case["view"])).index("?")]}
    for seed in range(30):
        _, view, mines = small_position(seed)
        yield "hint", {"view": view, "mines": mines + seed % 2}
    for mines, grade in [
        (99, None),
        (170, None),
        (99, "single"),
        (99, "pair"),
        (99, "deep"),
        (99, "evil"),
    ]:
        size = {"rows": 16, "cols": 30, "mines": mines}
        yield "no-guess", {**size, "start": 93, "seed": "种子", "grade": grade}
    for pattern in PUZZLES:
        yield "puzzle", {"pattern": pattern, "seed": "题"}
        view, mines = puzzle(pattern, "a")
        yield "pose", {"view": view, "mines": mines}
        yield "answer", {"view": view, "mines": mines, "cell": "".join(view).index("?")}
    for case in ORACLE[::16]:
        cell = "".join(case["view"]).rindex("?")
        move = {"cells": [cell], "chord": False, "rule": "strict", "seed": "s"}
        for hits in (False, True):
            yield "ruling", {"view": case["view"], "mines": case["mines"], "hits": hits, **move}
    yield "daily", {"date": "2027-03-02"}
    layout = no_guess_layout(16, 16, 40, 0, "review")
    yield "par", {"layout": "/".join(no_guess_layout(9, 9, 20, 0, "par", "deep")), "start": 0}
    safe = [cell for cell, mine in enumerate(board_from_layout(layout).is_mine) if not mine]
    moves = [[cell * cell, 0, cell] for cell in safe]
    yield "review", {"record": {"layout": "/".join(layout), "moves": moves}}
    yield (
        "review",
        {"record": {"layout": "/".join(layout), "moves": []}, "pages": [*move_pages(moves)]},
    )
    for seed in range(40):
        layout, moves, start = careless_game(seed)
        yield "review", {"record": {"layout": layout, "moves": moves}, "start": start}
        before = game_after(layout, moves[:-1])
        position = {"view": before.view(), "flags": before.flagged(), "start": start}
        yield "moment", {**position, "layout": layout, "move": moves[-1]}
    for seed, case in enumerate(ORACLE[::16]):
        view = mistyped(case["view"], random.Random(seed))
        yield "probabilities", {"view": view, "mines": case["mines"], "share_outside": True}


def traces(command):
    output = subprocess.run(command, cwd=ROOT / "src", capture_output=True, text=True)
    assert output.returncode == 0, output.stderr
    lines = output.stdout.splitlines()
    return [json.loads(line, parse_float=lambda text: round(float(text), 10)) for line in lines]


def test_micropython_agrees_with_cpython(tmp_path):
    jobs = list(sample_jobs())
    data, script = tmp_path / "jobs.jsonl", tmp_path / "script.py"
    data.write_text("".join(json.dumps(job) + "\n" for job in jobs))
    script.write_text('FOLDER = "/data"' + SCRIPT)
    theirs = traces(["node", ROOT / "tools/micropython.mjs", script, data])
    ours = traces([sys.executable, "-c", f"FOLDER = {str(tmp_path)!r}{SCRIPT}list(steps())"])
    assert len(ours) == len(theirs) == len(jobs)
    for job, our, their in zip(jobs, ours, theirs):
        assert our == their, job
