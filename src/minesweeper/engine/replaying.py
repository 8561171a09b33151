"""Work that goes through all of a record's moves, in slices. Each yields its progress."""

from .errors import InputError
from .game import Game
from .record import Record, checked_pages, without_moves
from .triples import Triples

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .slices import Progress, T

MOVES_PER_SLICE = 64


def part_of(task: "Progress[T]", begin: float, end: float) -> "Progress[T]":
    """Run a task as the part of a larger one that takes its progress from `begin` to `end`."""
    try:
        while True:
            yield begin + (end - begin) * (next(task) or 0)
    except StopIteration as stop:
        answer: T = stop.value
        return answer


def replaying(record: Record, count: int | None = None) -> "Progress[Game]":
    """Like `Record.replay`, but the game's own list of moves is left empty."""
    game = record.replay(0)
    total = len(range(len(record.moves))[:count])
    for made, (_, kind, cell) in zip(range(total), record.moves):
        if made % MOVES_PER_SLICE == 0:
            yield made / total
        game.play(kind, cell)
    return game


def finding_start(record: Record) -> "Progress[tuple[int, int | None]]":
    """The first move that counts, and the cell that started the clock.

    Before the clock starts, clicks count only from the flag that has stood ever since.
    """
    game = record.replay(0)
    first = 0
    for made, (_, kind, cell) in enumerate(record.moves, 1):
        if game.targets(kind, cell):
            return first, cell
        game.play(kind, cell)
        if not game.flags:
            first = made
        if made % MOVES_PER_SLICE == 0:
            yield made / len(record.moves)
    return first, None


def finding_safe_start(record: Record) -> "Progress[int | None]":
    """Like `Record.safe_start`."""
    _, cell = yield from finding_start(record)
    return None if cell is None or record.board.is_mine[cell] else cell


def reading_record(data: "Any") -> "Progress[Record]":
    """Like `record_from_data`."""
    record = without_moves(data)
    record.moves = yield from reading_moves(data.get("moves"), record.board.grid.size)
    return record


def reading_moves(data: "Any", size: int) -> "Progress[Triples]":
    """Like `moves_from_data`."""
    if not isinstance(data, list):
        raise InputError("error.record")
    moves = Triples()
    for page in checked_pages(data, size, MOVES_PER_SLICE):
        yield len(moves) / len(data)
        for move in page:
            moves.append(move)
    return moves
