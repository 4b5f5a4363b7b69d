"""A sentence between its markers, under each convention for counting them."""

from collections.abc import Sequence
from typing import NamedTuple

from ppl_core.arithmetic import Number
from ppl_core.errors import InputError
from ppl_core.routes import from_scores
from ppl_core.scores import Scores
from ppl_core.working import Working

START, END = "<s>", "</s>"


class Token(NamedTuple):
    text: str
    probability: Number | None
    """None where the token brings no factor to P(W)."""
    counted: bool


def mark(sentence: str, scores: Scores, start: bool, end: bool) -> list[Token]:
    """`scores` has a probability for each word and for `</s>`. The flags say which markers count.

    `<s>` is given, so it has no factor even when it is counted.
    """
    words = [word for word in sentence.split() if word not in (START, END)]
    if not words:
        raise InputError("empty-text", "sentence")
    if scores.count != len(words) + 1:
        raise InputError("sentence-scores", "scores", needed=len(words) + 1)
    *factors, last = (p for i, p in enumerate(scores.values) for _ in range(scores.repeat(i)))
    inner = (Token(word, p, True) for word, p in zip(words, factors, strict=True))
    return [Token(START, None, start), *inner, Token(END, last if end else None, end)]


def work_out(tokens: Sequence[Token]) -> Working:
    factors = {i: each.probability for i, each in enumerate(tokens) if each.probability is not None}
    scores = Scores(list(factors.values()), tokens=[tokens[i].text for i in factors])
    return from_scores(scores, sum(each.counted for each in tokens))
