"""How soon a puzzle appears."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from minesweeper.app.learn.course import PUZZLES
from tools.player import Player

from .lab import Figure, Lab, at_most, until_shown

_ROUNDS = 5
_RUSH_SCORE = 26  # which takes in every kind
_READING_MS = 700  # far less than anyone takes over a puzzle


def figures(lab: Lab) -> Iterator[Figure]:
    player = lab.settled()
    opening = until_shown(player, "click", "#task[data-pattern]", partial(player.press, "puzzles"))
    yield at_most("The first puzzle of a visit, press to painted", opening, 1000, "ms")
    firsts, nexts = [], []
    for pattern in (PUZZLES[1:] + PUZZLES[:1]) * _ROUNDS:
        asked = f'#task[data-pattern="{pattern}"]:not([data-result])'
        choose = partial(player.find("#puzzle-kind").select_option, pattern)
        firsts.append(until_shown(player, "change", asked, choose))
        player.page.wait_for_timeout(_READING_MS)
        player.click(player.safest())
        player.find("#task[data-result=right]").wait_for()
        nexts.append(until_shown(player, "click", asked, partial(player.press, "next-puzzle")))
    yield at_most(
        f"The first puzzle of a pattern, painted, slowest of {len(firsts)}",
        max(firsts),
        1000,
        "ms",
        f"median {median(firsts):.0f}",
    )
    yield at_most(
        f"The next puzzle, press to painted, median of {len(nexts)}",
        median(nexts),
        100,
        "ms",
        f"slowest {max(nexts):.0f}",
    )
    yield _rush(player)


def _rush(player: Player) -> Figure:
    player.find("#puzzle-kind").select_option("rush")
    player.find("#rush[data-score]").wait_for()
    waits = []
    for score in range(1, _RUSH_SCORE + 1):
        player.page.wait_for_timeout(_READING_MS * (1 + score // 9))
        answer = partial(player.click, player.safest())
        waits.append(until_shown(player, "mouseup", f'#rush[data-score="{score}"]', answer))
    return at_most(
        f"In a rush, a right answer to the next puzzle painted, slowest of {len(waits)}",
        max(waits),
        300,
        "ms",
        f"median {median(waits):.0f}",
    )
