"""A token's working, told in both languages. `templates/macros/ngram.html` draws it."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from html import escape

from markupsafe import Markup

from ppl_core.ngram import formulas as f
from ppl_core.ngram.text import MARKERS, UNKNOWN
from ppl_core.ngram.working import Step, Working
from ppl_web.lab import formulas
from ppl_web.page import Language
from ppl_web.typeset.expressions import Line
from ppl_web.typeset.numerals import decimal, fraction, whole
from ppl_web.typeset.phrase import Phrase
from ppl_web.typeset.references import inline_html
from ppl_web.typeset.tokens import direction_of, language_mark, shown_token
from ppl_web.wording import t
from ppl_web.working.row import Row

_SHORT_DENOMINATOR = 1000


def shown(token: str) -> str:
    """Cut first, as a file with no spaces is one token of megabytes."""
    return shown_token(token[:100])


@dataclass(frozen=True)
class Words:
    """Tokens in a row, in their own script's order. It prints in a template and in a phrase."""

    tokens: Sequence[str]

    def __html__(self) -> str:
        tokens = list(map(shown, self.tokens))
        each = " ".join([f"<bdi{language_mark(token)}>{escape(token)}</bdi>" for token in tokens])
        return f'<span class="words" dir="{direction_of(tokens)}">{each}</span>'

    def html(self, language: Language) -> str:
        return self.__html__()

    def text(self, language: Language) -> str:
        return " ".join(map(shown, self.tokens))


def table_cell(probability: Fraction) -> str:
    """A fraction while it is short, and otherwise three digits."""
    if probability.denominator < _SHORT_DENOMINATOR:
        return str(probability)
    rounded = decimal(probability, 3)
    return rounded.text if rounded.exact else f"≈{rounded.text}"


@dataclass(frozen=True)
class TokenNarration:
    working: Working

    @property
    def word(self) -> str:
        """The token as the model sees it."""
        return MARKERS[UNKNOWN] if self.working.unknown else self.working.token

    @property
    def name(self) -> Markup:
        """P(word | history). Every keystroke draws one for each token, so it is not a macro."""
        word, history = Words([self.word]).__html__(), self.working.history
        given = f" | {Words(history).__html__()}" if history else ""
        return Markup(f'<span class="conditional" dir="ltr"><i>P</i>(<b>{word}</b>{given})</span>')

    @property
    def counted(self) -> Markup:
        """The plain counts behind it, or the order that it falls back to."""
        working, last = self.working, self.working.steps[-1]
        history = _count_of(working.history, working.history_count)
        if last.history != working.history:
            return Markup(f"{history} {t('ngram.falls-to', n=last.order).__html__()}")
        return Markup(f"{_count_of((*working.history, self.word), working.count)} {history}")

    @property
    def brief(self) -> Line:
        return formulas.brief(self.working.steps[-1])

    @property
    def long_fraction(self) -> Fraction | None:
        """The exact probability, where it is too long to stand in the formula."""
        probability = self.working.probability
        return probability if probability.denominator > 1 and not fraction(probability) else None

    @property
    def notes(self) -> list[Phrase]:
        working, notes = self.working, []
        if working.unknown:
            notes.append(t("ngram.unknown-word", word=Words([working.token])))
        if not working.history_count:
            kind = {f.UnseenHistory: "none", f.AddK: "add-k"}.get(type(working.steps[-1].formula))
            history = Words(working.history)
            notes.append(t(f"ngram.unseen-history-{kind or 'lower'}", history=history))
        return notes

    @property
    def rows(self) -> list[Row]:
        """One for each order, from the lowest."""
        return [
            Row(f"order-{step.order}", _title(step), self._sentence(step), formulas.worked(step))
            for step in self.working.steps
        ]

    def _sentence(self, step: Step) -> Phrase:
        formula = step.formula
        if isinstance(formula, f.Uniform):
            return t("ngram.uniform")
        kind = "continuations" if step.continuation else "counts"
        counts = t(
            f"ngram.{kind}" if step.history else f"ngram.{kind}-alone",
            ngram=Words([*step.history, self.word]),
            history=Words(step.history),
            seen=int(formula.count),
            total=0 if isinstance(formula, f.UnseenHistory) else int(formula.total),
        )
        name = type(formula).__name__.lower()
        if isinstance(formula, f.Discounted) and len(formula.discounts) > 1:
            name = "modified"
        return t("ngram.step", counts=counts, method=t(f"ngram.{name}"))


def _count_of(tokens: Sequence[str], count: int) -> str:
    words = Words(tokens).__html__() if tokens else "·"
    return f"<span><i>c</i>({words})&nbsp;=&nbsp;{inline_html(whole(count))}</span>"


def _title(step: Step) -> Phrase:
    return t("ngram.order-n", n=step.order) if step.order else t("ngram.uniform-title")
