"""Moves what earlier releases stored into the one database: copy, verify, and only then delete.

Copying a game again changes nothing, so the move may be cut short anywhere. It is looked for at
every start, because a tab of an earlier release makes its databases again when it ends a game.
Such a tab counts its games in the same records, so none is counted here.
"""

from ...engine.errors import InputError
from ..slots.local_store import parse_object
from ..slots.slot import Slot
from ..slots.validate import conforms
from .history import IMPORTED, MINE
from .old_formats import games_from_old
from .records import COUNTS_SHAPE, RECORDS
from .schema import LASTING, SLOTS, readable
from .transaction import Transaction

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from ..runtime.ports import Data, Database, InSlices
    from ..slots.local_store import Store
    from .history import Game

    Visit = Callable[[list[Game]], Awaitable[object]]

_ASIDE = "aside-"  # release 1.0.0 moved damaged values here, and damaged rows join them
_ROW = "row-"
# `others` was a spare copy of the counts that had come in backups.
_INSTALLATION: "Slot[Data]" = Slot(
    "installation",
    lambda value: (
        conforms(value, {"version": int, "id": str})
        and conforms(value.get("others", {}), COUNTS_SHAPE)
    ),
)


def aside_names(store: "Store") -> list[str]:
    prefixes = [slot.name for slot in SLOTS] + [_INSTALLATION.name, _ROW]
    return [
        name for name in store.names(_ASIDE) if any(name.startswith(_ASIDE + p) for p in prefixes)
    ]


def old_names(store: "Store") -> list[str]:
    """Of all the values in localStorage that today's release does not write."""
    return aside_names(store) + readable(store, _INSTALLATION)


class Migration:
    def __init__(
        self,
        store: "Store",
        database: "Database",
        in_slices: "InSlices",
    ) -> None:
        self._store, self._database, self._in_slices = store, database, in_slices
        self._is_done = False
        self._copied: dict[str, tuple[str, int]] = {}  # by source: the last id, and how many

    async def run(self) -> None:
        """Under the lock for writing. After a failure it goes on from where it was."""
        try:
            if not self._is_done:
                await self._move_values()
                await self._move_games()
                self._is_done = True
        except InputError:
            raise InputError("storage.moving")

    async def each_left(self, visit: "Visit") -> None:
        """The games that are still to move, which a backup must have too."""
        if not self._is_done and await self._database.old_count():
            await self._walk(self._copied.copy(), visit, False)

    async def discard(self) -> None:
        self._copied = {}
        await self._database.delete_old()

    async def _move_values(self) -> None:
        store, transaction = self._store, Transaction(self._store, self._database)
        moved = readable(store, _INSTALLATION)
        for name in moved:
            others = (parse_object(store.text(name) or "") or {}).get("others", {})
            spare = RECORDS.blank()
            spare["counts"] = others
            RECORDS.merge(await transaction.value(RECORDS), spare)
        for slot in LASTING:  # a value used to be the merge of all its keys
            if len(store.names(slot.name)) > 1:
                for name in readable(store, slot)[1:]:
                    beside = slot.opened(parse_object(store.text(name) or ""))
                    slot.merge(await transaction.value(slot), beside)
                    moved.append(name)
        await transaction.commit()
        for name in moved:
            store.remove(name)

    async def _move_games(self) -> None:
        while await self._database.old_count() is not None:
            await self._walk(self._copied, self._copy, True)
            copied, self._copied = sum([count for _, count in self._copied.values()]), {}
            if copied == await self._database.old_count():  # else an older tab has added one
                await self._database.delete_old()

    async def _walk(self, done: dict[str, tuple[str, int]], visit: "Visit", is_copy: bool) -> None:
        for source in (MINE, IMPORTED):
            while True:
                last, count = done.get(source, ("", 0))
                page = await self._database.old_games_after(source, last, is_copy)
                if not page:
                    break
                await visit(
                    await games_from_old(page, self._database, self._in_slices, self._aside)
                )
                done[source] = page[-1]["id"], count + len(page)

    async def _copy(self, games: "list[Game]") -> None:
        transaction = Transaction(self._store, self._database)
        await transaction.add(games)
        transaction.batch.add_old_tracks()
        await transaction.commit()
        if not await transaction.batch.verify():
            raise InputError("storage.history")

    def _aside(self, table: str, game_id: str, row: object) -> None:
        self._store.write("%s%s%s-%s" % (_ASIDE, _ROW, table, game_id), row)
        self._store.warn_once("storage.damaged")
