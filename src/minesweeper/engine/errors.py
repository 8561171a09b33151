"""The error for input that is refused."""


class InputError(ValueError):
    """`key` names a sentence in the locale files, and `details` fill its blanks."""

    def __init__(self, key: str, **details: object) -> None:
        super().__init__(key)
        self.key = key
        self.details = details

    def __str__(self) -> str:
        blanks = [f"{name}={self.details[name]}" for name in sorted(self.details)]
        return " ".join([self.key] + blanks)
