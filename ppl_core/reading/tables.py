"""A table from a spreadsheet: perhaps a title, a header, an index, tokens, and one score a row."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from ppl_core.errors import InputError
from ppl_core.reading.column import FIELD, MAX_OFFERS, Column
from ppl_core.reading.grid import SAMPLE_ROWS, Row, is_header, is_index, rows_of
from ppl_core.reading.headers import (
    Heading,
    is_label,
    is_other_heading,
    is_token_heading,
    is_total_label,
    names_scores,
    score_heading,
)
from ppl_core.reading.numbers import SPACE_IN_DIGITS, is_numeric
from ppl_core.reading.text import canonical, excerpt
from ppl_core.scores import Kind

MAX_COLUMNS = 200
_TITLE_ROWS = 12

# Closing the space of "0.5 1" would make one number of two.
_SPACE_BESIDE_SIGN = re.compile(r" (?:(?![0-9.])|(?<![0-9.] )(?<![^\W\d]{2} ))")


@dataclass(frozen=True)
class _Table:
    header: Row
    rows: list[Row]
    lines: list[int]
    """Where each row stood in the text, from 1."""

    def cells(self, index: int, limit: int | None = None) -> list[str]:
        return [row[index] if index < len(row) else "" for row in self.rows[:limit]]

    def name(self, index: int) -> str:
        return self.header[index] if index < len(self.header) else ""

    def roles(self, chosen: Kind) -> tuple[list[int], int | None]:
        """The columns that could hold the scores, and the one that holds the tokens."""
        width = max(map(len, [self.header, *self.rows[:SAMPLE_ROWS]]))
        if width > MAX_COLUMNS:
            raise InputError("not-a-table", FIELD)
        named: dict[int, Kind] = {}
        numeric: list[int] = []
        words: list[int] = []
        for index in range(width):
            sample = list(filter(None, self.cells(index, SAMPLE_ROWS)))
            has_numbers = 2 * sum(map(is_numeric, sample)) >= len(sample) > 0
            if is_token_heading(self.name(index)):
                words.insert(0, index)
            elif heading := score_heading(self.name(index), chosen):
                named[index] = heading.kind
            elif is_other_heading(self.name(index)):
                continue
            elif has_numbers and not is_index(list(filter(is_numeric, sample)), self.name(index)):
                numeric.append(index)
            elif sample and not has_numbers:
                words.append(index)
        preferred = [index for index, kind in named.items() if kind == chosen]
        return preferred or list(named) or numeric, next(iter(words), None)

    def column(self, index: int, tokens: Sequence[str], chosen: Kind) -> Column:
        text = SPACE_IN_DIGITS.sub("", canonical("\n".join(self.cells(index))))
        items = _SPACE_BESIDE_SIGN.sub("", text).split("\n")
        if len(items) != len(self.rows):
            raise InputError("not-a-table", FIELD)
        heading = score_heading(self.name(index), chosen) or Heading(chosen)
        return heading.column(items, tokens)


def read_table(text: str, delimiter: str, chosen: Kind) -> Column:
    """The column of scores, which are of the `chosen` kind unless their heading names another."""
    table = _find_table(list(rows_of(text, delimiter)))
    if _is_on_its_side(table):
        table = _upright(table)
    candidates, token_index = table.roles(chosen)
    tokens = () if token_index is None else table.cells(token_index)
    if not candidates:
        raise InputError("not-a-table", FIELD)
    if len(candidates) > 1:
        fixes = [
            table.column(index, tokens, chosen).fix(
                "use-column", name=excerpt(table.name(index)) or index + 1
            )
            for index in candidates[:MAX_OFFERS]
        ]
        raise InputError("which-column", FIELD, fixes=fixes)
    _check_rows(table, candidates[0])
    column = table.column(candidates[0], tokens, chosen)
    _check_for_total(table, column)
    return column


def _find_table(rows: list[Row]) -> _Table:
    """Split the header, if any, from the body, and drop the title above them."""
    filled = [index for index, row in enumerate(rows) if row]
    top = filled[:SAMPLE_ROWS][:-1]
    headers = [place for place, index in enumerate(top[:_TITLE_ROWS]) if is_header(rows[index])]
    # Of a header in two rows, the lower names the columns.
    lowest = next((place for place in headers if place + 1 not in headers), None)
    start, header = _guess_start(rows, top) if lowest is None else (lowest + 1, rows[top[lowest]])
    body = filled[start:]
    first = [rows[index] for index in body[:SAMPLE_ROWS]]
    if {len(row) for row in first} == {len(header) + 1} and is_index([row[0] for row in first]):
        header = ("", *header)  # pandas and R print no heading over the index.
    return _Table(header, [rows[index] for index in body], [index + 1 for index in body])


def _guess_start(rows: list[Row], top: list[int]) -> tuple[int, Row]:
    """Where no heading is a known one. A token with no score must not pass for a title."""
    for place, index in enumerate(top):
        row = rows[index]
        is_title = len(row) == 1 or not rows[index + 1]
        if any(map(is_numeric, row)):
            return place, ()
        if any(map(is_label, row[1:])):
            return place + 1, row
        if not is_title:
            return place, ()
    return len(top), ()


def _is_on_its_side(table: _Table) -> bool:
    """Whether the tokens are in one row and their scores in the next."""
    if len(table.rows) != 1 or len(table.rows[0]) > len(table.header) or is_header(table.header):
        return False
    if any(score_heading(cell, "probability") for cell in table.header[1:]):
        return False
    cells = list(filter(None, table.rows[0]))
    return sum(map(is_numeric, cells)) >= min(len(cells), 2)


def _upright(table: _Table) -> _Table:
    pairs = [pair for pair in zip_longest(table.header, *table.rows, fillvalue="") if any(pair)]
    above, below = pairs[0]
    has_headings = is_label(below) or names_scores(below) or (is_token_heading(above) and not below)
    header = pairs.pop(0) if has_headings else ()
    return _Table(header, pairs, table.lines * len(pairs))


def _check_rows(table: _Table, index: int) -> None:
    """Skipping a row would change N, and a row with a cell too many has slipped sideways."""
    width = len(table.header) or len(table.rows[0])
    for line, row in zip(table.lines, table.rows, strict=True):
        if index >= len(row) or not row[index]:
            raise InputError("empty-cell", FIELD, row=line)
        if len(row) > width and any(row[width:]):
            raise InputError("extra-cell", FIELD, row=line)


def _check_for_total(table: _Table, column: Column) -> None:
    label = next(filter(is_total_label, table.rows[-1]), None)
    if column.tokens and not column.tokens[-1] and all(column.tokens[:-1]):
        label = column.items[-1]  # A sum under its column often has no label.
    if label is not None and len(table.rows) > 1:
        fixes = [
            Column(column.items[:-1], column.kind, column.tokens[:-1]).fix("drop-last-row"),
            Column(column.items, column.kind).fix("keep-last-row"),
        ]
        raise InputError("total-row", FIELD, fixes=fixes, row=table.lines[-1], item=excerpt(label))
