"""The solver's targets, measured in the browser with CPython and ms-toollib beside them."""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from math import sqrt
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING, Any

from minesweeper.engine.game import WON
from minesweeper.engine.grid import LEVEL_NAMES
from minesweeper.engine.record import Record

from ..paths import ROOT
from .lab import Figure, Runner, p99, ratio
from .solver_play import (
    follow_hints,
    looks,
    rejection_boards,
    repaired_boards,
    run_here,
    start_of,
    views_of_game,
)

if TYPE_CHECKING:
    from minesweeper.solver.jobs import JobName

Args = dict[str, Any]

ORACLE = ROOT / "tests/data/oracle/positions.jsonl"
PEER = Path(__file__).with_name("solver_peer.py")
WIN_RATE = 0.535


def figures(run_in_browser: Runner, full: bool) -> Iterator[Figure]:
    """(what, figure, target, met). Unless `full`, the last two have smaller samples."""
    cases = [json.loads(line) for line in ORACLE.read_text().splitlines()]
    expert = [case for case in cases if "expert" in case["id"]]
    hard = [case for case in cases if "hard" in case["id"]]
    yield from _probabilities(run_in_browser, expert, hard)
    yield _chances_in_play(run_in_browser)
    yield from _explanations(run_in_browser, expert)
    yield from _generation(run_in_browser)
    yield _review(run_in_browser)
    yield from _natural_looks(full)
    yield _win_rate(10_000 if full else 500, full)


def _on_cpython(name: "JobName", args: Args) -> tuple[Args, float]:
    began = time.perf_counter()
    result = run_here(name, args)
    return result, 1000 * (time.perf_counter() - began)


def _times(run: Runner, name: "JobName", requests: list[Args]) -> list[float]:
    """Milliseconds for each request that succeeded, after one run that loads the modules."""
    times = []
    for at, args in enumerate(requests[:1] + requests):
        try:
            _, ms = run(name, args)
        except ValueError:
            continue
        if at:
            times.append(ms)
    return times


def _peer_times(name: str, requests: list[Args]) -> list[float]:
    """In a process of its own, as native code that hangs or aborts cannot be caught."""
    try:
        done = subprocess.run(
            [sys.executable, "-P", PEER, name],
            input=json.dumps(requests),
            capture_output=True,
            text=True,
            timeout=120,
            check=True,
        )
    except subprocess.SubprocessError:
        return []
    times: list[float] = json.loads(done.stdout.splitlines()[-1])
    return times


def _timing(
    what: str, statistic: Callable[[list[float]], float], most: float | None, *runs: list[float]
) -> Figure:
    """`runs` are from the browser, CPython and, if it does the job, ms-toollib."""
    ours, *others = [f"{statistic(times):.1f} ms" if times else "failed" for times in runs]
    beside = ", ".join(f"{name} {ms}" for name, ms in zip(("CPython", "ms-toollib"), others))
    if most is None:
        return what, f"{ours} ({beside})", "under ms-toollib", None
    met = bool(runs[0]) and statistic(runs[0]) <= most
    return what, f"{ours} ({beside})", f"at most {most:.0f} ms", met


def _position(case: Args) -> Args:
    return {"view": case["view"], "mines": case["mines"]}


def _probabilities(browser: Runner, expert: list[Args], hard: list[Args]) -> Iterator[Figure]:
    def measure(cases: list[Args]) -> list[list[float]]:
        requests = [_position(case) for case in cases]
        ours = [_times(run, "probabilities", requests) for run in (browser, _on_cpython)]
        return [*ours, _peer_times("probabilities", requests)]

    yield _timing(
        f"Probabilities, {len(expert)} Expert positions, median", median, 8, *measure(expert)
    )
    runs = measure(hard)
    statistics: dict[str, Callable[[list[float]], float]] = {"median": median, "maximum": max}
    for name, statistic in statistics.items():
        peer = statistic(runs[2]) if runs[2] else None
        yield _timing(f"Probabilities, {len(hard)} hard positions, {name}", statistic, peer, *runs)


def _chances_in_play(browser: Runner) -> Figure:
    """The two take turns a game at a time, so that both meet the machine in the same state."""
    ours, theirs = [], []
    for seed in range(12):
        views = views_of_game(f"running {seed}")
        requests = [{"view": view, "mines": 99, "share_outside": True} for view in views]
        ours += _times(browser, "probabilities", requests)[1:]
        theirs += _peer_times("probabilities", requests)[1:]
    what = f"Chances after a move on Expert, median of {len(ours)}, to ms-toollib"
    if len(theirs) != len(ours):
        return what, "failed", "at most 2×", False
    return ratio(what, median(ours), median(theirs), 2)


def _explanations(browser: Runner, expert: list[Args]) -> Iterator[Figure]:
    hints: list[Args] = [{**_position(case), "flags": [], "near": None} for case in expert]
    verdicts = [
        {**_position(case), "flags": [], "cells": [cell], "chord": None, "wrong_flags": []}
        for case in expert
        for cell in case["mined"][:1] + _doubtful(case)[:1]
    ]
    jobs: dict[JobName, list[Args]] = {"hint": hints, "verdict": verdicts}
    for name, requests in jobs.items():
        runs = [_times(run, name, requests) for run in (browser, _on_cpython)]
        what = f"A {name}, {len(requests)} Expert positions"
        yield _timing(f"{what}, median", median, 100, *runs)
        yield _timing(f"{what}, maximum", max, 100, *runs)


def _doubtful(case: Args) -> list[int]:
    chances = case["probability"]
    return [int(cell) for cell in chances if cell != "other" and 0 < chances[cell] < 1]


def _boards(rows: int, cols: int, mines: int, count: int) -> list[Args]:
    size = {"rows": rows, "cols": cols, "mines": mines, "start": start_of(cols), "grade": None}
    return [{**size, "seed": f"bench {seed}"} for seed in range(count)]


def _generation(browser: Runner) -> Iterator[Figure]:
    usual = 0.0
    for mines, most, count in ((99, 80, 1000), (130, 300, 200), (170, 3000, 100)):
        requests = _boards(16, 30, mines, count)
        runs = [_times(run, "no-guess", requests) for run in (browser, _on_cpython)]
        runs.append(_peer_times("no-guess", requests[:100]))
        what = f"No-guess Expert, {mines} mines, {len(requests)} boards"
        yield _timing(f"{what}, median", median, most, *runs)
        if mines == 99:
            usual = median(runs[0])
            failures = len(requests) - len(runs[0])
            yield _timing(f"{what}, p99", p99, 300, *runs)
            yield f"{what}, failures", str(failures), "none", not failures
    requests = _boards(48, 100, 990, 100)
    growth = median(_times(browser, "no-guess", requests)) / usual
    what = f"No-guess at ten times Expert's cells, {len(requests)} boards, median"
    yield what, f"{growth:.1f}× Expert", "at most 12×", growth <= 12


def _review(browser: Runner) -> Figure:
    games = (follow_hints(f"review {seed}") for seed in range(100))
    won = next(game for game in games if game.status == WON)
    assert won.board
    requests = [{"record": Record(won.board, won.moves).to_data()}]
    runs = [_times(run, "review", requests) for run in (browser, _on_cpython)]
    return _timing(f"Review of an Expert win, {len(won.moves)} moves", max, 1000, *runs)


def _natural_looks(full: bool) -> Iterator[Figure]:
    for level, count in zip(LEVEL_NAMES, (10000, 5000, 2000) if full else (3000, 1000, 400)):
        plain, ours = looks(rejection_boards(level, count)), looks(repaired_boards(level, count))
        for name, expected, found in zip(("mean 3BV", "share of mines on the border"), plain, ours):
            gap = found / expected - 1
            what = f"No-guess {level}, {count} boards, {name}"
            figure = f"{found:.4g} against {expected:.4g} ({gap:+.1%})"
            yield what, figure, "within 5% of rejection sampling", abs(gap) <= 0.05


def _win_rate(games: int, decisive: bool) -> Figure:
    rate = sum(follow_hints(str(seed)).status == WON for seed in range(games)) / games
    error = sqrt(rate * (1 - rate) / games)
    # A small sample decides nothing unless it is two standard errors clear of the target.
    met = rate >= WIN_RATE if decisive or abs(rate - WIN_RATE) > 2 * error else None
    what = f"Following hints, {games} Expert games won (CPython)"
    return what, f"{rate:.1%} ± {error:.1%}", f"at least {WIN_RATE:.1%}", met
