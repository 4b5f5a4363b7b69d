"""The picture of a working: each token's 1/p against the perplexity."""

from collections.abc import Sequence
from decimal import Decimal

from ppl_core.arithmetic import ONE, PRECISE, Number, as_decimal, flip
from ppl_core.steps import Term, Terms
from ppl_core.working import Working
from ppl_web.drawing.bars import Bar, Mark, bar_chart
from ppl_web.drawing.chart import Chart
from ppl_web.wording import t


def token_chart(working: Working, marks: Sequence[Mark] = ()) -> Chart | None:
    terms: Terms | None = working.terms
    if terms is None:
        return None
    bars = [Bar(_label(term, terms.grouped), _inverse(term.probability)) for term in terms.shown]
    perplexity = Mark(t("figures.perplexity"), working.perplexity)
    return bar_chart(bars, [perplexity, *marks], t("figures.inverse-probability"))


def _inverse(probability: Number) -> Number:
    """Only drawn, so a decimal's need not be an exact fraction, which takes five times as long."""
    is_decimal = isinstance(probability, Decimal) and probability
    return PRECISE.divide(ONE, as_decimal(probability)) if is_decimal else flip(probability)


def _label(term: Term, grouped: bool) -> str:
    if grouped or term.repeat > 1:
        return f"× {term.repeat:,}"
    return f"{term.position:,}" if term.token is None else term.token
