"""A few short calculations side by side, with their last lines level."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from ppl_web.typeset.phrase import Phrase


class Line(NamedTuple):
    label: Phrase
    shows: Phrase


class Column(NamedTuple):
    title: Phrase
    lines: Sequence[Line]


def side_by_side(columns: Sequence[Column]) -> Markup:
    return Markup(f'<div class="side-by-side">{"".join(map(_column, columns))}</div>')


def _column(column: Column) -> str:
    lines = [
        f"<dt>{label.__html__()}</dt><dd>{shows.__html__()}</dd>" for label, shows in column.lines
    ]
    return f"<div><p>{column.title.__html__()}</p><dl>{''.join(lines)}</dl></div>"
