"""CSV that a spreadsheet opens as it was meant: Arabic intact, and text never run as a formula."""

import csv
import io
from collections.abc import Iterable

CONTENT_TYPE = "text/csv; charset=utf-8"

_FORMULA_SIGNS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """Pass numbers as numbers: a negative one given as a string is guarded like any other text."""
    data = io.BytesIO()
    # Without the byte-order mark, Excel reads the file in the machine's own code page.
    with io.TextIOWrapper(data, "utf-8-sig", errors="replace", newline="") as text:
        # Quoting all text keeps a cell whole where the list separator is a semicolon.
        writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerows(map(_guarded, row) for row in rows)
        text.flush()
        return data.getvalue()


def _guarded(cell: object) -> object:
    risky = isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_SIGNS)
    return f"'{cell}" if risky else cell
