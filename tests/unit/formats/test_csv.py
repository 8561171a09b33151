import csv

import pytest

from minesweeper.formats.csv import line


def test_a_row_ends_in_crlf_and_leaves_numbers_alone():
    assert line(["expert", -3, 1.5, None, "张三"]) == "expert,-3,1.5,,张三\r\n"


def test_awkward_text_survives_a_csv_reader():
    values = ['say "hi"', "a,b", "two\r\nlines", ""]
    assert next(csv.reader([line(values)])) == values


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t1", "＝1"])
def test_formulas_stay_text(name):
    assert next(csv.reader([line([name])])) == ["'" + name]


def test_a_semicolon_cannot_begin_a_formula():
    assert line(["a;=1"]) == '"a;=1"\r\n'
