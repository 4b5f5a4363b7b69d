"""Families on a language of three words, and on a probability of zero."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction

from ppl_core.arithmetic import ZERO, Number
from ppl_core.marking.task import Task
from ppl_core.problems.direct import DECIMALS
from ppl_core.problems.draw import Draw
from ppl_core.problems.setup import Setup, level
from ppl_core.routes import from_scores
from ppl_core.scores import Scores

COLOURS = ("red", "blue", "green")


def _scored(statement: str, model: Sequence[Number], text: Sequence[str]) -> Setup:
    givens = dict(zip(COLOURS, model, strict=True))
    working = from_scores(Scores([givens[word] for word in text]), base="2")
    return Setup(statement, Task(working, vocabulary_size=3, model=model), givens, test=[(*text,)])


@level("model-entropy log2-then-e stop-at-bits answer-vocabulary-size")
def halves_and_quarters(draw: Draw) -> Setup:
    model = draw.distinct((Fraction(1, 2), Fraction(1, 4), Fraction(1, 4)), 3)
    return _scored("entropy-text", model, draw.several(COLOURS, draw.between(4, 5)))


@level("model-entropy entropy-weights log2-then-e stop-at-bits answer-vocabulary-size")
def tenths(draw: Draw) -> Setup:
    shares = draw.pick(((8, 1, 1), (7, 2, 1), (6, 3, 1), (6, 2, 2), (5, 4, 1), (5, 3, 2)))
    model = [Decimal(share) / 10 for share in draw.distinct(shares, 3)]
    return _scored("entropy-text", model, draw.several(COLOURS, draw.between(5, 6)))


@level("skip-zeros raw-probability inverse-of-mean")
def listed_zero(draw: Draw) -> Setup:
    values = draw.several(DECIMALS, draw.between(2, 4))
    values.insert(draw.between(0, len(values)), ZERO)
    return Setup("tokens", Task(from_scores(Scores(values))), listed=values)


@level("skip-zeros unused-zero raw-probability")
def zero_in_the_model(draw: Draw) -> Setup:
    """The word that has no chance comes in only some texts, so infinity is no safe guess."""
    share = draw.decimal(1, 4, 1)
    model = draw.distinct((share, 1 - share, ZERO), 3)
    possible = [word for word, p in zip(COLOURS, model, strict=True) if p]
    text = draw.several(possible, draw.between(4, 5))
    if draw.between(0, 1):
        text[draw.between(0, len(text) - 1)] = COLOURS[model.index(ZERO)]
    return _scored("colours", model, text)
