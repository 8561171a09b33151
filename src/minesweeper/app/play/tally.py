"""Counts each game once: in the journal, the records and the daily streak."""

from ..runtime.signal import Signal
from ..storage.journal import abandoned, entry_of
from .ending import Ending

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game.session import Session
    from ..runtime.ports import World
    from ..storage.profile import Profile
    from ..storage.saves import Save


class Tally:
    def __init__(self, profile: "Profile", world: "World") -> None:
        self._profile = profile
        self._daily = profile.daily
        self._world = world
        self.counted: Signal[[]] = Signal()  # the journal has a new entry

    def is_days_attempt(self, session: "Session") -> bool:
        """Whether it is the first attempt at a daily board whose day was not over when it began."""
        setup = session.setup
        if not (setup.daily and (session.ranked or session.begun)):
            return False
        return setup.mode.streak_is_at_stake(setup, session.begun or self._world.today())

    def check_attempt(self, session: "Session") -> None:
        setup = session.setup
        if session.ranked:
            session.ranked = setup.mode.is_first_attempt(setup, self._daily)

    def begin(self, session: "Session") -> None:
        setup = session.setup
        days = setup.mode.days(setup, False, "")
        if days:
            self.check_attempt(session)  # another tab may have begun it meanwhile
            if setup.mode.is_first_attempt(setup, self._daily):
                session.begun = self._world.today()
            self._daily.note(days)

    def finish(self, session: "Session") -> Ending:
        profile, daily, again = self._profile, self._daily, session.counted
        setup, mode = session.setup, session.setup.mode
        at_stake = session.ranked and self.is_days_attempt(session)
        days = mode.days(setup, session.won, setup.daily if at_stake else "")
        if again:
            profile.journal.put_second_ending(session)
            records = profile.records.read()
        else:
            session.counted = True
            records = profile.records.add(entry_of(session, self._world.date(), days))
        self.counted.emit()
        for day, outcome in days.items():
            daily.note({day: outcome})
            daily.note_result(day, [outcome] + session.daily_result())
        profile.saves.drop(session.id)
        remarks = mode.remarks(setup, session.won, daily) if at_stake else []
        return Ending(session, again, records, remarks)

    def abandon(self, save: "Save") -> None:
        if not save["counted"]:
            self._profile.records.add(abandoned(save, self._world.date()))
            self.counted.emit()
        self._profile.saves.drop(save["id"])
