"""Everything stored, as one JSON file. Importing merges, so importing twice changes nothing."""

import json

from ..engine.errors import InputError
from .daily import DAILY
from .history import GAMES, REPLAYS, is_summary, replay_of
from .records import RECORDS
from .saves import is_playable
from .settings import SETTINGS
from .shapes import conforms
from .store import ASIDE, VERSION, is_newer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from .history import History
    from .ports import BackupFile, Row
    from .profile import Profile

MAX_BYTES = 32 * 1024 * 1024
_FORMAT = "minesweeper-backup"
_PAGE_ROWS = {GAMES: 500, REPLAYS: 10}


async def each_page(history: "History", table: str, visit: "Callable[[list[Row]], None]") -> None:
    """Go through a whole table without holding it in memory."""
    last = ""
    while True:
        rows = await history.database.after(table, last, _PAGE_ROWS[table])
        if not rows:
            return
        visit(rows)
        last = rows[-1][0]


async def export(
    profile: "Profile", history: "History | None", emit: "Callable[[str], None]"
) -> None:
    """Hand the file's text to `emit`, piece by piece."""
    store = profile.store
    head = {
        "records": profile.records.settled(),
        "settings": store.read(SETTINGS),
        "daily": store.read(DAILY),
        "unfinished": [save for save in profile.saves.all() if is_playable(save)],
        "unreadable": {name: store.text(name) for name in store.names(ASIDE)},
    }
    emit('{"format": "%s", "version": %d, %s' % (_FORMAT, VERSION, json.dumps(head)[1:-1]))
    for table, is_sound in ((GAMES, is_summary), (REPLAYS, _is_replay)):
        emit(',\n"%s": [' % table)
        if history:
            await each_page(history, table, _row_writer(emit, is_sound))
        emit("]")
    emit("}\n")


def _row_writer(
    emit: "Callable[[str], None]", is_sound: "Callable[[Row], bool]"
) -> "Callable[[list[Row]], None]":
    gap = ""

    def write(rows: "list[Row]") -> None:
        nonlocal gap
        # One damaged row must not make the whole backup unfit to import.
        sound = [row for row in rows if is_sound(row)]
        if sound:
            emit(gap + json.dumps(sound)[1:-1])
            gap = ",\n"

    return write


def check(backup: "BackupFile") -> "Generator[None, None, None]":
    """Check a whole backup, yielding now and then, before any of it is used."""
    if not backup.is_json and backup.mentions_us:
        raise InputError("backup.cut")
    if backup.part("format") != _FORMAT:
        raise InputError("backup.foreign")
    if is_newer({"version": backup.part("version")}):
        raise InputError("backup.newer")
    _require("version", backup.part("version") == VERSION)
    for slot in (RECORDS, SETTINGS, DAILY):
        value = backup.part(slot.name)
        _require(slot.name, conforms(value, dict) and slot.is_sound(value))
    for part, is_sound in (("unfinished", is_playable), (GAMES, is_summary), (REPLAYS, _is_replay)):
        for item in backup.items(part):
            _require(part, is_sound(item))
            yield


async def merge(profile: "Profile", history: "History | None", backup: "BackupFile") -> None:
    """The history goes first: it is the part that may not fit, and it is all or nothing."""
    if history:
        await backup.store_history()
    profile.records.merge(backup.part("records"))
    profile.settings.merge(backup.part("settings"))
    profile.daily.note(backup.part("daily")["days"])
    for save in backup.items("unfinished"):
        game_id = save["id"]
        ended = profile.records.has_ended(game_id) or (
            history is not None and await history.database.get(GAMES, game_id) is not None
        )
        if not ended and not profile.saves.exists(game_id):
            profile.saves.put(save)
    if history:
        await history.trim()


def _require(part: str, is_sound: bool) -> None:
    if not is_sound:
        raise InputError("backup.damaged", part=part)


def _is_replay(row: "Row") -> bool:
    try:
        replay_of(row)
    except InputError:
        return False
    return True
