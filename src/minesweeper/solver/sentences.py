"""A sentence is a key of `solver.json`, with the values of its blanks."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .shapes import Sentence


def say(key: str, **blanks: object) -> "Sentence":
    return [key, blanks]
