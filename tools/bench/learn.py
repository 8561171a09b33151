"""How soon a puzzle appears."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from minesweeper.app.learn.course import PUZZLES
from minesweeper.solver import probabilities

from .lab import Figure, Lab, at_most, until_shown

_ROUNDS = 5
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
        mines = int(player.find("#field").get_attribute("data-mines") or 0)
        chances = probabilities(player.view(), mines)
        player.click(min(chances, key=chances.__getitem__))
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
