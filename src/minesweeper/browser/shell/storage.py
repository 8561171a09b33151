"""localStorage, through the host shim."""

import json

from .dom import host


class LocalStorage:
    def __init__(self) -> None:
        self.available = host.canStore()

    def get(self, key: str) -> str | None:
        text = host.getItem(key)
        return text if isinstance(text, str) else None

    def set(self, key: str, value: str) -> bool:
        return host.setItem(key, value)

    def remove(self, key: str) -> None:
        host.removeItem(key)

    def names(self) -> list[str]:
        return list(json.loads(host.itemNames()))
