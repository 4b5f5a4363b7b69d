"""Cutting pasted lines into cells. `csv.Sniffer` cannot tell a decimal comma from a delimiter."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from ppl_core.errors import InputError
from ppl_core.reading.column import FIELD
from ppl_core.reading.headers import is_token_heading, score_heading
from ppl_core.reading.text import canonical

SAMPLE_ROWS = 40

# A comma is tried last: in "tea 0,5" it is a decimal mark.
_DELIMITERS, _COMMAS = "\t;؛|=: ", ",،"
_SIGNS = r"0-9.,+\-/%^×()⁰¹²³⁴⁵⁶⁷⁸⁹⁻¼-¾⅐-⅞√ "
_NUMERIC = re.compile(
    rf"(?=.*[0-9¼-¾⅐-⅞])(?:[{_SIGNS}ex*]|exp|sqrt|ln|log)+|-inf(inity)?|-∞", re.IGNORECASE
)
# What a cut leaves of a list, such as "[1" or "×", is no label.
_PIECE_OF_LIST = re.compile(rf"[{_SIGNS}ex*;\[\]\t]*", re.IGNORECASE)
_BESIDE_DECIMAL_COMMA = re.compile(r"\[?\d*(?:e[+-]\d+)?[;؛\]]*", re.IGNORECASE)
_SPACED_SIGN = re.compile(r"(?<=\d) (?:(/) (?=\d)|(?=[%٪]))")
_ENDS_IN_NUMBER = re.compile(r"[.,/٫]\d+\W*$")
_RULE = re.compile(r"[-:=_ ]*")
_LIST_PUNCTUATION = str.maketrans("\t;[]\"'", "      ")


def is_numeric(cell: str) -> bool:
    """Whether a cell looks like a number. Reading it comes later."""
    return len(cell) <= 200 and bool(_NUMERIC.fullmatch(canonical(cell).strip()))


def is_number_list(line: str) -> bool:
    return all(map(is_numeric, line[:150].translate(_LIST_PUNCTUATION).split()[:1]))


def is_header(row: Sequence[str]) -> bool:
    """Whether a row is two or more headings, one of which names the scores or the tokens."""
    cells = [cell for cell in row if cell]
    if len(cells) < 2 or any(len(cell) > 40 or is_numeric(cell) for cell in cells):
        return False
    tokens = [is_token_heading(cell) for cell in cells]
    scores = [score_heading(cell, "probability") is not None for cell in cells]
    return (any(tokens) and any(scores)) or (scores[-1] and len(cells) <= 3)


def is_index(cells: Sequence[str]) -> bool:
    """Whether the cells count the rows."""
    numbers = [canonical(cell).lstrip("(").rstrip(".)-") for cell in cells[:SAMPLE_ROWS]]
    counts = ([str(start + row) for row in range(len(numbers))] for start in (0, 1))
    return len(numbers) > 1 and numbers in counts


def rows_of(text: str, delimiter: str) -> Iterator[list[str]]:
    """The rows, with an empty list for one that is blank or only a rule."""
    lines = io.StringIO(text, newline=None)
    # A token may be a bare quotation mark, which must not swallow the rows after it.
    guarded = (_literal_quotes(line) if line.count('"') % 2 else line for line in lines)
    if delimiter == " ":
        guarded = (_SPACED_SIGN.sub(r"\1", line.strip()) for line in guarded)
    try:
        for row in csv.reader(guarded, delimiter=delimiter, skipinitialspace=True):
            cells = list(map(str.strip, row))
            yield [] if _RULE.fullmatch("".join(cells)) and cells.count("-") != 1 else cells
    except csv.Error as error:
        raise InputError("not-a-table", FIELD) from error


def _literal_quotes(line: str) -> str:
    return re.sub(r'(?<![^\t;, |])"(?![^\t;, |])', '""""', line)


def find_delimiter(sample: Sequence[str]) -> str | None:
    """The delimiter that gives a known header, or else cuts most lines in two."""
    text = "\n".join(sample)
    commas = sorted(_COMMAS, key=lambda comma: len(re.findall(rf"\d{comma}\d", text)))
    cuts = {
        delimiter: list(islice(filter(None, rows_of(text, delimiter)), SAMPLE_ROWS))
        for delimiter in (*_DELIMITERS, *commas)
        if delimiter in text
    }
    for delimiter, rows in cuts.items():
        if delimiter in "\t;؛،," and any(map(is_header, rows[:-1])):
            return delimiter
    for delimiter, rows in cuts.items():
        data = [row for row in rows if any(map(is_numeric, row))]
        wide = [row for row in data if len(row) > 1]
        if delimiter == " " and wide and all(row[0].endswith(tuple(_COMMAS)) for row in wide):
            continue
        # A stray semicolon in one token does not make the semicolon the delimiter.
        if 2 * len(wide) <= max(len(data), _numbered(sample)):
            continue
        if _is_table(rows, wide, delimiter):
            return delimiter
        if delimiter in "\t;؛" and all(is_numeric(cell) for row in wide for cell in row if cell):
            break  # These are cells already, so the comma of "0,5;;" is a decimal mark.
    return None


def _numbered(sample: Sequence[str]) -> int:
    """How many lines end in a number, as rows of data mostly do."""
    return sum(bool(_ENDS_IN_NUMBER.search(line[-20:])) for line in sample[-SAMPLE_ROWS // 2 :])


def _is_word(cell: str) -> bool:
    is_bullet = cell == "-"
    return is_bullet or not (is_numeric(cell) or _PIECE_OF_LIST.fullmatch(canonical(cell)))


def _is_table(rows: list[list[str]], wide: list[list[str]], delimiter: str) -> bool:
    """Numbers alone, with no labels, header or index, are a list that runs over several lines."""
    labelled = [row for row in wide if any(map(_is_word, row))]
    if delimiter == " " and len(labelled) < max(len(wide), 2) and not is_header(rows[0]):
        labelled = [row for row in labelled if not is_number_list(row[0]) or len(row) > 2]
        if len(labelled) == 1 and len(rows) > 1 and not any(map(is_numeric, rows[-1])):
            return False
    if 2 * len(labelled) > len(wide):
        return True
    above = [row for row in rows[: rows.index(wide[0])] if any(map(_is_word, row))]
    if above and delimiter != " " and len(above[-1]) == len(wide[0]):
        return sum(map(bool, above[-1])) > 1 or is_index([row[0] for row in wide])
    if delimiter in _COMMAS and all(map(_BESIDE_DECIMAL_COMMA.fullmatch, chain(*wide))):
        return False
    return is_index([row[0] for row in wide])
