"""Keeps the database up to date: files the games that have ended, and tries again until it can."""

from ...engine.errors import InputError
from ...engine.replaying import reading_record
from ..runtime.signal import Signal
from .history import GAMES, MINE, REPLAYS, VALUES, new_game, replay_row, row_of
from .migration import Migration, old_names
from .records import ALL, PLAYED, RECORDS, WON, count, counts_of
from .schema import LASTING, SLOTS, readable
from .transaction import IMPORTING, WRITING, Transaction

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Any

    from ...engine.record import Record
    from ...formats.replay import Replay
    from ..runtime.lifetime import Lifetime
    from ..runtime.ports import Database, InSlices, Sleep
    from .history import Game
    from .journal import Entry
    from .profile import Profile

    # Takes a game's id, its record, and whether it was won.
    Measure = Callable[[str, Callable[[], Record], bool], Awaitable[dict[str, float]]]

_RETRY_MS = 3000
_SPREADING_MS = 200  # by then, every tab has seen a change to localStorage


class Archive:
    def __init__(
        self,
        profile: "Profile",
        database: "Database",
        lifetime: "Lifetime",
        measure: "Measure",
        sleep: "Sleep",
        in_slices: "InSlices",
        own_replay: "Callable[[str, Record], Replay]",
    ) -> None:
        self.profile, self.database, self.in_slices = profile, database, in_slices
        self._store, self._measure, self._sleep = profile.store, measure, sleep
        self._own_replay = own_replay
        self._filing, self._retrying = lifetime.inner(), lifetime.inner()
        self.migration = Migration(self._store, database, in_slices)
        self._is_behind = self._has_begun = False
        self.trouble = ""  # the words for why something cannot be kept, for as long as that is so
        self.settled: Signal[[]] = Signal()  # after each try
        self.repaired: Signal[[]] = Signal()  # the database knew more than the records showed
        self.erasing: Signal[[]] = Signal()  # an import in this tab must stop

    def transaction(self) -> Transaction:
        return Transaction(self._store, self.database)

    def catch_up(self) -> None:
        self._is_behind = True
        if not self._filing.busy:
            self._filing.start(self._catch_up())

    async def settle(self) -> bool:
        """Bring all that is stored into agreement. Return whether the database opens."""
        self._store.flush()
        opens = not await _failure(self.database.get(VALUES, "counter"))
        trouble = "" if opens else "storage.closed"
        if opens:
            with await self.database.lock(WRITING):
                for step in (self.migration.run, self._reconcile, self._file_all):
                    failure = await _failure(step())
                    trouble = trouble or failure
        if self._store.available:  # else the player has been told that nothing is kept
            self.trouble = trouble or ("" if self._store.is_saved() else "storage.unsaved")
        if self.trouble:
            self._retrying.restart(self._retry())
        self.settled.emit()
        return opens

    def publish(self) -> None:
        """Under the lock, and only once any counts that were found in the totals are taken in."""
        records = self.profile.records
        if self._has_begun:
            records.publish(counts_of(records.read(), ALL))

    async def keep_note(self, game: "Game", note: object, study: "Any" = None) -> None:
        """With what the steps of `study` store, unless that ending of the game has gone."""
        with await self.database.lock(WRITING):
            (stored,) = await self.database.games([game["id"]])
            if stored and stored["date"] == game["date"]:
                transaction = self.transaction()
                if study:
                    await self.in_slices(study)
                    await transaction.reconcile(LASTING)
                transaction.batch.put(GAMES, row_of(dict(stored, note=note)))
                await transaction.commit()

    async def erase(self, begun: "Callable[[], object]" = lambda: None) -> None:
        """It waits for any import or restore in another tab, and then is `begun`."""
        self.erasing.emit()
        with await self.database.lock(IMPORTING), await self.database.lock(WRITING):
            begun()
            await self.database.announce_erasing()
            # What cannot be read stays: it may be another project's.
            ours = [name for slot in SLOTS for name in readable(self._store, slot)]
            self._store.forget()
            for name in ours + old_names(self._store):
                self._store.remove(name)
            self.profile.settings.reload()
            batch = self.database.batch()
            for table in (GAMES, REPLAYS, VALUES):
                batch.clear(table)
            failure = await _failure(self.migration.discard()) or await _failure(batch.commit())
            if failure and self._store.available:
                raise InputError("storage.history")
            await self._sleep(_SPREADING_MS)  # or the next tab to write could bring some back
        self.catch_up()

    async def _catch_up(self) -> None:
        while self._is_behind:
            self._is_behind = False
            await self.settle()

    async def _retry(self) -> None:
        await self._sleep(_RETRY_MS)
        self.catch_up()

    async def _reconcile(self) -> None:
        transaction, records = self.transaction(), self.profile.records
        before = self._store.text(RECORDS.name)
        await transaction.reconcile(LASTING)
        if self._store.text(RECORDS.name) != before:
            self.repaired.emit()
        # Later in a visit, a surplus could only be another tab's write, seen too early or too late.
        played, won = (0, 0) if self._has_begun else records.surplus(records.read())
        if played or won:
            counts = (await transaction.value(RECORDS))["counts"]
            own = counts.setdefault(await transaction.counter(self.profile.entropy()), {})
            total = own.setdefault(ALL, [0, 0, 0])
            total[PLAYED] += played
            total[WON] = min(total[PLAYED], total[WON] + won)
        await transaction.commit()
        self._has_begun = True
        self.publish()

    async def _file_all(self) -> None:
        journal = self.profile.journal
        for game_id in journal.ids():
            entry = journal.entry(game_id)
            try:
                if entry:
                    await self._file(entry)
                    journal.remove(game_id)
                    self.publish()
            except InputError as error:
                if error.key == "storage.history":
                    raise
                self._store.warn_once("storage.damaged")

    async def _file(self, entry: "Entry") -> None:
        """The game's row and its count are stored together, so filing it again changes nothing."""
        record = await self.in_slices(reading_record(entry))
        measured = await self._measure(entry["id"], lambda: record, entry["result"] == "won")
        # Only now: a page that was left during that slow work gave up the lock.
        transaction = self.transaction()
        if not await transaction.has_ending(entry["id"], entry["date"]):
            game = new_game(_head(entry), record, measured)
            if entry["result"] != "abandoned":
                track = self._own_replay(entry["id"], record).track
                game["replay"], game["unreviewed"] = replay_row(record, track), entry["date"]
            records = await transaction.value(RECORDS)
            if not entry["counted"] and entry["id"] not in records["recent"]:
                game["counter"] = await transaction.counter(self.profile.entropy())
                count(records, entry, game["counter"])
            await transaction.add([game])
        self.profile.daily.note(entry["days"])
        self.profile.saves.drop(entry["id"])
        await transaction.commit()


def _head(entry: "Any") -> "Game":
    head = {name: entry[name] for name in ("id", "category", "date", "result", "ranked", "ms")}
    return dict(head, source=MINE)


async def _failure(work: "Awaitable[object]") -> str:
    try:
        await work
    except InputError as error:
        return "storage.waiting" if error.key == "storage.history" else error.key
    return ""
