"""What a model expects next: the likeliest tokens, and whole sentences drawn at random."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from ppl_core.errors import TooLargeError
from ppl_core.ngram.arithmetic import Arithmetic, exact, fast
from ppl_core.ngram.arrays import Floats, Integers, Numbers
from ppl_core.ngram.lookup import look_up_after
from ppl_core.ngram.model import Model
from ppl_core.ngram.smoothers import smooth
from ppl_core.ngram.text import END, START

MAX_GENERATED_TOKENS = 2_000  # in one call: each costs a pass over the vocabulary


@dataclass(frozen=True)
class Prediction:
    token: str
    probability: Fraction


def probabilities_after(
    model: Model, history: Integers, words: Integers, number: Arithmetic
) -> Numbers:
    """P(w | history) for each of some words, all given as ids."""
    queries = look_up_after(model.counts, model.settings.order, history, words)
    return smooth(model, queries, number)[0]


def next_words(model: Model, history: Sequence[str], limit: int = 10) -> list[Prediction]:
    """The likeliest tokens after a history, such as `Working.history`. None has probability 0."""
    ids = model.vocabulary.ids(history)
    distribution = _distribution(model, ids)
    best = np.argsort(-distribution, kind="stable")[:limit]
    best = best[distribution[best] > 0]
    probabilities = probabilities_after(model, ids, best, exact)
    return list(map(Prediction, model.vocabulary.spell(best), probabilities))


def generate(
    model: Model, seed: int, count: int = 5, max_length: int = 40
) -> list[tuple[str, ...]]:
    """Sentences with their markers. One cut short at `max_length` tokens has no </s>."""
    if count * max_length > MAX_GENERATED_TOKENS:
        raise TooLargeError("too-much-to-generate", "samples", limit=MAX_GENERATED_TOKENS)
    # Unlike NumPy's generators, `random()` promises the same numbers in every version.
    generator = random.Random(seed)
    return [_sentence(model, generator, max_length) for _ in range(count)]


def _sentence(model: Model, generator: random.Random, max_length: int) -> tuple[str, ...]:
    sentence = [START]
    while sentence[-1] != END and len(sentence) <= max_length:
        running = _distribution(model, np.array(sentence)).cumsum()
        # Scaled by the total, which is not 1 when V has been replaced.
        sentence.append(int(running.searchsorted(generator.random() * running[-1], "right")))
    return model.vocabulary.spell(np.array(sentence))


def _distribution(model: Model, history: Integers) -> Floats:
    """The probability of every id."""
    distribution = probabilities_after(model, history, np.arange(model.counts.width), fast)
    distribution[START] = 0
    return distribution
