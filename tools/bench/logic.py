"""Evil boards, and moves under the rules for guesses."""

from collections.abc import Iterator
from functools import partial
from math import ceil
from statistics import median

from minesweeper.engine.board import board_from_layout
from minesweeper.engine.grid import LEVEL_NAMES, LEVELS
from minesweeper.engine.slices import finish
from minesweeper.solver import probabilities
from minesweeper.solver.generate.logic_player import DEEP, player_of

from ..player import Player
from .lab import Figure, Lab, at_most, p99, until_shown
from .memory import measuring_host, wasm_megabytes
from .tasks import page_tasks

BOARDS = 100
MOVES = 500
_STEPS = {"beginner": (2, 0), "intermediate": (3, 1), "expert": (5, 2)}  # hard, and of those late
_SHORTEST_GAME_MS = 30_000


def figures(lab: Lab) -> Iterator[Figure]:
    url = measuring_host(lab).url
    yield from _boards(lab)
    yield from _next_board(lab.settled("?level=expert&noguess=evil", url))
    for rule in ("fair", "strict"):
        yield from _moves(lab.settled("?level=expert&guesses=" + rule, url), rule)


def _boards(lab: Lab) -> Iterator[Figure]:
    run = lab.job_runner()
    for level in LEVEL_NAMES:
        rows, cols, mines = LEVELS[level]
        start, times = rows // 2 * cols + cols // 2, []
        request = {"rows": rows, "cols": cols, "mines": mines, "start": start, "grade": "evil"}
        for seed in range(BOARDS):
            try:
                found, ms = run("no-guess", request | {"seed": f"bench {seed}"})
            except ValueError:
                continue
            if _is_evil(found["layout"], start, *_STEPS[level]):
                times.append(ms / 1000)
        what, failures = f"Evil {level}, {BOARDS} boards", BOARDS - len(times)
        yield f"{what}, failures", str(failures), "none", not failures
        yield at_most(f"{what}, median", median(times), 4, "s")
        yield at_most(f"{what}, p95", sorted(times)[ceil(0.95 * len(times)) - 1], 15, "s")


def _is_evil(layout: list[str], start: int, hard: int, late: int) -> bool:
    player = player_of(board_from_layout(layout), start)
    return finish(player.advance(DEEP)) and player.hard >= hard and player.late >= late


def _next_board(player: Player) -> Iterator[Figure]:
    click = partial(player.click, *player.marked("[data-start]"))
    with page_tasks(player) as tasks:
        click()
        player.wait_for_status("playing")
        player.page.wait_for_timeout(_SHORTEST_GAME_MS)
        player.press("new-game")
        wait = until_shown(player, "mouseup", "#field[data-status=playing]", click)
    yield at_most("The next evil Expert after 30 s, release to painted", wait, 80, "ms")
    yield from _costs(player, tasks, "two evil boards")


def _moves(player: Player, rule: str) -> Iterator[Figure]:
    with page_tasks(player) as tasks:
        times = _play(player)
    what = f"A move under {rule} on Expert, {len(times)} moves"
    yield at_most(f"{what}, median", median(times), 16, "ms")
    yield at_most(f"{what}, p99", p99(times), 100, "ms")
    yield from _costs(player, tasks, f"those moves under {rule}")


def _play(player: Player) -> list[float]:
    """Safe cells where there are any, and else the riskiest guess, which most often moves mines."""
    times: list[float] = []
    player.click(93)
    while len(times) < MOVES:
        if player.status != "playing":
            player.press("new-game")
            player.click(93)
        chances = probabilities(player.view(), 99)
        doubtful = [cell for cell in chances if chances[cell] < 1]
        safe = [cell for cell in doubtful if not chances[cell]]
        for cell in safe or [max(doubtful, key=chances.__getitem__)]:
            if player.page.evaluate("cell => probe.expectOpening(cell)", cell):
                player.click(cell)
                times.append(player.page.evaluate("probe.wait"))
    return times


def _costs(player: Player, tasks: list[float], what: str) -> Iterator[Figure]:
    long = sum(ms > 50 for ms in tasks)
    figure = f"{long} (longest {max(tasks):.0f} ms)"
    yield f"Tasks over 50 ms of CPU time in {what}", figure, "none", not long
    yield at_most(f"WebAssembly memory after {what}", wasm_megabytes(player), 64, "MB")
