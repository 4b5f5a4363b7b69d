"""From the probabilities of a text's tokens to its perplexity."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

import numpy as np

from ppl_core.ngram.arithmetic import fast
from ppl_core.ngram.arrays import Floats, Integers
from ppl_core.ngram.lookup import look_up
from ppl_core.ngram.model import Model
from ppl_core.ngram.progress import Progress, silent
from ppl_core.ngram.settings import Convention
from ppl_core.ngram.smoothers import smooth
from ppl_core.ngram.text import END, START
from ppl_core.rounding import decimal_string

_BATCH = 1 << 15  # tokens scored at a time, so that the operands take little memory


@dataclass(frozen=True)
class Score:
    """The tokens of a text, pooled."""

    n: int
    bits: float  # −log₂ P(W); infinite if any token has probability 0

    @property
    def cross_entropy(self) -> float:
        """In bits a token."""
        return self.bits / self.n

    @property
    def perplexity(self) -> float:
        return math.pow(2, self.cross_entropy)

    @property
    def decimal(self) -> str:
        """The perplexity to 12 significant digits, or "Infinity"."""
        return decimal_string(Decimal(self.perplexity))


def scored_positions(stream: Integers, convention: Convention) -> Integers:
    """Where the tokens that get a probability are."""
    scored = stream != START
    if not convention.score_end:
        scored &= stream != END
    return np.flatnonzero(scored)


def batches(positions: Integers, progress: Progress = silent) -> Iterator[Integers]:
    for start in range(0, len(positions), _BATCH):
        yield positions[start : start + _BATCH]
        progress("scoring", min((start + _BATCH) / len(positions), 1))


def token_probabilities(
    model: Model, stream: Integers, positions: Integers, progress: Progress = silent
) -> Floats:
    queries = (
        look_up(model.counts, model.settings.order, stream, batch)
        for batch in batches(positions, progress)
    )
    return np.concatenate([smooth(model, batch, fast)[0] for batch in queries])


def surprisals(probabilities: Floats) -> Floats:
    """−log₂ p for each token."""
    with np.errstate(divide="ignore"):
        return np.abs(np.log2(probabilities))


def pool(bits: float, scored: int, sentences: int, convention: Convention) -> Score:
    """A counted <s> adds to N but not to the bits: it is given, so its probability is 1."""
    return Score(scored + sentences * convention.count_start, float(bits))
