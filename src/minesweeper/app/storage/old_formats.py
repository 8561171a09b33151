"""The rows that earlier releases kept in their databases and backups, as today's games.

A row was a list that began with an id, a category, a date and a 1. A game had rows in several
tables, which come here joined: a dict of its `id`, and of its row by each table's name.
"""

from ...engine.errors import InputError
from ...engine.record import RULES
from ...engine.replaying import reading_record
from ..game.setup import Setup
from ..slots.validate import conforms
from .history import COUNTS, IMPORTED, LATER_COUNTS, MINE, NOTE_SHAPE, is_game, replay_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...engine.slices import Progress
    from ..runtime.ports import Data, Database, InSlices
    from .history import Game

    Damaged = Callable[[str, str, object], None]  # takes a table's name, a game's id and the row

_SUMMARY = ("id", "category", "date", "version", "result", "ranked", "rows", "cols", "mines", "ms")
_COLUMNS = {
    "games": _SUMMARY + COUNTS,
    "imported": _SUMMARY + COUNTS + LATER_COUNTS + ("path", "player", "legacy_name"),
}
_SIDES = ("replays", "judgements", "figures", "imported-replays", "imported-judgements")
_HEAD = (str, str, int, 1)


async def games_from_old(
    page: "list[Data]",
    database: "Database",
    in_slices: "InSlices",
    damaged: "Damaged",
) -> "list[Game]":
    """In a backup of several files, a game's summary may have come in an earlier one."""
    lone = [rows["id"] for rows in page if "games" not in rows and "imported" not in rows]
    stored = dict(zip(lone, await database.games(lone))) if lone else {}
    return await in_slices(_converting(page, stored, damaged))


def _converting(
    page: "list[Data]", stored: "dict[str, Game | None]", damaged: "Damaged"
) -> "Progress[list[Game]]":
    games = []
    for rows in page:
        yield None
        game = stored.get(rows["id"])
        for table in [table for table in _COLUMNS if table in rows]:
            game = _summary(table, rows[table])
            if game is None:
                damaged(table, rows["id"], rows)
        for table in [table for table in _SIDES if table in rows]:
            fields = yield from _side(table, rows[table])
            if fields is None:
                damaged(table, rows["id"], rows[table])
            elif game and rows[table][2] == game["date"]:  # else it is of another ending
                game.update(fields)
        games += [game] if game else []
    return games


def _summary(table: str, row: "Any") -> "Game | None":
    if type(row) is not list or len(row) != len(_COLUMNS[table]):
        return None
    game = dict(zip(_COLUMNS[table], row))
    game["source"] = MINE if table == "games" else IMPORTED
    if game.pop("version") != 1 or not is_game(game):
        return None
    if "path" in game:
        game["path"] /= 100  # it was in hundredths of a cell
    kind, _, level = game["category"].partition("/")
    if level == "custom":  # as release 1.0.0 stored Beginner 8×8
        game["category"] = kind + "/" + Setup(game["rows"], game["cols"], game["mines"]).level
    return game


def _side(table: str, row: "Any") -> "Progress[Data | None]":
    """The fields that this row adds to its game."""
    if table == "figures":
        is_sound = conforms(row, _HEAD + (int,) * len(LATER_COUNTS))
        return dict(zip(LATER_COUNTS, row[4:])) if is_sound else None
    if table == "imported-replays":
        if not conforms(row, {_HEAD + (str,) * 3, _HEAD + (str,) * 3 + (dict,)}):
            return None
        rest = row[7] if row[7:] else {"terms": [rule for rule in RULES if row[1].startswith(rule)]}
        return {"replay": dict(rest, layout=row[4], moves=row[5], track=row[6])}
    if table != "replays":
        return {"note": row[4]} if conforms(row, _HEAD + (NOTE_SHAPE,)) else None
    try:
        record = yield from reading_record(row[4] if conforms(row, _HEAD + (dict,)) else None)
    except InputError:
        return None
    return {"replay": replay_row(record)}
