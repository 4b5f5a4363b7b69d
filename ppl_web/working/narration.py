"""Each step as a row: a title, a sentence in both languages, and the formula between them."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from ppl_core import checks, steps
from ppl_core.rounding import decimal_form
from ppl_core.scores import Kind
from ppl_core.working import Working
from ppl_web.drawing.chart import Chart
from ppl_web.typeset.expressions import Line
from ppl_web.typeset.numerals import decimal
from ppl_web.typeset.phrase import Phrase
from ppl_web.wording import t
from ppl_web.working import formulas
from ppl_web.working.picture import token_chart
from ppl_web.working.row import Row

# From one keystroke to the next, the numbers change and the sentences mostly do not.
_said = lru_cache(maxsize=256)(t)


@dataclass(frozen=True)
class Narration:
    """A working, told. Each part is worded only if it is asked for."""

    working: Working

    @cached_property
    def headline(self) -> Line:
        return formulas.headline(self.working)

    @cached_property
    def precise(self) -> str:
        """Twelve digits, for checking against a program, where the headline has fewer."""
        short, long = decimal(self.working.perplexity), decimal(self.working.perplexity, 12)
        return "" if short.exact else long.text

    @cached_property
    def reading(self) -> Phrase:
        perplexity = decimal_form(self.working.perplexity)
        match self.working.check:
            case checks.Zero(None):
                return t("steps.reading-impossible")
            case checks.Zero(position, token):
                key = "zero" if token is None else "zero-named"
                return t(f"steps.reading-{key}", position=position, token=token)
        if perplexity == 1 and decimal(perplexity).exact:
            return t("steps.reading-certain")
        key = "exact" if decimal(perplexity).exact else "rounded"
        return t(f"steps.reading-{key}", perplexity=perplexity)

    @cached_property
    def picture(self) -> Chart | None:
        return token_chart(self.working)

    @property
    def usual(self) -> "Narration | None":
        return Narration(self.working.usual) if self.working.usual else None

    @cached_property
    def direct(self) -> list[Row]:
        return [self._row(step) for step in self.working.direct_route]

    @cached_property
    def logs(self) -> list[Row]:
        return [self._row(step) for step in self.working.log_route]

    @cached_property
    def checks(self) -> list[Row]:
        working = self.working
        check = type(working.check).__name__.lower()
        formula = formulas.check_formula(working.check, working.perplexity)
        rows = [Row("check", t(f"steps.{check}-title"), t(f"steps.{check}"), formula)]
        if agreement := formulas.agreement(working):
            rows.insert(0, Row("agree", t("steps.agree-title"), t("steps.agree"), agreement))
        return rows

    def _row(self, step: steps.Step) -> Row:
        name = type(step).__name__.lower()
        return Row(
            name, t(f"steps.{name}-title"), self._sentence(step), formulas.formula(step), step
        )

    def _sentence(self, step: steps.Step) -> Phrase:
        kind = self.working.kind
        match step:
            case steps.Count(n, factors):
                return _count_sentence(n, factors, kind)
            case steps.Product(terms):
                return _product_sentence(terms, from_logs=kind != "probability")
            case steps.Flip(probability):
                return _said("steps.flip" if probability else "steps.flip-zero")
            case steps.Root(n=n):
                return _said("steps.root-one" if n == 1 else "steps.root", n=n)
            case steps.Logs(base) | steps.Exponential(base):
                return _said(f"steps.{type(step).__name__.lower()}-{base}")
            case steps.Sum(terms=terms):
                return _said("steps.sum" if terms else "steps.sum-total")
            case steps.Mean(base, n=n):
                return _said(
                    "steps.mean" if n else "steps.mean-given", unit=_said(f"steps.unit-{base}")
                )
            case steps.Bits():
                return _said("steps.bits")


def _count_sentence(n: int, factors: int | None, kind: Kind) -> Phrase:
    if factors is None:
        return _said("steps.count-given")
    if factors != n:
        return _said("steps.count-overridden", factors=factors, n=n)
    return _said("steps.count" if kind == "probability" else f"steps.count-{kind}", count=n)


def _product_sentence(terms: steps.Terms | None, from_logs: bool) -> Phrase:
    if terms is None:
        return _said("steps.product-total-log" if from_logs else "steps.product-total")
    if terms.omitted:
        return _said("steps.product-elided", omitted=terms.omitted)
    if from_logs:
        return _said("steps.product-logs")
    grouped = any(term.repeat > 1 for term in terms.shown)
    return _said("steps.product-grouped" if grouped else "steps.product")
