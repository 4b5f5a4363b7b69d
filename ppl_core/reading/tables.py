"""A table from a spreadsheet: perhaps a title, a header, an index, tokens, and one score a row."""

import re
from dataclasses import dataclass

from ppl_core.errors import InputError
from ppl_core.reading.column import FIELD, Column
from ppl_core.reading.grid import SAMPLE_ROWS, is_header, is_index, is_numeric, rows_of
from ppl_core.reading.headers import (
    Heading,
    is_other_heading,
    is_token_heading,
    is_total_label,
    score_heading,
)
from ppl_core.reading.text import canonical, excerpt
from ppl_core.scores import Kind

MAX_COLUMNS = 200
_TITLE_ROWS = 12

_LABEL = re.compile(
    r"(?![\d.+-]|(nan|inf|infinity|null|none|#?n/?a|#\w+[!/?].*)$).*?([^\W\d]{2}|^[^\W\d]$)"
)


def is_label(cell: str) -> bool:
    """Whether a cell is a title or heading, and not a mistyped or missing number."""
    return bool(_LABEL.match(canonical(cell[:200]).strip().casefold())) and not is_numeric(cell)


@dataclass(frozen=True)
class _Table:
    header: list[str]
    rows: list[list[str]]
    lines: list[int]
    kind: Kind

    def cells(self, index: int, limit: int | None = None) -> list[str]:
        return [row[index] if index < len(row) else "" for row in self.rows[:limit]]

    def name(self, index: int) -> str:
        return self.header[index] if index < len(self.header) else ""

    def roles(self) -> tuple[list[int], int | None]:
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
            elif heading := score_heading(self.name(index), self.kind):
                named[index] = heading.kind
            elif is_other_heading(self.name(index)):
                continue
            elif has_numbers and not is_index(list(filter(is_numeric, sample))):
                numeric.append(index)
            elif sample and not has_numbers:
                words.append(index)
        chosen = [index for index, kind in named.items() if kind == self.kind]
        return chosen or list(named) or numeric, next(iter(words), None)

    def column(self, index: int, tokens: int | None) -> Column:
        items = canonical("\n".join(self.cells(index))).replace(" ", "").split("\n")
        if len(items) != len(self.rows):
            raise InputError("not-a-table", FIELD)
        heading = score_heading(self.name(index), self.kind) or Heading(self.kind)
        return heading.column(items, () if tokens is None else self.cells(tokens))


def read_table(text: str, delimiter: str, kind: Kind) -> Column:
    table = _find_table(list(rows_of(text, delimiter)), kind)
    if len(table.rows) == 1 and sum(map(is_numeric, table.rows[0])) > 1:
        table = _upright(table)
    candidates, tokens = table.roles()
    if not candidates:
        raise InputError("not-a-table", FIELD)
    if len(candidates) > 1:
        fixes = [
            table.column(index, tokens).fix(
                "use-column", name=excerpt(table.name(index)) or index + 1
            )
            for index in candidates[:6]
        ]
        raise InputError("which-column", FIELD, fixes=fixes)
    _check_rows(table, candidates[0])
    column = table.column(candidates[0], tokens)
    _check_for_total(table, column)
    return column


def _find_table(rows: list[list[str]], kind: Kind) -> _Table:
    """Split the header, if any, from the body, and drop the title above them."""
    filled = [index for index, row in enumerate(rows) if row]
    top = filled[:SAMPLE_ROWS][:-1]
    headers = [place for place, index in enumerate(top[:_TITLE_ROWS]) if is_header(rows[index])]
    start, header = (headers[0] + 1, rows[top[headers[0]]]) if headers else _guess_start(rows, top)
    body = filled[start:]
    first = [rows[index] for index in body[:SAMPLE_ROWS]]
    if {len(row) for row in first} == {len(header) + 1} and is_index([row[0] for row in first]):
        header = ["", *header]  # pandas and R print no heading over the index.
    return _Table(header, [rows[index] for index in body], [index + 1 for index in body], kind)


def _guess_start(rows: list[list[str]], top: list[int]) -> tuple[int, list[str]]:
    """Where no heading is a known one. A token with no score must not pass for a title."""
    for place, index in enumerate(top):
        row = rows[index]
        is_title = len(row) == 1 or not rows[index + 1]
        if any(map(is_numeric, row)):
            return place, []
        if any(map(is_label, row[1:])):
            return place + 1, row
        if not is_title:
            return place, []
    return len(top), []


def _upright(table: _Table) -> _Table:
    """A table laid on its side: tokens in one row, their scores in the next."""
    row = table.rows[0]
    names_scores = any(score_heading(cell, table.kind) for cell in table.header[1:])
    if len(table.header) != len(row) or names_scores or is_header(table.header):
        return table
    pairs = [list(pair) for pair in zip(table.header, row, strict=True)]
    header = [] if is_numeric(row[0]) else pairs.pop(0)
    return _Table(header, pairs, table.lines * len(pairs), table.kind)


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
