"""What the tests of formats have in common."""

import json
import os
import random
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pytest

from minesweeper.engine.errors import InputError
from minesweeper.engine.slices import finish
from minesweeper.formats import files


def read(name: str, data: bytes) -> Any:
    return finish(files.read(name, data, lambda text: text.decode("gb18030", "replace")))


@contextmanager
def refused(key: str, **details: object) -> Iterator[None]:
    with pytest.raises(InputError) as caught:
        yield
    assert caught.value.key == key
    assert details.items() <= caught.value.details.items()


def real_samples() -> list[tuple[Path, dict[str, Any]]]:
    """Each real file with its expected figures. Skips the test if they are not at hand."""
    folder = os.environ.get("MINESWEEPER_SAMPLES")
    if not folder:
        pytest.skip("MINESWEEPER_SAMPLES is not set")
    expected = json.loads(Path(folder, "expected.json").read_text(encoding="utf-8"))
    return [(Path(folder, name), figures) for name, figures in expected.items()]


def mutants(data: bytes, count: int) -> Iterator[bytes]:
    """Damaged copies, the same ones on every run."""
    rng = random.Random(data)
    for _ in range(count):
        mutant = bytearray(data)
        for _ in range(rng.randint(1, 3)):
            start = rng.randrange(len(mutant) + 1)
            removed = rng.choice([0, 1, 1, 1, 1, 1, 4, len(data)])
            added = rng.choice(
                [rng.randbytes(1), bytes([rng.choice(data)]), b"\0", b"\xff", b"", data[:9]]
            )
            mutant[start : start + removed] = added
        yield bytes(mutant)
