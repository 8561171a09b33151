"""Comparing two numbers. Nothing else follows from two that does not follow from one."""

from ..basics.position import UNKNOWN, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...engine.slices import Task
    from ..basics.budget import Budget


def pairs_with(position: Position, number: int) -> list[tuple[int, int]]:
    """The telling pairs this number is in, each with the one that gets the mines first.

    Under a false supposition, also those that cannot both be right.
    """
    cells, need, room, steps = position.cells, position.need, position.room, position.grid.steps
    unknown = UNKNOWN
    touching = [
        cell + step
        for cell in position.around(number)
        for step in steps[cell]
        if cells[cell + step] < unknown
    ]
    pairs = []
    own_need, own_room = need[number], room[number]
    for other in set(touching):
        shared = touching.count(other)
        if shared == own_room == room[other] and own_need == need[other]:
            continue
        if own_need - need[other] >= own_room - shared:
            pairs.append((number, other))
        elif need[other] - own_need >= room[other] - shared:
            pairs.append((other, number))
    return sorted(pairs)


def pair_conclusion(position: Position, high: int, low: int) -> tuple[list[int], list[int]]:
    """The safe cells and the mines of a telling pair."""
    highs, lows = position.around(high), position.around(low)
    return [cell for cell in lows if cell not in highs], [c for c in highs if c not in lows]


def mark_pairs(position: Position, paired_at: bytearray, work: "Budget") -> "Task[None]":
    """Mark all that pairs and single numbers prove, opening nothing."""
    while (yield from pair_up(position, paired_at, work, lambda: position.settle(work))):
        pass


def pair_up(
    position: Position, paired_at: bytearray, work: "Budget", follow: "Callable[[], Task[None]]"
) -> "Task[bool]":
    """Go once along the frontier, and `follow` up each pair. Say whether that proved anything.

    `paired_at` holds each number's room when it was last paired up.
    """
    room, unknown, frontier = position.room, position.unknown, position.frontier()
    if work.add(5 + len(frontier)):
        yield
    for number in [number for number in frontier if paired_at[number] != room[number]]:
        if room[number]:
            pairs = pairs_with(position, number)
            paired_at[number] = 0 if pairs else room[number]  # its other pairs are still to come
            if work.add(20 + 8 * room[number]):
                yield
            if pairs:
                position.mark(*pair_conclusion(position, *pairs[0]))
                yield from follow()
    return position.unknown < unknown
