"""Random numbers that are the same on every runtime and in every release."""

from hashlib import sha256

_RANGE = 1 << 16


class Rng:
    """SHA-256 of `seed:0`, `seed:1` and so on, read as big-endian 16-bit words."""

    def __init__(self, seed: str) -> None:
        self._prefix = seed.encode() + b":"
        self._blocks = 0
        self._block = b""
        self._at = 0

    def below(self, limit: int) -> int:
        """A uniform integer from 0 to limit - 1, for a limit of at most 65,536."""
        fair = _RANGE - _RANGE % limit
        while True:
            if self._at == len(self._block):
                self._block = sha256(self._prefix + str(self._blocks).encode()).digest()
                self._blocks += 1
                self._at = 0
            word = self._block[self._at] << 8 | self._block[self._at + 1]
            self._at += 2
            if word < fair:
                return word % limit

    def sample(self, items: list[int], count: int) -> list[int]:
        """`count` of the items, in random order."""
        pool = list(items)
        for taken in range(count):
            pick = taken + self.below(len(pool) - taken)
            pool[taken], pool[pick] = pool[pick], pool[taken]
        return pool[:count]
