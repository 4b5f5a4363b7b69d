"""Why a perplexity is infinite."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from ppl_core.ngram.evaluation import Run
from ppl_core.ngram.lookup import visible_history
from ppl_core.ngram.text import START, UNKNOWN


@dataclass(frozen=True)
class UnseenNgram:
    """An n-gram of the test text that has probability 0."""

    tokens: tuple[str, ...]  # as read
    number: int  # of the scored token that first ends it
    occurrences: int
    unknown_word: bool  # whether its last token is outside the vocabulary
    unseen_history: bool  # whether even its history never occurred, which makes it 0 / 0


def unseen_ngrams(run: Run, limit: int = 20) -> list[UnseenNgram]:
    """The first few different ones. `run.zeros` is the number of all their occurrences."""
    test = run.corpus.test
    numbers = np.flatnonzero(run.probabilities == 0)
    positions = run.positions[numbers]
    # Last token first. Short histories are padded with <s>, to give every n-gram one length.
    columns = [test.stream[positions]]
    for back in range(1, run.model.settings.order):
        earlier = test.stream.take(positions - back, mode="clip")
        columns.append(np.where(columns[-1] == START, START, earlier))
    ngrams = list(zip(*(column.tolist() for column in columns), strict=True))

    found = []
    for ngram, occurrences in list(Counter(ngrams).items())[:limit]:
        first = ngrams.index(ngram)
        position = int(positions[first])
        history = visible_history(run.stream[:position], run.model.settings.order)
        found.append(
            UnseenNgram(
                tokens=test.spell(test.stream[position - len(history) : position + 1]),
                number=int(numbers[first]),
                occurrences=occurrences,
                unknown_word=bool(run.stream[position] == UNKNOWN),
                unseen_history=not run.model.counts.history_count(history),
            )
        )
    return found
