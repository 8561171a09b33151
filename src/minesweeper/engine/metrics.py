"""A game's figures, by the Minesweeper community's definitions.

opening    a connected group of blanks (safe cells with no mine around them)
lone cell  a safe cell that no opening uncovers
island     a connected group of lone cells
3BV        openings + lone cells: the fewest left clicks that clear the board
"""

from .board import Board
from .game import COVERED, LOST, Game
from .moves import CHORD, OPEN, OUTSIDE, SET_FLAG
from .record import Record


def board_figures(board: Board) -> tuple[int, int, int]:
    """3BV, openings and islands."""
    openings, islands = _openings_and_islands(board)
    return _bbbv(openings, islands), len(openings), len(islands)


def figures(record: Record) -> dict[str, int | float]:
    game = record.replay(0)
    clicks = _play(game, record)
    openings, islands = _openings_and_islands(record.board)
    solved = _bbbv_solved(game.cells, openings, islands)
    total = clicks["left"] + clicks["right"] + clicks["chord"]
    result: dict[str, int | float] = {
        "seconds": record.ms / 1000,
        "bbbv": _bbbv(openings, islands),
        "bbbv_solved": solved,
        "bbbv_per_second": solved * 1000 / record.ms if record.ms else 0,
        "ioe": solved / total if total else 0,
        "openings": len(openings),
        "islands": len(islands),
    }
    result.update(clicks)
    return result


def first_counted_move(record: Record) -> int:
    """Before the clock starts, clicks count only from the flag that has stood ever since."""
    game = record.replay(0)
    first = 0
    for made, move in enumerate(record.moves, 1):
        if game.targets(move[1], move[2]):
            break
        game.apply(move)
        if not game.flags:
            first = made
    return first


def _play(game: Game, record: Record) -> dict[str, int]:
    """Play the record on a fresh game, and count its clicks."""
    left = right = chord = effective = 0
    flagged = []
    # The moves skipped leave no flag behind, and question marks change nothing that is counted.
    for move in record.moves[first_counted_move(record) :]:
        _, kind, cell = move
        changed = game.apply(move)
        if kind == OPEN:
            left += 1
            effective += bool(changed) and game.status != LOST
        elif kind == CHORD:
            chord += cell != OUTSIDE
            effective += bool(changed)
        else:
            right += 1
            if changed and kind == SET_FLAG:
                flagged.append(cell)
    effective += sum([record.board.is_mine[cell] for cell in set(flagged)])
    return {
        "left": left,
        "right": right,
        "chord": chord,
        "effective": effective,
        "flags": len(flagged),
    }


def _bbbv(openings: list[list[int]], islands: list[list[int]]) -> int:
    return len(openings) + sum([len(island) for island in islands])


def _bbbv_solved(cells: bytearray, openings: list[list[int]], islands: list[list[int]]) -> int:
    finished = [blanks for blanks in openings if not any(cells[cell] for cell in blanks)]
    opened = [cell for island in islands for cell in island if cells[cell] < COVERED]
    return len(finished) + len(opened)


def _openings_and_islands(board: Board) -> tuple[list[list[int]], list[list[int]]]:
    numbers, steps = board.numbers, board.grid.steps
    taken = bytearray(board.is_mine)
    openings = []
    for cell, number in enumerate(numbers):
        if not number and not taken[cell]:
            openings.append(_take_opening(cell, taken, numbers, steps))
    # All that the openings left are lone cells.
    islands = [_take_island(cell, taken, steps) for cell in range(len(taken)) if not taken[cell]]
    return openings, islands


def _take_opening(
    first: int, taken: bytearray, numbers: bytearray, steps: list[tuple[int, ...]]
) -> list[int]:
    """The blanks joined to `first`. They and the numbers around them become taken."""
    blanks = [first]
    taken[first] = 1
    for cell in blanks:
        for step in steps[cell]:
            if not taken[cell + step]:
                taken[cell + step] = 1
                if not numbers[cell + step]:
                    blanks.append(cell + step)
    return blanks


def _take_island(first: int, taken: bytearray, steps: list[tuple[int, ...]]) -> list[int]:
    island = [first]
    taken[first] = 1
    for cell in island:
        for step in steps[cell]:
            if not taken[cell + step]:
                taken[cell + step] = 1
                island.append(cell + step)
    return island
