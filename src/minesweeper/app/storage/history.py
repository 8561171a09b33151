"""A game in the history, the player's own or imported: one row, and its replay another."""

from ...engine.board import board_from_layout
from ...engine.errors import InputError
from ...engine.metrics import add_basic_rates
from ...engine.record import Record, checked_pages, start_from_data, terms_in
from ...engine.replaying import MOVES_PER_SLICE
from ...engine.speed import rates
from ...engine.triples import Triples
from ...formats.names import MAX_NAME
from ...formats.replay import Replay
from ..slots.validate import conforms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any, NotRequired, TypedDict

    from ...engine.slices import Progress
    from ..runtime.ports import Data

    # docs/maintainers/storage.md lists the fields. `replay` and `kept` are never in a stored row.
    Game = dict[str, Any]

    class ReviewNote(TypedDict):
        """What is kept of a game's review."""

        loss: str | None  # the verdict on the losing move, or `unknown`
        counts: list[int]  # judged moves, mistakes, guesses, and moves too hard to judge
        easy_steps: NotRequired[bool]  # whether the game took them for the player
        # For each: moves, mistakes, timed moves, and their pace in ms.
        patterns: dict[str, tuple[int, int, int, int]]


GAMES, REPLAYS, VALUES = "games", "replays", "values"
MINE, IMPORTED = "mine", "imported"
RESULTS = ("won", "lost", "abandoned")  # the better first

COUNTS = ("bbbv", "bbbv_solved", "left", "right", "chord", "flags")
LATER_COUNTS = ("effective", "zini", "openings", "islands")  # the oldest games lack these
_NUMBERS = ("date", "rows", "cols", "mines", "ms") + COUNTS
_LAST_DATE = 8_640_000_000_000_000  # JavaScript has none later
NOTE_SHAPE = {"loss": {str, None}, "counts": (int,) * 4, "patterns": {str: (int,) * 4}}
_OPTIONAL = {
    "path": {int, float},
    "player": str,
    "legacy_name": str,
    "excluded": {"unfair", "helped"},
    "note": NOTE_SHAPE,
    "counter": str,
    "unreviewed": int,
    "replay": {"layout": str, "moves": str, "track": str},
}


def is_game(game: "Any") -> bool:
    # Backups hold tens of thousands, so the fields that all have avoid the general check.
    if type(game) is not dict:
        return False
    numbers = [game.get(name, "") for name in _NUMBERS] + [
        game.get(name, 0) for name in LATER_COUNTS
    ]
    return (
        [type(game.get(name)) for name in ("id", "category", "ranked")] == [str, str, bool]
        and game.get("source") == (IMPORTED if "player" in game else MINE)
        and game.get("result") in RESULTS
        and {type(number) for number in numbers} == {int}
        and 0 <= min(numbers) <= max(numbers) < _LAST_DATE
        and all(conforms(game[name], _OPTIONAL[name]) for name in _OPTIONAL if name in game)
        and (game["source"] == MINE or _is_name(game["player"], game.get("legacy_name", "")))
    )


def _is_name(player: str, in_hex: str) -> bool:
    is_hex = not (len(in_hex) % 2 or in_hex.strip("0123456789abcdef"))
    return is_hex and len(player) <= MAX_NAME and len(in_hex) <= 8 * MAX_NAME


def new_game(head: "Game", record: Record, measured: "Mapping[str, float]") -> "Game":
    """`head` has the id, the source, the category, the date, the result, and whether it ranked."""
    grid = record.board.grid
    game = {"rows": grid.rows, "cols": grid.cols, "mines": len(record.board.mines), "ms": record.ms}
    counts = {
        name: measured[name] for name in COUNTS + LATER_COUNTS + ("path",) if name in measured
    }
    return dict(dict(game, **counts), **head)


def row_of(game: "Game") -> "Game":
    """With every figure that follows from its counts, for the statistics to sort by."""
    row = game.copy()
    for name in ("replay", "kept") + (("unreviewed",) if "note" in row else ()):
        row.pop(name, None)
    add_basic_rates(row, row["ms"])
    row.update(rates(row, (row["rows"], row["cols"], row["mines"])))
    return row


def replay_row(record: Record, track: "Sequence[tuple[int, int, int]]" = ()) -> "Data":
    return {
        "layout": "/".join(record.board.layout()),
        "moves": packed(record.moves),
        "track": packed(track),
        "start": record.start,
        "terms": record.terms,
    }


def packed(triples: "Sequence[tuple[int, int, int]]") -> str:
    """In hex: MicroPython's base64 is far too slow."""
    return (triples if isinstance(triples, Triples) else Triples(triples)).to_bytes().hex()


def reading_replay(row: "Data | None") -> "Progress[Replay]":
    if row is None:
        raise InputError("history.no_replay")
    board = board_from_layout(row["layout"].split("/"))
    try:
        moves, track = (Triples.from_bytes(bytes.fromhex(row[name])) for name in ("moves", "track"))
    except ValueError:
        raise InputError("error.record")
    for at, _ in enumerate(checked_pages(moves, board.grid.size, MOVES_PER_SLICE)):
        yield at * MOVES_PER_SLICE / len(moves)
    record = Record(board, moves, start_from_data(row.get("start"), board), terms_in(row))
    return Replay(record, "", track)
