"""The picture of a working: each token's 1/p against the perplexity."""

from collections.abc import Sequence

from ppl_core.arithmetic import flip
from ppl_core.steps import Term, Terms
from ppl_core.working import Working
from ppl_web.drawing.bars import Bar, Mark, bar_chart
from ppl_web.drawing.chart import Chart
from ppl_web.wording import t


def token_chart(working: Working, marks: Sequence[Mark] = ()) -> Chart | None:
    terms: Terms | None = working.terms
    if terms is None:
        return None
    bars = [Bar(_label(term, terms.grouped), flip(term.probability)) for term in terms.shown]
    perplexity = Mark(t("figures.perplexity"), working.perplexity)
    return bar_chart(bars, [perplexity, *marks], t("figures.inverse-probability"))


def _label(term: Term, grouped: bool) -> str:
    if grouped or term.repeat > 1:
        return f"× {term.repeat:,}"
    return f"{term.position:,}" if term.token is None else term.token
