"""What the application needs from its host. Read by the type checker only; never shipped."""

from collections.abc import Awaitable, Callable, Generator, Iterator
from contextlib import AbstractContextManager
from typing import Any, Literal, NotRequired, Protocol, TypedDict

from .typing_shim import T

Data = dict[str, Any]
Now = Callable[[], float]  # milliseconds from a clock that never jumps
Warn = Callable[[str], None]  # takes a locale key
Rest = Callable[[], Awaitable[object]]  # lets the page take input and paint
Sleep = Callable[[int], Awaitable[object]]


# A field, a test, and what is wanted.
Condition = tuple[str, Literal["is", "in", "outside", "starts", "ends", "from", "below"], object]


class Order(TypedDict):
    """Games that lack the field come last."""

    field: str
    descending: bool
    first: NotRequired[list[Condition]]  # the games that pass these come before the others


class Query(TypedDict):
    """Games, the latest first unless there is an `order`."""

    where: list[Condition]
    order: NotRequired[Order | Literal["id"]]
    lows: NotRequired[str]  # only the games that were, at their date, the lowest in this field
    distinct: NotRequired[str]  # only the latest game with each value in this field


class InSlices(Protocol):
    """Runs a generator to its result, with rests."""

    def __call__(self, steps: Generator[Any, None, T]) -> Awaitable[T]: ...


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


class Batch(Protocol):
    """Changes that are held back, and then made in one transaction."""

    def put(self, table: str, row: Data) -> None: ...
    def delete(self, table: str, row_id: str) -> None: ...
    def clear(self, table: str) -> None: ...
    async def commit(self, report: Any = None) -> None: ...
    def abort(self) -> None: ...
    def add_old_tracks(self) -> None: ...  # those that `old_games_after` left with the host
    async def verify(self) -> bool: ...  # whether what was put now reads back exactly


class Database(Protocol):
    """IndexedDB. A call that fails raises `InputError("storage.history")`."""

    async def lock(self, name: str) -> AbstractContextManager[None, None]: ...  # among all tabs
    def batch(self) -> Batch: ...
    async def get(self, table: str, row_id: str) -> Data | None: ...
    async def count(self) -> int: ...  # of the games
    async def games(self, ids: list[str]) -> list[Data | None]: ...  # `kept` if the replay is
    async def games_after(self, game_id: str) -> list[Data]: ...  # a page, each with its `replay`
    async def unreviewed(self) -> list[str]: ...
    async def announce_erasing(self) -> None: ...  # to the other tabs

    # How many games pass, and some of them, as `games` gives them. From its first filter or
    # order until it is closed, a view holds the games as they were then.
    async def select(
        self, view: str, source: str, query: Query, skip: int, count: int
    ) -> tuple[int, list[Data]]: ...
    def close_view(self, view: str) -> None: ...

    # The databases of earlier releases. Counting their games finds them, or gives None.
    async def old_count(self) -> int | None: ...
    async def old_games_after(
        self, source: str, game_id: str, leaves_tracks: bool
    ) -> list[Data]: ...
    async def delete_old(self) -> None: ...


class BackupFile(Protocol):
    """A file that may be too large to hold at once.

    A missing part reads as None and has no pages. An oversized piece reads as False.
    """

    is_json: bool
    mentions_us: bool

    def part(self, name: str) -> Any: ...
    def count(self, name: str) -> int: ...
    def pages(self, name: str) -> Iterator[list[Any]]: ...
