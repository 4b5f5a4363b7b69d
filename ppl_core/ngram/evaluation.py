"""One experiment: a model built on the training text and scored on the test text."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ppl_core.ngram.arrays import Floats, Integers
from ppl_core.ngram.corpus import Corpus
from ppl_core.ngram.model import Model, build_model
from ppl_core.ngram.progress import Progress, silent
from ppl_core.ngram.scoring import Score, pool, scored_positions, surprisals, token_probabilities
from ppl_core.ngram.settings import Settings
from ppl_core.ngram.text import START, UNKNOWN


class ScoredToken(NamedTuple):
    """A test token in floats, cheap enough for a heat map or a download of the whole text."""

    number: int  # among the scored tokens, from 0
    sentence: int  # from 0
    token: str  # as read
    unknown: bool
    probability: float
    surprisal: float  # in bits


@dataclass(frozen=True, eq=False)
class Run:
    """A scored test text. Its scored tokens are numbered from 0 to `token_count` − 1."""

    corpus: Corpus
    model: Model
    stream: Integers  # the test text in the vocabulary's ids
    positions: Integers  # where in it each scored token is
    probabilities: Floats
    score: Score

    @property
    def token_count(self) -> int:
        """The number of factors in P(W). It is N, unless <s> is counted."""
        return len(self.positions)

    @property
    def unknown(self) -> int:
        """How many test tokens were read as <UNK>."""
        return int(np.count_nonzero(self.stream == UNKNOWN))

    @property
    def zeros(self) -> int:
        """How many test tokens have probability 0."""
        return int(np.count_nonzero(self.probabilities == 0))

    @property
    def nbytes(self) -> int:
        """The memory held, the corpus included."""
        arrays = self.stream.nbytes + self.positions.nbytes + self.probabilities.nbytes
        return self.corpus.nbytes + arrays + sum(tally.nbytes for tally in self.model.tallies)

    def tokens(self, start: int = 0, stop: int | None = None) -> Iterator[ScoredToken]:
        """A slice of the scored tokens."""
        positions, probabilities = self.positions[start:stop], self.probabilities[start:stop]
        return map(
            ScoredToken,
            range(self.token_count)[start:stop],
            map(int, np.flatnonzero(self.stream == START).searchsorted(positions) - 1),
            self.corpus.test.spell(self.corpus.test.stream[positions]),
            map(bool, self.stream[positions] == UNKNOWN),
            map(float, probabilities),
            map(float, surprisals(probabilities)),
        )


def evaluate(corpus: Corpus, settings: Settings, progress: Progress = silent) -> Run:
    """Score the test text. The corpus is counted again only if the order is past its counts."""
    if settings.preparation != corpus.preparation:
        raise ValueError(settings.preparation, corpus.preparation)
    corpus = corpus.counted_to(settings.order, progress)
    model = build_model(corpus.vocabulary, corpus.counts, settings)
    stream = corpus.vocabulary.encode(corpus.test)
    positions = scored_positions(stream, settings.convention)
    probabilities = token_probabilities(model, stream, positions, progress)
    bits = surprisals(probabilities).sum()
    score = pool(bits, len(positions), corpus.test.sentence_count, settings.convention)
    return Run(corpus, model, stream, positions, probabilities, score)
