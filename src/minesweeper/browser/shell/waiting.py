"""Says so when reading or writing a file takes a while."""

from .dom import Timer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .notices import Notices

_AFTER_MS = 300


class Waiting:
    """Use as `with waiting:`."""

    def __init__(self, notices: "Notices") -> None:
        self._notices = notices
        self._timer = Timer(lambda: notices.notify("file.working"))
        self._under_way = 0

    def __enter__(self) -> None:
        self._under_way += 1
        self._timer.start(_AFTER_MS)

    def __exit__(self, *error: object) -> None:
        self._under_way -= 1
        if not self._under_way:
            self._timer.cancel()
            self._notices.withdraw("file.working")
