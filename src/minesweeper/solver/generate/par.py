"""A board's par: the time allowed for its clicks, and for each stop to think."""

from ...engine.board import board_from_layout
from ...engine.errors import InputError
from ...engine.metrics import count_bbbv
from ..basics.position import Position, check_start
from ..prove.pairs import pair_conclusion, pairs_with
from .logic_player import SINGLE, Player, player_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ...engine.slices import Task

    class ParRequest(TypedDict):
        layout: str
        start: int

    class Par(TypedDict):
        par: int
        bbbv: int
        pair_stops: int
        hard: int
        counting: int


def par(request: "ParRequest") -> "Task[Par]":
    board, start = board_from_layout(request["layout"].split("/")), request["start"]
    check_start(board.grid, start)
    if board.is_mine[start]:
        raise InputError("solver.no_par")
    player, pair_stops = player_of(board, start), 0
    while not (yield from player.advance(SINGLE)):
        pairs = yield from telling_pairs(player)
        if pairs:
            take_pairs(player.position, pairs)
            pair_stops += 1
        elif not (yield from player.mark_deep()):
            raise InputError("solver.no_par")
    bbbv = yield from count_bbbv(board)
    return {
        "par": seconds_for(bbbv, pair_stops, player),
        "bbbv": bbbv,
        "pair_stops": pair_stops,
        "hard": player.hard,
        "counting": player.counting,
    }


def seconds_for(bbbv: int, pair_stops: int, player: Player) -> int:
    return 10 + bbbv + 3 * pair_stops + 40 * (player.hard + player.counting)


def telling_pairs(player: Player) -> "Task[list[tuple[int, int]]]":
    """All of them, provided that those found at the player's last stop were taken."""
    position, paired_at, room = player.position, player.paired_at, player.position.room
    pairs = []
    for number in position.frontier():
        if paired_at[number] != room[number]:
            paired_at[number] = room[number]
            pairs += pairs_with(position, number)
            if player.work.add(20 + 8 * room[number]):
                yield
    return pairs


def take_pairs(position: Position, pairs: list[tuple[int, int]]) -> None:
    """At once: no pair builds on what another has proved."""
    for safe, mined in [pair_conclusion(position, high, low) for high, low in pairs]:
        position.mark(safe, mined)
