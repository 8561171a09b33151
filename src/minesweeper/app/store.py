"""Versioned values in localStorage, kept safe from other tabs, damage and a full quota."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .ports import Data, Storage, Warn

    Change = Callable[[Data], None]

PREFIX = "minesweeper-"
ASIDE = "aside-"
VERSION = 1
# Where this release keeps its own value while a newer release's holds the usual key.
_BESIDE_NEWER = f"@{VERSION}"


class Slot:
    """A stored value's name, its test for soundness, and what it is before anything is stored."""

    def __init__(
        self, name: str, is_sound: "Callable[[Data], bool]", blank: "Callable[[], Data]"
    ) -> None:
        self.name = name
        self.is_sound = is_sound
        self.blank = blank


class Store:
    """Every change starts from what is stored now, so tabs add to each other's work."""

    def __init__(self, storage: "Storage", warn: "Warn") -> None:
        self._storage = storage
        self._warn = warn
        self._warned: set[str] = set()
        # By name, for values that would not save: the stored text they came from, their own
        # text, and the changes in between, to redo if another tab stores something meanwhile.
        self._unsaved: dict[str, tuple[str | None, str, list[Change]]] = {}
        if not storage.available:
            self.warn_once("storage.blocked")

    @property
    def all_saved(self) -> bool:
        return not self._unsaved

    def read(self, slot: Slot) -> "Data":
        return self._current(slot)[2]

    def update(self, slot: Slot, change: "Change") -> "Data":
        key, stored, value = self._current(slot)
        change(value)
        text = json.dumps(value)
        if key and self._storage.set(key, text):
            self._unsaved.pop(slot.name, None)
        elif self._storage.available:
            changes = self._unsaved[slot.name][2] if slot.name in self._unsaved else []
            self._unsaved[slot.name] = (stored, text, changes + [change])
            self.warn_once("storage.full")
        else:
            self._unsaved[slot.name] = (stored, text, [])
        return value

    def write(self, name: str, value: "Data") -> None:
        """Replace a value that belongs to this tab alone, without reading it first."""
        text = json.dumps(value)
        if self._storage.set(PREFIX + name, text):
            self._unsaved.pop(name, None)
        else:
            self._unsaved[name] = (self._storage.get(PREFIX + name), text, [])
            self.warn_once("storage.full" if self._storage.available else "storage.blocked")

    def text(self, name: str) -> str | None:
        stored = self._storage.get(PREFIX + name)
        base, unsaved, _ = self._unsaved.get(name, (stored, stored, None))
        return unsaved if stored == base else stored

    def remove(self, name: str) -> None:
        self._unsaved.pop(name, None)
        self._storage.remove(PREFIX + name)

    def names(self, prefix: str = "") -> list[str]:
        stored = [key[len(PREFIX) :] for key in self._storage.names() if key.startswith(PREFIX)]
        return sorted(name for name in set(stored + list(self._unsaved)) if name.startswith(prefix))

    def warn_once(self, key: str) -> None:
        if key not in self._warned:
            self._warned.add(key)
            self._warn(key)

    def _current(self, slot: Slot) -> "tuple[str | None, str | None, Data]":
        key, stored, value = self._load(slot, PREFIX + slot.name)
        if slot.name in self._unsaved:
            base, text, changes = self._unsaved[slot.name]
            if stored == base:
                return key, stored, json.loads(text)
            for change in changes:
                change(value)
        return key, stored, value

    def _load(self, slot: Slot, key: str) -> "tuple[str | None, str | None, Data]":
        """The key that may be written (if any), the text under it, and its value."""
        text = self._storage.get(key)
        if text is None:
            return key, None, slot.blank()
        value = parse_object(text)
        if value is not None and is_newer(value):
            self.warn_once("storage.newer")
            return self._load(slot, key + _BESIDE_NEWER)
        if value is not None and slot.is_sound(value):
            return key, text, value
        self.warn_once("storage.damaged")
        return key if self._set_aside(key, text) else None, None, slot.blank()

    def _set_aside(self, key: str, text: str) -> bool:
        aside = PREFIX + ASIDE + key[len(PREFIX) :]
        while self._storage.get(aside) not in (None, text):
            aside += "+"
        if not self._storage.set(aside, text):
            return False
        self._storage.remove(key)
        return True


def parse_object(text: str) -> "Data | None":
    try:
        value = json.loads(text)
    except (ValueError, RuntimeError):  # RuntimeError: nested too deeply
        return None
    return value if isinstance(value, dict) else None


def is_newer(value: "Data") -> bool:
    version = value.get("version")
    return type(version) is int and version > VERSION
