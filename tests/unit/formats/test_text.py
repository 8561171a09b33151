import pytest

from minesweeper.engine.errors import InputError
from minesweeper.formats import mbf
from minesweeper.formats.files import read_text
from tests.unit.formats import builders
from tests.unit.formats.support import read, refused

BOARDS = builders.board_files()
HEX = builders.mbf().hex(" ")


@pytest.mark.parametrize("name", BOARDS)
def test_every_board_file_gives_the_same_board(name):
    assert read(name.upper(), BOARDS[name]).layout() == builders.LAYOUT


def test_mbf_is_written_as_it_is_read():
    assert mbf.write(read("a.mbf", builders.mbf())) == builders.mbf()
    crowded = read_text("/".join(["." + "*" * 19] * 20))
    assert read("a.mbf", mbf.write(crowded)).mines == crowded.mines


@pytest.mark.parametrize(
    "text",
    [
        HEX.upper(),
        HEX.replace(" ", ""),
        HEX.replace(" ", "\r\n"),
        "My board\n" + HEX,
        HEX + "\n\nGood luck!",
        "*..../...../...*.",
        "＊…./...../…*.",
        "\ufeff5 X 3 x 2\r\nmhhhh\r\nhhhhh\r\nhhh?h",
        "5x3x2\n*....\n.....\n...*.",
    ],
)
def test_boards_are_read_however_they_are_typed(text):
    assert read_text(text).layout() == builders.LAYOUT


def test_hex_saved_as_mbf_is_read():
    assert read("a.mbf", HEX.encode()).layout() == builders.LAYOUT


@pytest.mark.parametrize(
    "text",
    [
        "?10\n?21\n??F",
        "?10/?21/??f/",
        "? 1 0\r\n\r\n? 2 1\r\n? ? F\r\n",
        "\ufeff?\t1\t0\r?\t2\t1\r?\t?\tF",
        'My game 2024/5/6,,\n,,\n"?","1","0"\n?,2,1,\n?, ?, F',
        "局面\n？；1；0\n？；2；1\n？；？；F\n怎么走？",
        ",?,1,0\n,?,2,1\n,?,?,F",
        "?10\n\t?21\n\t??F",
        "？１０\n？２１\n？？Ｆ",
        "```\nh10\nh21\nhhf\n```",
    ],
)
def test_positions_are_read_however_they_are_typed(text):
    position = read_text(text)
    assert (position.view, position.flags, position.mines) == (["?10", "?21", "???"], [8], None)


@pytest.mark.parametrize(
    ("title", "mines"),
    [
        ("3x3x2", 2),
        ("Mines: 2", 2),
        ("Small, 3x3, 2 mines", 2),
        ("一共 2 个雷", 2),
        ("雷数：2", 2),
        ("1 mines left", None),
        ("Game 2", None),
        ("2 Minesweeper games", None),
        ("Minesweeper, 2 mines.", 2),
        ("Rows: 3 Mines: 2", 2),
        ("Rows: 3, Mines: 2", 2),
        ("2 mines, 45 seconds", 2),
        ("Mines,2,", 2),
        ('"Mines:"\t2', 2),
        ("Game 3, mines everywhere", None),
    ],
)
def test_a_title_may_give_the_mine_total(title, mines):
    assert read_text(title + "\nH10\nH21\nHHF").mines == mines


@pytest.mark.parametrize(
    "title",
    ["1,200 mines", "Mines: 1,200", "1.200 mines", "Mines = 1 200", "1\u202f200 mines"]
    + ['"Big, 1,200 mines",,', "共1，200颗雷", "50x50 1200 mines"],
)
def test_a_total_may_have_its_thousands_marked(title):
    assert read_text(title + ("\n" + "?" * 50) * 50).mines == 1200


@pytest.mark.parametrize("between", ["", " ", ", "])
@pytest.mark.parametrize("newline", ["\n", "/", " / "])
@pytest.mark.parametrize(
    ("text", "mines"),
    [
        ("Help: {}", None),
        ("帮我看看：{}", None),
        ("{} 10 mines", 10),
        ("{} (10 mines)", 10),
        ("10 mines: {}", 10),
        ("Help: {}, mines: 10", 10),
    ],
)
def test_a_row_may_share_its_line_with_a_label_or_the_total(text, mines, newline, between):
    view = ["001??????", "012??????", "?????????"]
    position = read_text(text.format(newline.join(between.join(row) for row in view)))
    assert (position.view, position.mines) == (view, mines)


def test_cells_parted_by_comma_and_space_are_no_hex():
    assert read_text("1, 1, 1, 0, 0\n1, H, 1, 0, 0").view == ["11100", "1?100"]


def test_a_view_made_of_hex_digits_is_still_a_view():
    assert read_text("F100\n1100").view == ["?100", "1100"]
    assert read_text("11100001F100\n????????????").flags == [8]


def test_mine_text_whose_flags_contradict_its_numbers_is_a_position():
    position = read_text("3x1x1\n1HF")
    assert (position.view, position.flags, position.mines) == (["1??"], [2], 1)


@pytest.mark.parametrize(
    ("text", "key", "details"),
    [
        (" \n,,\n", "format.empty", {}),
        ("Dear Sam,\nsee you soon", "format.no_board", {}),
        ("?1?\n?9?\n???", "format.character", {"line": 2, "character": "9"}),
        ("?x?\n?1?\n???", "format.character", {"line": 1, "character": "X"}),
        ("?1?\n???\n\n###", "format.character", {"line": 4, "character": "#"}),
        ("?1?/?x?", "format.character", {"character": "X"}),
        ("?1?\n??", "error.ragged", {"row": 2}),
        ("?,,1\n?,,1", "format.empty_cell", {"line": 1}),
        ("?,1,\n,1,?", "format.empty_cell", {"line": 2}),
        ("\t1\t?\n?\t1\t", "format.empty_cell", {"line": 1}),
        ("?????\n     \n?121?", "format.empty_cell", {"line": 2}),
        ("?????/     /?121?", "format.empty_cell", {"line": 1}),
        ("?,?,?\n,,\n?,1,?", "format.empty_cell", {"line": 2}),
        ("   \n111\n???", "format.empty_cell", {"line": 1}),
        ("? 1   1 ?\n? 1   1 ?", "format.empty_cell", {"line": 1}),
        ("?1 \n 1?", "format.empty_cell", {"line": 2}),
        ("?1 1?\n?1 1?", "format.gap", {"line": 1}),
        ("?10 ?21 ??F", "format.gap", {"line": 1}),
        ("?,10,?", "format.gap", {"line": 1}),
        ("?ab??\n?121?", "format.character", {"line": 1, "character": "A"}),
        ("?,1,2,1,?\na,b,c,d,?", "format.character", {"line": 2}),
        ("?a ?1b?0\n?1210000", "format.character", {"line": 1}),
        ("⬜🚩⬜\n?1?", "format.character", {"line": 1}),
        ("Seed: 00100\n?121?", "format.words_in_row", {"line": 1}),
        ("?121?\nthen 00100", "format.words_in_row", {"line": 2}),
        ("2.5 mines\n?1??????", "format.total", {"line": 1}),
        ("Mines: 12,000\n?1??????", "format.total", {"line": 1}),
        ("Game 3 120 mines\n?1??????", "format.total", {"line": 1}),
        ("Rows 2 Mines 3\n?1??????", "format.total", {"line": 1}),
        ("2 mines\n?1??????\nMines: 3", "format.total", {"line": 3}),
        ("2 mines\n*....", "format.mine_total", {"stated": 2, "found": 1}),
        ("?1.\n?1.", "format.mixed", {"character": "?"}),
        ("M1\n11", "format.no_header", {}),
        ("3x2x1\nH1\nH1\nHH", "format.size_differs", {"rows": 2, "found_rows": 3}),
        ("2x2x4\nHH\nHH", "error.no_safe_cell", {}),
        ("...\n...", "error.no_mine", {}),
        ("?" * 101, "error.size", {}),
        ("?\0?\0", "format.not_text", {}),
        (HEX[:-3], "format.board_length", {"expected": 8, "found": 7}),
        (HEX[:-1], "format.hex", {}),
        (HEX[:-1] + "g", "format.hex", {}),
        ("05 03 00 02 00 00 05 00", "format.mine_outside", {"row": 1, "col": 6}),
        ("05 03 00 02 01 02 01 02", "format.mine_repeated", {"row": 3, "col": 2}),
    ],
)
def test_unclear_text_is_refused_with_its_cause(text, key, details):
    with refused(key, **details):
        read_text(text)


def test_bytes_that_are_not_utf8_could_be_cells():
    with refused("format.not_text"):
        read("a.txt", "？？？\n?1?\n???".encode("gb18030"))


@pytest.mark.parametrize("row", ["?1?", "?121?", "00100", "HH1HH", "001??????", "*...*"])
@pytest.mark.parametrize("between", ["", " ", ","])
@pytest.mark.parametrize(
    "line", ["Look {}", "{} is it safe?", "看看{}", "[{}]", "> {}", "{}please", "{} 3 mines left"]
)
def test_a_row_among_other_words_is_refused(row, between, line):
    good = between.join(row)
    for number, rows in ((1, [line.format(good), good]), (2, [good, line.format(good)])):
        with pytest.raises(InputError) as caught:
            read_text("\n".join(rows))
        assert caught.value.details["line"] == number


@pytest.mark.parametrize(
    "title",
    ["What now?", "Any ideas???", "Thanks...", "2026-12-29 18:30", "Time: 12.5"]
    + ["Expert 30x16", "这一步该怎么走？", "sep=;", "https://example.org/?game=12", "=" * 40],
)
@pytest.mark.parametrize("row", ["001??????", "0,0,1,?,?,?,?,?,?", "01" + "?" * 28])
def test_everyday_words_around_a_board_are_no_row(title, row):
    assert len(read_text("\n".join([title, row, row, title])).view) == 2


def test_very_long_text_is_refused_unread():
    with refused("format.text_too_long"):
        read("a.txt", b"?" * 1_000_000)


@pytest.mark.parametrize(
    "odd", ["x", "9", "-1", "n/a", "#N/A", "mine", "[x]", "🚩\ufe0f", "1️⃣", "雷"]
)
@pytest.mark.parametrize("between", ["", " ", ",", "\t"])
@pytest.mark.parametrize("row", ["?1?", "1??F0", "????10001", "*...*"])
def test_an_outer_row_with_one_odd_cell_is_no_title(odd, between, row):
    good = between.join(row)
    for place in range(len(row)):
        bad = between.join([*row[:place], odd, *row[place + 1 :]])
        for line, rows in ((1, [bad, good, good]), (3, [good, good, bad])):
            with refused("format.character", line=line):
                read_text("\n".join(rows))


@pytest.mark.parametrize("text", ["?10 <- here\n?21\n???", "?,1,0,why\n?,2,1\n?,?,?"])
def test_a_first_row_with_a_remark_is_no_title(text):
    with refused("format.character", line=1):
        read_text(text)


@pytest.mark.parametrize("title", ["Mines:2", "Help me!", "Game 12", "Hi", "From Sam", "第 3 题"])
@pytest.mark.parametrize("rows", ["?100\n?210\n????", "? 1 0 0\n? 2 1 0\n? ? ? ?"])
def test_a_title_is_no_row(title, rows):
    assert read_text(title + "\n" + rows).view == ["?100", "?210", "????"]


@pytest.mark.parametrize(
    ("junk", "row"),
    [("OaH", "?21"), ("xyzzy", "*...*"), ("雷空雷", "?21"), ("9x9x", "?210"), ('"abc"', "? 2 1")]
    + [("n/a,n/a,n/a", "?,2,1"), ("#N/A\tmine\t#REF!", "?\t2\t1"), ("ab; cd; ef", "?;2;1")],
)
def test_an_outer_row_of_nothing_but_junk_is_no_title(junk, row):
    for line, rows in ((1, [junk, row, row]), (3, [row, row, junk])):
        with refused("format.character", line=line):
            read_text("\n".join(rows))


@pytest.mark.parametrize("words", ["Look:\n", "Look: ", "2 个地雷\n", "Thanks, all of you\n"])
def test_a_label_or_a_total_may_be_as_long_as_a_row(words):
    assert read_text(words + "?100\n?210\n????").view == ["?100", "?210", "????"]
