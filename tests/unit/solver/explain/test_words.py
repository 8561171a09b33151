import re

from minesweeper.solver.explain.words import percent
from minesweeper.solver.prove.deduction import PATTERNS
from tests.unit.solver.support import locale
from tools.paths import ROOT


def test_every_key_in_the_source_has_a_sentence():
    source = "".join(path.read_text() for path in (ROOT / "src/minesweeper/solver").rglob("*.py"))
    keys = set(
        re.findall(
            r'"((?:hint|region|suppose|cases|verdict|moment|story|solver)\.\w*[a-z])"', source
        )
    )
    assert len(keys) > 40
    assert keys | {"pattern." + name for name in PATTERNS} <= set(locale("en"))


def test_a_percentage_is_never_rounded_to_certainty():
    assert [percent(p) for p in (1e-9, 0.125, 0.5, 1 - 1e-9)] == ["0.1", "12.5", "50", "99.9"]
