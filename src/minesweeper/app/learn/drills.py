"""Positions in which the player went wrong, and when each comes back.

A drill is `[changed, made, right answers, due, mines, place, move, picture]`, under a hash of its
position. `move` is the kind of move that was played at `place`.
The picture is the view's rows joined by `/`, with `F` for a flag. A retired drill keeps
its row without the picture, so that an older backup does not bring it back. A drill is due
from the start of the local day in which its `due` falls.
"""

from hashlib import sha256

from ...engine.dates import clock_ms
from ...engine.moves import NO_MARK
from ..editor.positions import as_text
from ..slots.slot import Slot
from ..slots.validate import conforms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypedDict

    from ...engine.game import Game
    from ...solver.generate.answers import PoseRequest
    from ..runtime.local_time import LocalTime
    from ..slots.local_store import Store

    Drill = list[Any]

    class DrillsData(TypedDict):
        version: int
        drills: dict[str, Drill]


DAY_MS = 86_400_000
GAPS = (1, 3, 7, 21)  # days, after each right answer
KEPT = 200
_MOST_CELLS = 400_000  # in all, so that huge boards never crowd the records out of the storage
_CHANGED, _MADE, _RIGHT, _DUE, _MINES, _PLACE, _MOVE, _PICTURE = range(8)

_SHAPE = {"version": int, "drills": {str: (int, int, int, int, int, int, int, str)}}


def _add_moves(value: "DrillsData") -> None:
    """Version 1 did not keep the kind of move."""
    for drill in value["drills"].values():
        drill.insert(_MOVE, NO_MARK)


def _trim(drills: "dict[str, Drill]") -> None:
    """Keep the newest, of the live and of the retired. Those that were answered come first."""
    live = retired = cells = 0
    for key in _in_order(drills, lambda drill: (drill[_CHANGED] == drill[_MADE], -drill[_MADE])):
        size = len(drills[key][_PICTURE])
        if size and live < KEPT and cells + size <= _MOST_CELLS:
            live, cells = live + 1, cells + size
        elif not size and retired < KEPT:
            retired += 1
        else:
            del drills[key]


def _in_order(drills: "dict[str, Drill]", rank: "Callable[[Drill], Any]") -> list[str]:
    return [key for _, key in sorted([(rank(drills[key]), key) for key in drills])]


def _merge(ours: "DrillsData", theirs: "DrillsData") -> None:
    """Of one drill's two states, the later stands."""
    drills = ours["drills"]
    for key, drill in theirs["drills"].items():
        drills[key] = max(drill, drills.get(key, drill))
    _trim(drills)


DRILLS: "Slot[DrillsData]" = Slot(
    "drills",
    lambda value: conforms(value, _SHAPE),
    lambda: {"version": 2, "drills": {}},
    upgrades=[_add_moves],
    merge=_merge,
    part="drills",
)


class Drills:
    def __init__(self, store: "Store", date: "Callable[[], int]", local_time: "LocalTime") -> None:
        self._store = store
        self._date = date
        self._local_time = local_time

    def add(self, mistakes: "list[tuple[Game, int, int]]") -> None:
        """Each is the game before a move, its kind and its cell. The same mistake starts again."""
        now = self._date()
        new: dict[str, Drill] = {}
        for game, kind, place in mistakes:
            view = game.view()
            key = sha256(("%d/" % game.mine_count + "/".join(view)).encode()).digest()[:6].hex()
            new[key] = [now, now, 0, 0, game.mine_count, place, kind, as_text(view, game.flagged())]

        def change(value: "DrillsData") -> None:
            value["drills"].update(new)
            _trim(value["drills"])

        self._store.update(DRILLS, change)

    def due(self) -> "list[tuple[str, Drill]]":
        """The one that has waited longest comes first."""
        today, drills = self._midnight(), self._live()
        keys = _in_order(drills, lambda drill: drill[_CHANGED])
        return [(key, drills[key]) for key in keys if not _days_left(drills[key], today)]

    def waits(self) -> list[int]:
        """For each drill, the days until it is due."""
        today = self._midnight()
        return [_days_left(drill, today) for drill in self._live().values()]

    def is_full(self) -> bool:
        """Whether the next mistake may take another's place."""
        sizes = [len(drill[_PICTURE]) for drill in self._live().values()]
        return len(sizes) >= KEPT or sum(sizes) + max(sizes or [0]) > _MOST_CELLS

    def answer(self, key: str, right: bool, helped: bool) -> int | None:
        """Return the days until it comes back, or None if it retires."""
        drill = self._live().get(key)
        if drill is None:
            return None
        today = self._midnight()
        if right and _days_left(drill, today):  # another tab has had this answer already
            return _days_left(drill, today)
        count = drill[_RIGHT] + (not helped) if right else 0
        if count > len(GAPS):
            self.retire(key)
            return None
        days = 0 if not right else GAPS[0 if helped else count - 1]
        noon = today + DAY_MS // 2  # which a change to summer time leaves in the same day
        self._change(key, {_RIGHT: count, _DUE: noon + days * DAY_MS if days else 0})
        return days

    def retire(self, key: str) -> None:
        self._change(key, {_PICTURE: ""})

    def _midnight(self) -> int:
        """When today began on the player's clock."""
        now = self._date() // 1000 * 1000
        return now - (clock_ms(self._local_time(str(now))) or now) % DAY_MS

    def _live(self) -> "dict[str, Drill]":
        drills = self._store.read(DRILLS)["drills"]
        return {key: drill for key, drill in drills.items() if drill[_PICTURE]}

    def _change(self, key: str, fields: dict[int, object]) -> None:
        now = self._date()

        def change(value: "DrillsData") -> None:
            drill = value["drills"].get(key)
            if drill:
                drill[_CHANGED] = max(now, drill[_CHANGED] + 1)
                for field, new in fields.items():
                    drill[field] = new

        self._store.update(DRILLS, change)


def _days_left(drill: "Drill", midnight: int) -> int:
    return int(max(0, (drill[_DUE] - midnight) // DAY_MS))


def kind_of_move(drill: "Drill") -> int:
    return int(drill[_MOVE])


def position_of(drill: "Drill") -> "PoseRequest":
    picture = drill[_PICTURE]
    return {
        "view": picture.replace("F", "?").split("/"),
        "mines": drill[_MINES],
        "flags": [cell for cell, mark in enumerate(picture.replace("/", "")) if mark == "F"],
        "near": min(drill[_PLACE], len(picture) - picture.count("/") - 1),
    }
