import csv
import io

import pytest

from ppl_web.spreadsheet import csv_bytes


def read_back(*cells):
    text = csv_bytes([cells]).decode("utf-8-sig")
    return next(csv.reader(io.StringIO(text, newline=""), quoting=csv.QUOTE_NONNUMERIC))


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1+2", "@SUM(A1)", " =1", "\t=1", "\r=1", "＝1"])
def test_a_formula_stays_text(text):
    assert read_back(text) == [f"'{text}"]


def test_other_cells_are_unchanged():
    cells = ["حيرة", 'a "b",\nc', "a;=1", "", -2.5, 3]
    assert read_back(*cells) == cells


def test_it_begins_with_the_mark_that_tells_excel_it_is_utf_8():
    assert csv_bytes([["قط"]]) == b'\xef\xbb\xbf"' + "قط".encode() + b'"\r\n'
