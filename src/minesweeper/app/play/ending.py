"""How a game ended, and how that compares with the player's other games."""

from ..runtime.i18n import hundredths
from ..storage.records import counts_of, table_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game.session import Session
    from ..runtime.i18n import Sentence
    from ..storage.records import RecordsData


class Ending:
    """`records` are from just after the game was counted. `remarks` are its mode's."""

    def __init__(
        self, session: "Session", again: bool, records: "RecordsData", remarks: "list[Sentence]"
    ) -> None:
        self.session = session
        self.again = again  # it has ended before, and was taken back or played on
        self.remarks = remarks
        self._times = table_of(records, session.setup.category)["best"]
        self._counts = counts_of(records, session.setup.category)
        ids = [time[2] for time in self._times]
        self._rank = ids.index(session.id) + 1 if session.id in ids else 0
        self.best = self._rank == 1
        self.name = records["name"]  # that its time is saved under

    def title(self) -> "Sentence":
        return ["end.best" if self.best else "end.won" if self.session.won else "end.lost", {}]

    def saved_as(self) -> "list[Sentence]":
        key = "end.saved_as" if self.name else "end.no_name"
        return [[key, {"name": self.name}]] if self.best else []

    def message(self) -> "list[Sentence]":
        """Won or lost, then the rest."""
        session, game = self.session, self.session.game
        seconds = hundredths(session.clock.ms)
        if session.won:
            best: list[Sentence] = [["end.best", {}]] if self.best else []
            said = [["end.won", {}], ["end.time", {"n": seconds}]] + best
        else:
            left: Sentence = ["end.cells_left", {"n": game.safe_left, "seconds": seconds}]
            said = [["end.lost", {}], left]
        if session.setup.is_race:  # clearing the board is not winning that
            said[0] = ["end.race", {}]
        return said + self.comparison() + self.remarks + self.saved_as()

    def comparison(self) -> "list[Sentence]":
        session, times = self.session, self._times
        if self.best:
            if len(times) == 1:
                return [["end.first_time", {}]]
            return [["end.gain", {"seconds": _gap(times[1][0], times[0][0])}]]
        if session.setup.mode.ends_with_stars:
            return []
        if session.won and not session.ranked:
            return [["end.unranked", {}]]
        if session.won and times:
            key = "end.rank_%d" % self._rank if self._rank else "end.your_best"
            return [[key, {"best": hundredths(times[0][0])}]]
        played, won, _ = self._counts
        is_comparable = won and session.setup.level != "custom" and not self.again
        return [["end.record", {"won": won, "played": played}]] if is_comparable else []


def _gap(slower: int, faster: int) -> str:
    """Between the two times as they are shown, unless those look alike."""
    shown = slower // 10 - faster // 10
    return hundredths(10 * shown) if shown else "0.%03d" % (slower - faster)
