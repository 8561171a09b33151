"""What can be known from a view. Flags are opinions, and prove nothing.

number     an open cell, named by its index
need       how many of a number's mines are not proved yet
room       how many of a cell's neighbours are unknown: covered, and proved neither way
frontier   the numbers that still have room
group      unknown cells that touch exactly the same numbers
component  groups joined by the numbers they share
outside    unknown cells that touch no number
side       numbers that share no unknown cell; their cells are a region with a known count of mines
link       one deduction; a chain is the links that a conclusion rests on
settled    of a position: all that single numbers prove is marked
task       a generator that yields whenever it may be paused, and returns its answer
"""


def probabilities(view: list[str], mines: int) -> dict[int, float]:
    """The chance of a mine in every covered cell; exactly 0 or 1 only when proved."""
    from ..engine.errors import InputError
    from ..engine.slices import finish
    from .basics.budget import Budget
    from .count.odds import LIMIT, view_odds

    # No page is waiting, so this may work much longer than a job does.
    odds = finish(view_odds(view, mines, Budget(), 30 * LIMIT))
    if not odds.exact:
        raise InputError("solver.too_hard")
    return {cell: chance for cell, chance in enumerate(odds.chances) if chance >= 0}


def risk(view: list[str], mines: int, cells: list[int]) -> float:
    """The chance that at least one of the cells is a mine; exactly 0 or 1 only when proved."""
    from ..engine.errors import InputError
    from ..engine.slices import finish
    from .basics.budget import Budget
    from .basics.reading import covered_among
    from .count.odds import LIMIT, view_odds
    from .review.judge import risk_of

    work = Budget()
    odds = finish(view_odds(view, mines, work, 30 * LIMIT))
    chance = finish(risk_of(odds, covered_among(view, cells), work, 30 * LIMIT))
    if chance is None:
        raise InputError("solver.too_hard")
    return chance


def no_guess_layout(
    rows: int, cols: int, mines: int, start: int, seed: str, grade: str | None = None
) -> list[str]:
    """A layout that logic alone clears from `start`; `grade` is the hardest reasoning needed."""
    from ..engine.slices import finish
    from .generate.no_guess import no_guess

    search = no_guess(
        {"rows": rows, "cols": cols, "mines": mines, "start": start, "seed": seed, "grade": grade}
    )
    return finish(search)["layout"]


def puzzle(pattern: str, seed: str) -> tuple[list[str], int]:
    """A view and its mine total. The pattern proves a cell safe, and no easier kind does."""
    from ..engine.slices import finish
    from .generate.puzzles import find_puzzle

    found = finish(find_puzzle({"pattern": pattern, "seed": seed}))
    return found["view"], found["mines"]
