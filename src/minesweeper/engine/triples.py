"""A long run of moves, or of the pointer's places, in three arrays.

MicroPython looks for free memory from the start of its heap. Beside 100,000 tuples, making one more
takes a hundred times as long, and so does much else.
"""

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence
    from typing import Any

    Triple = tuple[int, int, int]
    _Base = Sequence[Triple]
else:
    _Base = object


class Triples(_Base):
    """Reads like a list of (milliseconds, small number, small number). A slice is a real list."""

    def __init__(self, items: "Iterable[Triple]" = ()) -> None:
        self._columns = [array(code, [0] * 16) for code in "ihh"]
        self._count = 0
        for item in items:
            self.append(item)

    def append(self, item: "Triple") -> None:
        at = self._count
        times, firsts, seconds = self._columns
        try:
            times[at], firsts[at], seconds[at] = item
            self._count = at + 1
        except IndexError:
            # Left to itself, MicroPython would grow an array by eight items at a time.
            self._columns = [column + column for column in self._columns]
            self.append(item)

    def pop(self, index: int = -1) -> "Triple":
        item: Triple = self[index]
        for at in range(index % self._count, self._count - 1):
            for column in self._columns:
                column[at] = column[at + 1]
        self._count -= 1
        return item

    def thin(self) -> None:
        """Drop every second item."""
        self._count = (self._count + 1) // 2
        for column in self._columns:
            for at in range(self._count):
                column[at] = column[2 * at]

    def to_bytes(self) -> bytes:
        """Column after column, as they lie in memory: far quicker than writing each number."""
        return b"".join([bytes(column[: self._count]) for column in self._columns])

    @classmethod
    def from_bytes(cls, data: bytes) -> "Triples":
        triples, count = cls(), len(data) // 8
        if count:
            parts = data[: 4 * count], data[4 * count : 6 * count], data[6 * count : 8 * count]
            triples._columns = [array(code, part) for code, part in zip("ihh", parts)]
            triples._count = count
        return triples

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> "Iterator[Triple]":
        times, firsts, seconds = self._columns
        return zip(memoryview(times)[: self._count], firsts, seconds)

    def __getitem__(self, index: "Any") -> "Any":
        times, firsts, seconds = self._columns
        at = range(self._count)[index]
        if isinstance(at, int):
            return times[at], firsts[at], seconds[at]
        return [(times[each], firsts[each], seconds[each]) for each in at]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (list, Triples)) and list(self) == list(other)
