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
from .replaying import MOVES_PER_SLICE, finding_start, part_of
from .slices import finish

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .slices import Progress, Task

    Groups = list[list[int]]

_CELLS_PER_SLICE = 256


def board_figures(board: Board) -> tuple[int, int, int]:
    """3BV, openings and islands."""
    return finish(count_board_figures(board))


def count_board_figures(board: Board) -> "Task[tuple[int, int, int]]":
    openings, islands = yield from _openings_and_islands(board)
    return _bbbv(openings, islands), len(openings), len(islands)


def figures(record: Record) -> dict[str, int | float]:
    return finish(count_figures(record))


def count_figures(record: Record) -> "Progress[dict[str, int | float]]":
    game = record.replay(0)
    clicks = yield from _play(game, record)
    openings, islands = yield from _openings_and_islands(record.board)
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
    return finish(finding_start(record))[0]


def _play(game: Game, record: Record) -> "Progress[dict[str, int]]":
    """Play the record on a fresh game, and count its clicks."""
    left = right = chord = effective = flags = 0
    flagged = bytearray(game.grid.size)
    first, _ = yield from part_of(finding_start(record), 0, 0)
    for made, (_, kind, cell) in enumerate(record.moves):
        if made % MOVES_PER_SLICE == 0:
            yield made / len(record.moves)
        # These leave no flag behind, and question marks change nothing that is counted.
        if made < first:
            continue
        changed = game.play(kind, cell)
        if kind == OPEN:
            left += 1
            effective += bool(changed) and game.status != LOST
        elif kind == CHORD:
            chord += cell != OUTSIDE
            effective += bool(changed)
        else:
            right += 1
            if changed and kind == SET_FLAG:
                flags += 1
                effective += record.board.is_mine[cell] and not flagged[cell]
                flagged[cell] = 1
    return {
        "left": left,
        "right": right,
        "chord": chord,
        "effective": effective,
        "flags": flags,
    }


def _bbbv(openings: "Groups", islands: "Groups") -> int:
    return len(openings) + sum([len(island) for island in islands])


def _bbbv_solved(cells: bytearray, openings: "Groups", islands: "Groups") -> int:
    finished = [blanks for blanks in openings if not any(cells[cell] for cell in blanks)]
    opened = [cell for island in islands for cell in island if cells[cell] < COVERED]
    return len(finished) + len(opened)


def _openings_and_islands(board: Board) -> "Task[tuple[Groups, Groups]]":
    taken = bytearray(board.is_mine)
    openings = yield from _take_groups(board, taken, stops=board.numbers)
    # All that the openings left are lone cells.
    islands = yield from _take_groups(board, taken, stops=bytearray(len(taken)))
    return openings, islands


def _take_groups(board: Board, taken: bytearray, stops: bytearray) -> "Task[Groups]":
    """The connected groups of cells neither taken nor stops. They and their rims become taken."""
    steps, groups, work = board.grid.steps, [], 0
    for first in range(len(taken)):
        if taken[first] or stops[first]:
            continue
        group = [first]
        groups.append(group)
        taken[first] = 1
        for cell in group:
            for step in steps[cell]:
                if not taken[cell + step]:
                    taken[cell + step] = 1
                    if not stops[cell + step]:
                        group.append(cell + step)
            work += 1
            if work % _CELLS_PER_SLICE == 0:
                yield
    return groups
