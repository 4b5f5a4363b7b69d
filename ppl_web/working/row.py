"""One step on a page: English, the shared formula, Arabic."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from ppl_core.steps import Step
from ppl_web.page import DIRECTION, current_page
from ppl_web.typeset.expressions import Line
from ppl_web.typeset.phrase import Phrase


class Row(NamedTuple):
    id: str
    title: Phrase
    sentence: Phrase
    formula: Sequence[Line]
    step: Step | None = None


def rows_html(rows: Sequence[Row], extra: Markup) -> Markup:
    """The rows as list items, with `extra` under the first formula.

    Every keystroke comes this way, and a Jinja loop would take three times as long.
    """
    languages = current_page().languages
    parts = []
    for row in rows:
        parts.append(f'<li class="step" data-step="{row.id}">')
        for language in languages:
            title = row.title.prose[language].html(row.title.values)
            sentence = row.sentence.prose[language].html(row.sentence.values)
            opening = f'<p lang="{language}" dir="{DIRECTION[language]}">'
            parts.append(f"{opening}<b>{title}</b> {sentence}</p>")
        formula = "".join([line.__html__() for line in row.formula])
        parts.append(
            f'<div class="formula" dir="ltr">{formula}{extra if row is rows[0] else ""}</div></li>'
        )
    return Markup("".join(parts))
