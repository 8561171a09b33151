"""Reviews each finished game in the background, and keeps what it found in the history."""

from ...engine.errors import InputError
from ...engine.record import EASY_STEPS
from ...engine.replaying import reading_record
from ..storage.history import REPLAYS, reading_replay
from ..storage.journal import SECOND_ENDINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.record import Record
    from ...solver.review.report import Review
    from ..learn.mistakes import Mistakes
    from ..runtime.ports import Sleep
    from ..runtime.solver_client import Solver
    from ..storage.archive import Archive
    from ..storage.history import Game, ReviewNote

    Due = tuple[str, str]  # where a game waits, and its id

_AFTER_MS = 1000  # so that the verdict and the figures of an ending come first
_MOST_UNFILED = 5


class BackgroundReview:
    """Nobody asked for this work, so its failure is not reported: a later review makes it good."""

    def __init__(
        self,
        archive: "Archive",
        solver: "Solver",
        sleep: "Sleep",
        mistakes: "Mistakes",
    ) -> None:
        self._archive = archive
        self._solver = solver
        self._sleep = sleep
        self._mistakes = mistakes
        self._tried: set[Due] = set()

    async def catch_up(self) -> None:
        """A game stays unreviewed until its note and its drills are stored, whatever closes."""
        reviews = {
            "filed": self._review_filed,
            "unfiled": self._review_unfiled,
            "again": self._review_second_ending,
        }
        while True:
            await self._sleep(_AFTER_MS)
            due = [game for game in await self._unreviewed() if game not in self._tried]
            if not due:
                return
            for where, game_id in due:
                self._tried.add((where, game_id))
                try:
                    await reviews[where](game_id)
                except InputError:
                    pass

    async def fill_in(self, game: "Game", record: "Record") -> None:
        """For a game from the history, which may be older than notes."""
        try:
            if "unreviewed" not in game and is_outdated(game.get("note")):
                await self.make_note(game, record)
        except InputError:
            pass

    async def make_note(self, game: "Game", record: "Record") -> "ReviewNote":
        """A note ends a new game's wait for its review, so its drills are made with it."""
        found = await self._solver.review(record)
        note = gist(record, found)
        study = self._mistakes.study(game["id"], record, found) if "unreviewed" in game else None
        await self._archive.keep_note(game, note, study)
        return note

    async def _unreviewed(self) -> "list[Due]":
        """With the latest of the games that wait for the database: their drills need not."""
        profile = self._archive.profile
        unfiled = [("unfiled", each) for each in profile.journal.ids()[-_MOST_UNFILED:]]
        names = profile.store.names(SECOND_ENDINGS.name)
        again = [("again", name[len(SECOND_ENDINGS.name) :]) for name in names]
        try:
            filed = [("filed", each) for each in await self._archive.database.unreviewed()]
        except InputError:
            return unfiled + again
        return filed + (unfiled if self._archive.trouble else []) + again

    async def _review_filed(self, game_id: str) -> None:
        archive = self._archive
        (game,) = await archive.database.games([game_id])
        if game and "unreviewed" in game:  # else another tab has seen to it
            row = await archive.database.get(REPLAYS, game_id)
            await self.make_note(game, (await archive.in_slices(reading_replay(row))).record)

    async def _review_unfiled(self, game_id: str) -> None:
        archive = self._archive
        entry = archive.profile.journal.entry(game_id)
        if entry and entry["result"] != "abandoned":
            record = await archive.in_slices(reading_record(entry))
            found = await self._solver.review(record)
            if archive.profile.journal.has(game_id):  # else it is filed by now, or erased
                await archive.in_slices(self._mistakes.study(game_id, record, found))

    async def _review_second_ending(self, game_id: str) -> None:
        archive, store = self._archive, self._archive.profile.store
        kept = store.member(SECOND_ENDINGS, game_id)
        if kept:
            record = await archive.in_slices(reading_record(kept["record"]))
            found = await self._solver.review(record)
            if store.member(SECOND_ENDINGS, game_id):  # else another tab was first, or erased it
                await archive.in_slices(self._mistakes.study_from(record, found, kept["first"]))
                store.remove(SECOND_ENDINGS.name + game_id)


def is_outdated(note: "ReviewNote | None") -> bool:
    """The releases that did not note easy steps also took some fair moves for mistakes."""
    return note is None or "easy_steps" not in note


def gist(record: "Record", found: "Review") -> "ReviewNote":
    loss, counts = found["loss"], found["counts"]
    return {
        "loss": None if loss is None else loss["verdict"] or "unknown",
        "counts": [counts["moves"], counts["mistakes"], counts["guesses"], counts["unknown"]],
        "easy_steps": EASY_STEPS in record.terms,
        "patterns": {
            row["pattern"]: (row["moves"], row["mistakes"], row["timed"], row["ms"] or 0)
            for row in found["patterns"]
        },
    }
