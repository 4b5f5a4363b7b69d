"""One step on a page: English, the shared formula, Arabic."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from ppl_core.steps import Step
from ppl_web.page import DIRECTION, Page, current_page
from ppl_web.typeset.expressions import Line
from ppl_web.typeset.phrase import Phrase


class Row(NamedTuple):
    id: str
    title: Phrase
    sentence: Phrase
    formula: Sequence[Line]
    step: Step | None = None


def steps(rows: Sequence[Row], numbered: bool = True, extra: str = "") -> Markup:
    """The rows as a list, with `extra` under the first formula.

    Every keystroke comes this way, so it is not a Jinja loop.
    """
    page = current_page()
    markup = '<ol class="steps numbered">' if numbered else '<ol class="steps">'
    for row in rows:
        formula = "".join([line.__html__() for line in row.formula])
        markup += f'<li class="step" data-step="{row.id}">{_words(row.title, row.sentence, page)}'
        markup += f'<div class="formula" dir="ltr">{formula}{extra}</div></li>'
        extra = ""
    return Markup(f"{markup}</ol>")


@lru_cache(maxsize=256)
def _words(title: Phrase, sentence: Phrase, page: Page) -> str:
    return "".join(
        f'<p lang="{language}" dir="{DIRECTION[language]}">'
        f"<b>{title.html(language)}</b> {sentence.html(language)}</p>"
        for language in page.languages
    )
