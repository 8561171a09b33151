"""What the application needs from its host. Read by the type checker only; never shipped."""

from collections.abc import Callable, Iterator
from typing import Any, Protocol

Data = dict[str, Any]
Row = list[Any]
Now = Callable[[], float]  # milliseconds from a clock that never jumps
Warn = Callable[[str], None]  # takes a locale key


class World(Protocol):
    def now(self) -> float: ...
    def date(self) -> int: ...  # milliseconds since 1970
    def today(self) -> str: ...  # the player's own, as YYYY-MM-DD
    def entropy(self) -> str: ...  # new each time


class Storage(Protocol):
    """localStorage, without its exceptions."""

    available: bool

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> bool: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Database(Protocol):
    """IndexedDB tables of rows that start with an id, a category and a date.

    A call that fails raises `InputError("storage.history")`.
    """

    async def put(self, tables: dict[str, list[Row]]) -> None: ...
    async def get(self, table: str, row_id: str) -> Row | None: ...
    async def latest(self, table: str, category: str, skip: int, count: int) -> list[Row]: ...
    async def after(self, table: str, row_id: str, count: int) -> list[Row]: ...
    async def count(self, table: str) -> int: ...
    async def sizes(self, table: str) -> list[tuple[str, int]]: ...
    async def remove(self, table: str, row_ids: list[str]) -> None: ...
    async def clear(self) -> None: ...


class BackupFile(Protocol):
    """A file that may be too large to hold at once.

    A missing part reads as None and has no items. An oversized piece reads as False.
    """

    is_json: bool
    mentions_us: bool

    def part(self, name: str) -> Any: ...
    def items(self, name: str) -> Iterator[Any]: ...
    async def rivals(self, table: str) -> list[tuple[Row, Row]]: ...  # ours and theirs, by id
    def leave_out(self, row_id: str) -> None: ...
    async def store_history(self) -> None: ...
