import pytest

from minesweeper.app.display.cell_labels import CellLabels
from minesweeper.app.game.appearance import Appearance
from minesweeper.app.play.signing import shortened
from minesweeper.app.runtime.i18n import Words
from minesweeper.engine.errors import InputError
from minesweeper.engine.game import Game
from minesweeper.engine.grid import Grid
from tests.unit.app.fakes import Page
from tests.unit.plain_style import plain_style
from tools.site.templates import words


def nearest(tag):
    return {" EN-gb": "en", "en": "en", "de": "de", "zh": "zh"}.get(tag, "")


def test_the_address_outranks_a_backup_s_language_until_the_player_picks():
    page = Page()
    looks = Appearance(page.settings, nearest, "de")
    assert looks.language == "de"
    looks.follow_address({"lang": " EN-gb"})
    elsewhere = Page()
    elsewhere.settings["lang"], elsewhere.settings["theme"] = "zh", "dark"
    page.restore(elsewhere.export())
    assert (looks.language, looks.theme) == ("en", "dark")
    looks.choose_language("de")
    assert looks.language == page.settings["lang"] == "de"


def test_an_empty_field_gives_the_choice_back_and_a_bad_one_changes_nothing():
    page = Page()
    page.settings["lang"] = "a language that this site lacks"
    looks = Appearance(page.settings, nearest, "en")
    looks.configure({"lang": "zh", "theme": "classic"})
    with pytest.raises(InputError):
        looks.configure({"lang": "en", "theme": "pink"})
    looks.configure({"theme": ""})
    assert (looks.language, looks.theme) == ("zh", "aero")
    looks.configure({"lang": ""})
    assert looks.language == "en"


def test_a_cell_s_name_and_its_notes_follow_the_language():
    spoken, game = Words(plain_style), Game(Grid(1, 2), 1)
    spoken.table = words("en", "game")
    names = CellLabels(spoken, game.grid)
    names.note("start", [(["cell.start", {}], [1])])
    assert names.of(game, 1) == "Covered, row 1, column 2, start here"
    spoken.table = words("zh", "game")
    names.learn_words()
    name = names.of(game, 1)
    assert name.endswith(spoken.table["cell.start"])
    assert not any("a" <= letter <= "z" for letter in name)


def test_the_parts_of_many_names_line_up_and_the_rest_s_note_skips_open_cells():
    spoken, game = Words(plain_style), Game(Grid(2, 2), 1)
    spoken.table = words("en", "game") | {"mine": ", {n}", "rest": ", rest"}
    game.cells[0] = 1
    names = CellLabels(spoken, game.grid)
    names.note("a", [(["mine", {"n": 7}], [1]), (["mine", {"n": 8}], [2])], ["rest", {}])
    assert ["".join(name) for name in zip(*names.in_parts(game, [3, 2, 0]))] == [
        "Covered, row 2, column 2, rest",
        "Covered, row 2, column 1, 8",
        "1, row 1, column 1",
    ]


def test_a_name_is_three_characters_after_any_blanks():
    assert (
        shortened([("\u3000", True), ("👍🏽", False), ("\u200b", True), ("<", False), ("x", False)])
        == "👍🏽 <"
    )
