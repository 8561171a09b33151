"""How much the hints ask of a player at a hard or counting step."""

from functools import cache
from math import inf

from minesweeper.engine.slices import finish
from minesweeper.solver.basics.position import Position
from minesweeper.solver.generate.answers import problem_of
from minesweeper.solver.prove.deduction import HARD


def effort_at(position: Position) -> float:
    return effort_of("/".join(position.view()), position.mines)


@cache
def effort_of(view: str, mines: int) -> float:
    """The numbers to look at for the easiest safe cell; infinite if a safe cell needs cases."""
    problem = finish(problem_of(view.split("/"), mines))
    local = [cell for sweep in problem.odds.sweeps for cell in sweep.safe]
    unproved, efforts = sorted(local or problem.odds.safe), []
    while unproved:
        _, chain = finish(problem.proof(unproved, [], unproved[0]))
        if chain.needs_cases:
            return inf
        efforts.append(sum(link.effort for link in chain.links if link.pattern in HARD))
        unproved = [cell for cell in unproved if cell not in chain.links[-1].safe]
    return efforts[0]
