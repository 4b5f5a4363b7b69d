"""Bare numbers in rows and columns, which may be one list or several."""

import re
from collections.abc import Sequence
from itertools import islice, zip_longest

from ppl_core.errors import InputError
from ppl_core.reading.column import FIELD, MAX_OFFERS
from ppl_core.reading.grid import SAMPLE_ROWS, rows_of
from ppl_core.reading.headers import Heading
from ppl_core.reading.numbers import (
    SPACE_IN_DIGITS,
    THOUSANDS_IN_WHOLE_NUMBER,
    is_numeric,
    without_commas,
)
from ppl_core.reading.text import canonical

_DECIMAL_COMMA = re.compile(r'(?<![0-9./"])[0-9]+,[0-9]+(?![0-9./])')


def refuse_block(text: str, lines: Sequence[str], heading: Heading) -> None:
    """Ask what a block means: beside the scores may stand an index or another model's."""
    top = _tidy("".join(filter(str.strip, lines[:SAMPLE_ROWS])))
    delimiter = next((each for each in "\t;|, " if each in top and _is_block(top, each)), None)
    if delimiter is None:
        return
    rows = list(filter(None, rows_of(_tidy(text), delimiter)))
    if len(rows) < sum(map(bool, rows[0])):
        code, choices = "use-row", rows[:MAX_OFFERS]
    else:
        columns = islice(zip_longest(*rows, fillvalue=""), MAX_OFFERS)
        code, choices = "use-column", list(columns)
    fixes = [
        heading.column(cells).fix(code, name=place)
        for place, cells in enumerate(choices, start=1)
        if any(cells)
    ]
    everything = heading.column([cell for row in rows for cell in row if cell])
    raise InputError("list-or-table", FIELD, fixes=[everything.fix("read-as-list"), *fixes])


def _tidy(text: str) -> str:
    """Without the spaces and commas that only group digits."""
    return THOUSANDS_IN_WHOLE_NUMBER.sub(without_commas, SPACE_IN_DIGITS.sub("", canonical(text)))


def _is_block(text: str, delimiter: str) -> bool:
    rows = [row for row in rows_of(text, delimiter) if row]
    cells = [cell for row in rows for cell in row if cell]
    wide = sum(sum(map(bool, row)) > 1 for row in rows)
    if not wide or len(rows) < 2 or not all(map(is_numeric, cells)):
        return False
    if delimiter in "\t|":
        return True
    if delimiter == "," and all(map(_DECIMAL_COMMA.search, text.splitlines())):
        return False
    # A list that was wrapped has rows of different lengths, or a separator at the end of each.
    runs_on = all(line.rstrip().endswith((",", ";")) for line in text.splitlines()[:-1])
    return len(set(map(len, rows))) == 1 and not runs_on and " " not in "".join(cells)
