"""Features that load on first use. Each is a module in extras/ with a class named after it."""

from ..engine.errors import InputError
from .dom import every, host, one
from .packs import read_file, unpack
from .tasks import Once, Settled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .page import Page


class Features:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._made: dict[str, Any] = {}
        self.load = Once(self._load)

    def __getitem__(self, name: str) -> "Any":
        self.prepare(name)
        return self._made[name]

    def prepare(self, name: str) -> None:
        if name not in self._made:
            module = __import__("minesweeper.browser.extras." + name, None, None, ["*"])
            self._made[name] = getattr(module, name[0].upper() + name[1:])(self._page)

    async def _load(self) -> None:
        additions = host.loadExtras()
        await unpack("extras")
        if not await Settled(additions):
            raise InputError("error.download")
        for slot, name in (("#panel", "panel"), ("#field-frame", "pointer"), ("main", "sheets")):
            one(slot).insertAdjacentHTML("beforeend", read_file(f"data/{name}.html").decode())
        self._page.text.add_pack("extras", every("main"))
