import json
import re

import pytest

from minesweeper.app.i18n import as_turned
from tools.paths import SOURCE, WEB

FILES = sorted(path.stem for path in (WEB / "locales" / "en").glob("*.json"))


def table(language, name):
    return json.loads((WEB / "locales" / language / f"{name}.json").read_bytes())


@pytest.mark.parametrize("name", FILES)
def test_both_languages_have_the_same_sentences_with_the_same_blanks(name):
    english, chinese = (
        {
            key: set(re.findall(r"{(\w+)}", text))
            for key, text in table(language, name).items()
            if not key.endswith(".one")
        }
        for language in ("en", "zh")
    )
    assert english == chinese


def test_every_key_that_markup_or_an_error_names_has_a_sentence():
    known = {key for name in FILES for key in table("en", name)}
    markup = "".join(
        path.read_text("utf-8") for path in [*WEB.glob("markup/*"), *WEB.glob("*.html")]
    )
    code = "".join(path.read_text("utf-8") for path in SOURCE.rglob("*.py"))
    named = re.findall(r'data-t(?:-[\w-]+)?="([^"]+)"', markup)
    named += re.findall(r'(?:InputError|notify|warn_once|words)\(\s*"([\w.-]+)"[,)]', code)
    assert len(named) > 200
    assert set(named) - known == set()


def test_a_turned_field_swaps_sides_and_places_at_any_depth():
    sentence = ["hint.covers", {"number": ["hint.left", {"value": 2}], "row": 1, "col": 5}]
    turned = ["hint.covers", {"number": ["hint.upper", {"value": 2}], "row": 5, "col": 1}]
    assert as_turned(sentence) == turned
    assert as_turned(turned) == sentence
