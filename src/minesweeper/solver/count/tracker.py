"""Chances that follow a game: a move has only the components that it touches counted again."""

from ..basics.budget import Budget, batches, in_order
from ..basics.position import MINE, UNKNOWN, NoLayoutError
from .join import Join
from .odds import LIMIT, Odds, view_odds
from .tally import tally_numbers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.slices import Task
    from .frontier import Group

_COVERED, _ZERO = b"?0"
_MOST_OPENED = 100  # past this, reading the whole view is quicker
# All the work that may go into one tracker. That bounds what it holds, and is so far inside the
# limit that whatever a tracker can count, a fresh count can too.
_BUDGET = LIMIT // 8


class Tracker:
    """It is of no more use once `follow` has failed, or was dropped half way."""

    def __init__(self, view: list[str], start: int | None, odds: Odds) -> None:
        self.position, self.exact = odds.position, odds.exact
        self.outside = odds.chances[odds.outside[0]] if odds.outside else None
        # By cell, each with its chance. Open cells and those outside have None.
        self.listing: list[tuple[int, float] | None] = [None] * len(odds.chances)
        self.budget = 0
        self._view, self._start = view[:], start
        self._tallies = odds.tallies

    def follow(self, view: list[str], mines: int, start: int | None, work: Budget) -> "Task[bool]":
        """False unless the view is the last with more cells open, fits, and is within budget."""
        position, deadline = self.position, work.done + self.budget
        if mines != position.mines or start != self._start:
            return False
        opened = _opened(self._view, view)
        if opened is None:
            return False
        safe, mined = len(position.safe), len(position.mined)
        for cell, value in opened:
            if position.cells[cell] == MINE:
                return False
            if position.cells[cell] == UNKNOWN:
                position.mark_safe(cell)
            position.open(cell, value)
        try:
            yield from position.settle(work)
            proved = position.safe[safe:] + position.mined[mined:]
            numbers = [cell for cell, _ in opened if position.room[cell]]
            is_news = proved or numbers
            if is_news and not (yield from self._recount(proved, numbers, work, deadline)):
                return False
        except NoLayoutError:
            return False
        self.list_proved(proved)
        for cell, _ in opened:
            self.listing[cell] = None
        self._view, self.budget = view[:], deadline - work.done
        return True

    def list_proved(self, cells: list[int]) -> None:
        """Whole numbers are quicker to write as JSON."""
        listing, states = self.listing, self.position.cells
        for cell in cells:
            listing[cell] = (cell, 1 if states[cell] == MINE else 0)

    def _recount(
        self, proved: list[int], numbers: list[int], work: Budget, deadline: int
    ) -> "Task[bool]":
        """After these cells were newly proved, and these numbers joined the frontier."""
        position, room = self.position, self.position.room
        touched = proved + [cell for number in numbers for cell in position.around(number)]
        # A component that always has as many mines keeps its chances, whatever the others do.
        steady, tallies = [], []
        for tally in self._tallies:
            if _has_any(tally.sweep.groups, touched):
                for _, its_numbers in tally.sweep.groups:
                    numbers += its_numbers
            elif len(tally.ways) == 1:
                steady.append(tally)
            else:
                tallies.append(tally)
        # In the order of a fresh count, so that each component takes the same work as there.
        numbers = in_order([number for number in numbers if room[number]])
        if numbers:
            counted = yield from tally_numbers(position, numbers, work, deadline)
            if counted is None:
                return False
            tallies += counted
        self._tallies = steady + tallies
        join = Join(position, self._tallies)
        if work.done + join.cost() > deadline or not (yield from join.count(work, scaled=True)):
            return False
        listing = self.listing
        for cells, chance in (yield from join.group_chances(work, len(steady))):
            for cell in cells:
                listing[cell] = (cell, chance)
        self.outside = (yield from join.outside_chance(work)) if join.outside else None
        return True


def track(view: list[str], mines: int, start: int | None, work: Budget) -> "Task[Tracker]":
    """Begin with a fresh count. Raises `InputError` for a view that no layout fits."""
    began = work.done
    odds = yield from view_odds(view, mines, work, start=start)
    tracker, position = Tracker(view, start, odds), odds.position
    work.expect(2 * len(position.mined) + 3 * len(position.numbers), until=1.0)
    for cells in batches(position.safe + position.mined, 400):
        tracker.list_proved(cells)
        if work.add(2 * len(cells)):
            yield
    for sweep in odds.sweeps:
        for cells, _ in sweep.groups:
            for cell in cells:
                if odds.chances[cell] >= 0:
                    tracker.listing[cell] = (cell, odds.chances[cell])
        if work.add(4 * len(sweep.groups)):
            yield
    if odds.exact:
        tracker.budget = _BUDGET - (work.done - began)
    return tracker


def _has_any(groups: "list[Group]", wanted: list[int]) -> bool:
    for cells, _ in groups:
        for cell in cells:
            if cell in wanted:
                return True
    return False


def _opened(before: list[str], after: list[str]) -> list[tuple[int, int]] | None:
    """The cells that were opened, with their values. None if anything else differs."""
    if len(before) != len(after):
        return None
    found, cols = [], len(before[0])
    for row in range(len(before)):
        if before[row] != after[row]:
            old, new = before[row].encode(), after[row].encode()
            if len(new) != cols:
                return None
            for col in range(cols):
                if old[col] != new[col]:
                    if old[col] != _COVERED or not 0 <= new[col] - _ZERO <= 8:
                        return None
                    found.append((row * cols + col, new[col] - _ZERO))
            if len(found) > _MOST_OPENED:
                return None
    return found
