"""Everything stored, as one JSON file. Importing merges, so importing twice changes nothing."""

import json

from ..engine.errors import InputError
from .history import GAMES, repeat_of
from .store import ASIDE, VERSION, is_newer
from .stored import SHELVES, SLOTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any

    from .history import History
    from .ports import BackupFile, Data, Row
    from .profile import Profile
    from .slots import Shelf, Slot

MAX_BYTES = 32 * 1024 * 1024
_FORMAT = "minesweeper-backup"


async def each_page(history: "History", table: str, visit: "Callable[[list[Row]], None]") -> None:
    """Go through a table's sound rows without holding them all in memory."""
    shelf = next(shelf for shelf in SHELVES if shelf.name == table)
    last = ""
    while True:
        rows = await history.database.after(table, last, shelf.page_rows)
        if not rows:
            return
        last = rows[-1][0]
        # One damaged row must not make the whole backup unfit to import.
        visit([row for row in map(shelf.opened, rows) if row])


async def export(
    profile: "Profile", history: "History | None", emit: "Callable[[str], None]"
) -> None:
    """Hand the file's text to `emit`, piece by piece."""
    store = profile.store
    profile.journal.settle()
    profile.records.settled()
    emit('{"format": "%s", "version": %d' % (_FORMAT, VERSION))
    unreadable = store.names(ASIDE)
    for slot in SLOTS:
        unreadable += [name for name, is_ours in store.holdings(slot).items() if not is_ours]
        if slot.part:
            value = (
                list(filter(slot.is_whole, store.members(slot)))
                if slot.family
                else store.read(slot)
            )
            emit(', "%s": %s' % (slot.part, json.dumps(value)))
    emit(', "unreadable": ' + json.dumps({name: store.text(name) for name in unreadable}))
    for shelf in SHELVES:
        emit(',\n"%s": [' % shelf.name)
        if history:
            await each_page(history, shelf.name, _row_writer(emit))
        emit("]")
    emit("}\n")


def _row_writer(emit: "Callable[[str], None]") -> "Callable[[list[Row]], None]":
    gap = ""

    def write(rows: "list[Row]") -> None:
        nonlocal gap
        if rows:
            emit(gap + json.dumps(rows)[1:-1])
            gap = ",\n"

    return write


def check(backup: "BackupFile") -> "Generator[None, None, None]":
    """Check a whole backup, yielding now and then, before any of it is used.

    A part that it lacks is no fault: the backup may be older than that kind of data.
    """
    if not backup.is_json and backup.mentions_us:
        raise InputError("backup.cut")
    if backup.part("format") != _FORMAT:
        raise InputError("backup.foreign")
    if is_newer({"version": backup.part("version")}):
        raise InputError("backup.newer")
    if backup.part("version") != VERSION:
        raise InputError("backup.damaged", part="version")
    for slot in SLOTS:
        for value in _values(backup, slot):
            _require(slot.part, slot, value)
            if not slot.is_whole(value):
                raise InputError("backup.damaged", part=slot.part)
            yield
    for shelf in SHELVES:
        for row in backup.items(shelf.name):
            _require(shelf.name, shelf, row)
            yield


async def restore(profile: "Profile", history: "History | None", backup: "BackupFile") -> None:
    """Merge a checked backup. A game that ended both here and there keeps its better ending."""
    repeats: dict[str, list[str]] = {}
    for shelf in SHELVES:
        if history and shelf.better:
            for pair in await backup.rivals(shelf.name):
                ours, theirs = shelf.opened(pair[0]), shelf.opened(pair[1])
                if ours and theirs:
                    stays = shelf.better(ours, theirs) is ours
                    repeats.update(
                        repeat_of(theirs if stays else ours) if shelf.name == GAMES else {}
                    )
                    if stays:
                        backup.leave_out(ours[0])
    await merge(profile, history, backup, repeats)


async def merge(
    profile: "Profile",
    history: "History | None",
    backup: "BackupFile",
    repeats: "dict[str, list[str]] | None" = None,
) -> None:
    """The history goes first: it is the part that may not fit, and it is all or nothing."""
    if history:
        await backup.store_history()
    profile.records.settled()
    for slot in SLOTS:
        for value in [] if slot.family else _values(backup, slot):
            _merge_value(profile, slot, slot.opened(value))
    profile.records.merged(repeats or {})
    profile.settings.reload()
    for slot in SLOTS:
        for value in _values(backup, slot) if slot.family else []:
            await _add_member(profile, history, slot, slot.opened(value))
    if history:
        for save in profile.saves.all():
            ended = await history.database.get(GAMES, save["id"])
            if ended and "abandoned" not in ended:  # it was finished on the other device
                profile.saves.drop(save["id"])
        await history.trim()


def _values(backup: "BackupFile", slot: "Slot[Any]") -> "list[Any]":
    value = backup.part(slot.part) if slot.part else None
    if value is None:
        return []
    return list(backup.items(slot.part)) if slot.family else [value]


def _require(part: str, kind: "Slot[Any] | Shelf", value: object) -> None:
    if kind.version_of(value) > kind.version:
        raise InputError("backup.newer")
    if kind.opened(value) is None:
        raise InputError("backup.damaged", part=part)


def _merge_value(profile: "Profile", slot: "Slot[Any]", theirs: object) -> None:
    profile.store.update(slot, lambda ours: slot.merge(ours, theirs))


async def _add_member(
    profile: "Profile", history: "History | None", family: "Slot[Any]", value: "Data | None"
) -> None:
    """Unless that game is here already, or has ended here."""
    assert value is not None
    game_id = value["id"]
    ended = profile.records.has_ended(game_id) or (
        history is not None and await history.database.get(GAMES, game_id) is not None
    )
    if not ended and profile.store.text(family.name + game_id) is None:
        profile.store.write(family.name + game_id, value)
