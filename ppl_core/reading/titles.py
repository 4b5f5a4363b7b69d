"""A list with no columns to tell apart, under a title or a heading if it has one."""

import re
from collections.abc import Sequence
from itertools import takewhile

from ppl_core.errors import InputError
from ppl_core.reading.blocks import refuse_block
from ppl_core.reading.column import FIELD, Column
from ppl_core.reading.headers import Heading, is_label, is_other_heading, score_heading
from ppl_core.reading.lists import read_list
from ppl_core.reading.text import excerpt
from ppl_core.scores import Kind

_HOLDS_A_LIST = re.compile(r"[\[=:(]\s*+[\[-]?[\d.]|\d[.,/٫]\d")
_MOST_WORDS_IN_HEADING = 3


def read_titled_list(text: str, lines: Sequence[str], chosen: Kind) -> Column:
    """`lines` are the first of the text, with their ends."""
    above = list(takewhile(_is_title, lines[:-1]))
    body = text[sum(map(len, above)) :]
    titles = list(filter(None, map(_bare, above)))
    last = titles[-1] if titles else ""
    named = score_heading(last, chosen) if len(last.split()) <= _MOST_WORDS_IN_HEADING else None
    heading = named or Heading(chosen)
    refuse_block(body, lines[len(above) :], heading)
    column = read_list(body, heading)
    if is_other_heading(last):
        raise column.not_scores(last)
    if not named and column.kind == "probability":
        _refuse_losses(column, titles)
    return column


def _bare(line: str) -> str:
    return line.strip().strip("\"';,\t")


def _is_title(line: str) -> bool:
    label = _bare(line)
    if not label:
        return line.strip() != '""'
    return is_label(label) and (label.startswith("# ") or not _HOLDS_A_LIST.search(label))


def _refuse_losses(column: Column, titles: Sequence[str]) -> None:
    """Small losses pass for probabilities, and a title may name the values or only the topic."""
    for title in titles:
        if (named := score_heading(title, "probability")) and named.negated:
            losses = named.column(column.items)
            fixes = [losses.fix("read-as-losses"), column.fix("read-as-probabilities")]
            raise InputError("losses-or-probabilities", FIELD, fixes=fixes, item=excerpt(title))
