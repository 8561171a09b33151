"""Moving one mine at a time, and mostly keeping the moves that bring a board nearer its plan."""

from dataclasses import dataclass
from functools import partial
from itertools import pairwise, takewhile
from math import log
from random import Random
from time import process_time

from minesweeper.engine.board import Board, minable_cells
from minesweeper.engine.grid import Grid
from minesweeper.engine.metrics import count_bbbv
from minesweeper.engine.moves import OPEN
from minesweeper.engine.record import Record
from minesweeper.engine.slices import finish
from minesweeper.solver.basics.position import UNKNOWN
from minesweeper.solver.generate.logic_player import Player, player_of
from minesweeper.solver.generate.par import seconds_for

from .plan import Plan
from .playing import Stop, is_behind, play_on
from .proofs import effort_at

_STEPS = ("hard", "counting")
_FLAW = 1.4  # of a step; more than it is worth, so that nothing is built on it
_WARMTH = 0.22  # a move that adds this much fault is kept about one time in three
_PATIENCE = 4000  # moves without a new best, before starting afresh
_WIDEST_OPENING = 0.45  # of the safe cells


@dataclass(frozen=True)
class Draft:
    board: Board
    stops: list[Stop]
    end: Player
    fault: float


def find(plan: Plan, seed: str, seconds: float) -> Board | None:
    """None if that much CPU time is not enough."""
    deadline = process_time() + seconds
    random, grid = Random(seed), Grid(plan.rows, plan.cols)
    minable = minable_cells(grid, plan.mines, plan.start)
    while True:
        draft = _played(plan, Board(grid, random.sample(minable, plan.mines)), [])
        best = fault = draft.fault + _strain(plan, draft)
        waited = 0
        while waited < _PATIENCE:
            if not fault:
                return draft.board
            if process_time() > deadline:
                return None
            moved = _moved(plan, draft, minable, random)
            allowed = fault - _WARMTH * log(1 - random.random())
            # Proofs are slow to find, so they are sought only for a move that may be kept.
            if (
                moved.fault <= allowed
                and (all_told := moved.fault + _strain(plan, moved)) <= allowed
            ):
                draft, fault = moved, all_told
            best, waited = (fault, 0) if fault < best else (best, waited + 1)


def _moved(plan: Plan, draft: Draft, minable: list[int], random: Random) -> Draft:
    """Mostly, a move that leaves the steps so far alone, and bears on what follows them."""
    board, stops = draft.board, draft.stops
    steps = [at + 1 for at, stop in enumerate(stops) if stop.kind in _STEPS and plan.is_packed]
    undone = int(random.expovariate(0.4 if draft.end.cleared else 1.2))
    fixed = steps[-1 - undone] if undone < len(steps) else 0
    free = minable
    if fixed:
        free = [cell for cell in minable if stops[fixed - 1].after.position.cells[cell] == UNKNOWN]
    end = draft.end.position
    met = [cell for cell in free if end.cells[cell] != UNKNOWN or end.numbers_around(cell)]
    if not plan.is_packed:
        met = [cell for cell in met if end.cells[cell] == UNKNOWN]
    for _ in range(40 if free else 0):
        one = random.choice(met if met and random.random() < 0.8 else free)
        other = random.choice(board.grid.around(one) if random.random() < 0.5 else free)
        if board.is_mine[one] == board.is_mine[other] or other not in free:
            continue
        kept = list(takewhile(partial(_is_unseen, one, other), stops))
        if len(kept) >= fixed:
            return _played(plan, Board(board.grid, list(set(board.mines) ^ {one, other})), kept)
    return draft


def _is_unseen(one: int, other: int, stop: Stop) -> bool:
    """Whether swapping these cells changes nothing up to this stop."""
    seen = stop.before.position
    is_unknown = seen.cells[one] == seen.cells[other] == UNKNOWN
    return is_unknown and seen.numbers_around(one) == seen.numbers_around(other)


def _played(plan: Plan, board: Board, kept: list[Stop]) -> Draft:
    player = kept[-1].after.copy() if kept else player_of(board, plan.start)
    player.values = board.numbers
    stops = kept + play_on(player, plan)
    fault = _unmet(plan, stops, player) + _dullness(plan, board, stops, player)
    if player.share_done == 1:
        pair_stops = sum(stop.kind.startswith("pair") for stop in stops)
        par = seconds_for(finish(count_bbbv(board)), pair_stops, player)
        fault += min(0.5, 0.05 * max(0, plan.least_par - par))
    return Draft(board, stops, player, fault)


def _strain(plan: Plan, draft: Draft) -> float:
    """For steps whose proofs are too long to enjoy."""
    steps = [stop for stop in draft.stops if stop.kind in _STEPS]
    return _FLAW * sum(effort_at(step.before.position) > plan.effort for step in steps)


def _unmet(plan: Plan, stops: list[Stop], end: Player) -> float:
    """About 1 for each step too many or too few."""
    fault: float = abs(end.hard - plan.hard) + abs(end.counting - plan.counting)
    if plan.pairs is not None:
        fault += abs(sum(stop.kind == "pair" for stop in stops) - plan.pairs) / 2
    wanted = plan.hard + plan.counting
    for at, share in enumerate(stop.before.share_done for stop in stops if stop.kind in _STEPS):
        earliest = max((at + 1) / (wanted + 1) - 0.25, 0.5 * (at >= wanted - plan.late))
        if share <= earliest:
            fault += _FLAW + earliest - share
    if plan.first_pairs:
        fault += sum(not stop.patterns <= {"1-1", "1-2"} for stop in stops)
    if plan.shows:
        fault += 1.5 * all(stop.patterns != {plan.shows} for stop in stops)
    # Safe cells that are walled in take the total to find, however easily.
    if plan.is_packed and end.hard < plan.hard:
        fault += 1.5 + 0.3 * (end.cleared or is_behind(end, plan))  # being stuck is half a step
    elif end.share_done < 1:
        fault += 0.5 + (1 - end.share_done) * (2 + (plan.pairs or 0))
    return fault


def _dullness(plan: Plan, board: Board, stops: list[Stop], end: Player) -> float:
    """For a long stretch without a stop, and for a board that opens by itself."""
    safe = board.grid.size - plan.mines
    opening = Record(board, [(0, OPEN, plan.start)]).replay().safe_opened
    fault = 3 * max(0, opening / safe - _WIDEST_OPENING - 1 / plan.mines)
    kinds = _STEPS if plan.is_packed else ("pair", *_STEPS)
    marks = [stop.before.share_done for stop in stops if stop.kind in kinds]
    wanted = plan.pairs if plan.pairs is not None else max(4, plan.hard + plan.counting)
    if wanted:
        longest = min(0.45, 0.08 + 1.8 / wanted)
        gaps = [b - a - longest for a, b in pairwise([0, *marks, end.share_done])]
        fault += 3 * sum(gap for gap in gaps if gap > 0)
        fault += _FLAW * sum(gap > 0 and plan.is_packed for gap in gaps[:-1])
    return fault
