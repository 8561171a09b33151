"""Whatever the bytes, a reader gives something valid or an error that has words."""

import json
import re

import pytest

from minesweeper.engine.board import Board
from minesweeper.engine.errors import InputError
from minesweeper.engine.grid import grid_of
from minesweeper.engine.record import record_from_data
from minesweeper.formats import evf, links
from minesweeper.formats.position import Position
from tests.unit.formats import builders
from tests.unit.formats.games import careless_game, race_fragment
from tests.unit.formats.support import mutants, read
from tools.paths import ROOT

FILES = builders.all_files()
ENGLISH, CHINESE = (
    json.loads((ROOT / "web/locales" / language / "formats.json").read_text(encoding="utf-8"))
    for language in ("en", "zh")
)


def blanks(sentence: str) -> set[str]:
    return set(re.findall(r"{(\w+)}", sentence))


def check_error(error: InputError) -> None:
    if not error.key.startswith("error."):
        assert blanks(ENGLISH[error.key]) <= set(error.details)


def check_result(result) -> None:
    if isinstance(result, Board):
        assert len(set(result.mines)) == len(result.mines)
    elif isinstance(result, Position):
        cells = "".join(result.view)
        assert len(cells) == grid_of(result.view).size
        assert set(cells) <= set("?012345678")
        assert all(cells[flag] == "?" for flag in result.flags)
    elif isinstance(result, links.Challenge):
        assert result.start is None or not result.board.is_mine[result.start]
    else:
        record = record_from_data(result.record.to_data())
        assert record.replay().moves == record.moves
        assert result.track == sorted(result.track, key=lambda point: point[0])
        assert evf.write(result)


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file_is_read_or_refused(name):
    refusals = 0
    for mutant in mutants(FILES[name], 1000):
        try:
            result = read(name, mutant)
        except InputError as error:
            check_error(error)
            refusals += 1
        else:
            check_result(result)
    assert 0 < refusals < 1000


@pytest.mark.parametrize("kind", ["board", "replay", "race"])
def test_a_damaged_link_with_a_correct_checksum_is_read_or_refused(kind):
    record = careless_game("link", 3, 4, 2)
    fragment = links.board_fragment(record.board, 3, 900)
    if kind == "replay":
        fragment = links.replay_fragment(record)
    elif kind == "race":
        fragment = race_fragment(record)
    prefix = fragment.encode()[: fragment.index("-") + 1]
    opened = 0
    for mutant in mutants(fragment.encode()[len(prefix) : -8], 1000):
        body = prefix + mutant
        try:
            result = links.read_fragment((body + links._checksum(body)).decode("latin-1"))
        except InputError as error:
            check_error(error)
        else:
            check_result(result)
            opened += mutant != fragment.encode()[len(prefix) : -8]
    assert opened, "no damaged link got past the checksum"


def test_every_refusal_has_words_in_both_languages():
    source = "".join(
        path.read_text(encoding="utf-8") for path in (ROOT / "src/minesweeper/formats").glob("*.py")
    )
    assert set(re.findall(r'"(format\.\w+)"', source)) == set(ENGLISH) == set(CHINESE)
    assert all(blanks(ENGLISH[key]) == blanks(CHINESE[key]) for key in ENGLISH)
