"""From a view to a position."""

from struct import unpack

from ...engine.errors import InputError
from ...engine.grid import grid_of
from .budget import Budget, batches
from .bytemask import Lanes, find_all
from .cell_states import states_of
from .position import MINE, UNKNOWN, NoLayoutError, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NotRequired, TypedDict

    from ...engine.slices import Task

    class Seen(TypedDict):
        """All that the solver may know of a game."""

        view: list[str]
        mines: int
        start: NotRequired[int | None]  # the cell that the game marks as a safe start


def read_view(view: list[str], mines: int, work: Budget, head_start: bool) -> "Task[Position]":
    """With a `head_start`, the cells of numbers that need all their room are marked as mines.

    That is most of what there is to prove, and is much faster done for the whole board at once.
    """
    grid = grid_of(view)
    position, lanes = Position(grid, mines), Lanes(grid)
    states = lanes.pack((yield from _states(position, "".join(view), work)))
    covered = lanes.equal(states, lanes.ones * UNKNOWN)
    mined = 0
    if head_start:
        full = lanes.equal(states, lanes.count_around(covered))
        mined = lanes.nonzero(lanes.count_around(full)) & covered
    if work.add(grid.size // 3):
        yield
    position.cells = bytearray(lanes.unpack(states + mined * (MINE - UNKNOWN)))
    position.mined = yield from find_all(lanes.unpack(mined), 1, work)
    position.mines_left -= len(position.mined)
    position.unknown = position.cells.count(bytes([UNKNOWN]))
    yield from _read_numbers(position, lanes, states - covered * UNKNOWN, covered, mined, work)
    return position


def _states(position: Position, text: str, work: Budget) -> "Task[bytes]":
    cell = len(text) - len(text.lstrip("012345678?"))
    if cell < len(text):
        row, col = divmod(cell, position.grid.cols)
        raise InputError("solver.character", character=text[cell], row=row + 1, col=col + 1)
    if work.add(len(text) // 16 * 10):
        yield
    return states_of(text)


def _read_numbers(
    position: Position, lanes: Lanes, values: int, covered: int, mined: int, work: Budget
) -> "Task[None]":
    size = position.grid.size
    found, rooms = lanes.count_around(mined), lanes.count_around(covered - mined)
    signs = lanes.ones << 7  # keeps a negative need from borrowing from the next lane
    need = position.need = list(
        unpack("%db" % size, lanes.unpack((values + signs - found) ^ signs))
    )
    room = position.room = bytearray(lanes.unpack(rooms))
    if work.add(size // 3):
        yield
    unfinished = lanes.nonzero(rooms | (values ^ found)) & (covered ^ lanes.ones)
    position.numbers = yield from find_all(lanes.unpack(unfinished), 1, work)
    for batch in batches(position.numbers, 500):
        for number in batch:
            if not 0 < need[number] < room[number]:
                if not 0 <= need[number] <= room[number]:
                    raise NoLayoutError(number)
                position.pending.append(number)
        if work.add(len(batch)):
            yield


def check_cells(view: list[str], cells: list[int]) -> None:
    size = sum([len(row) for row in view])
    for cell in cells:
        if not 0 <= cell < size:
            raise InputError("solver.cell", last=size - 1, cell=cell)


def covered_among(view: list[str], cells: list[int]) -> list[int]:
    """Each of the cells that is covered, once."""
    check_cells(view, cells)
    text = "".join(view)
    return sorted({cell for cell in cells if text[cell] == "?"})
