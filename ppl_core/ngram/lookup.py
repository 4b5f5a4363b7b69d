"""Finding the n-grams of a text in the counts."""

from dataclasses import dataclass

import numpy as np

from ppl_core.ngram.arrays import Integers, shifted
from ppl_core.ngram.counts import UNSEEN, Counts, longer_ngrams
from ppl_core.ngram.text import START, UNKNOWN


@dataclass(frozen=True, eq=False)
class Queries:
    """Tokens to predict. For each order, from 1, the rows of their histories and n-grams."""

    histories: list[Integers]
    ngrams: list[Integers]
    reach: Integers  # the longest n-gram each can end, which is short near a sentence's start


def visible_history(before: Integers, order: int) -> Integers:
    """Of the ids before a token, those it is conditioned on: the last few of its own sentence."""
    history = before[max(len(before) - order + 1, 0) :]
    return history[np.flatnonzero(history == START).max(initial=0) :]


def look_up(counts: Counts, order: int, stream: Integers, positions: Integers) -> Queries:
    """The tokens at some ascending positions. Only the stretch around them is read."""
    first = max(int(positions[0]) - order + 1, 0)
    stream, positions = stream[first : positions[-1] + 1], positions - first

    histories: list[Integers] = [np.zeros(len(positions), np.int32)]
    ngrams = [stream[positions]]
    rows = stream
    for level in counts.levels[1:order]:
        histories.append(shifted(rows, UNSEEN)[positions])
        keys, ends = longer_ngrams(stream, rows, counts.width)
        rows = np.full(len(stream), UNSEEN, np.int32)
        rows[ends] = level.find(keys)
        ngrams.append(rows[positions])

    sentence_starts = np.maximum.accumulate(np.where(stream == START, np.arange(len(stream)), 0))
    return Queries(histories, ngrams, positions - sentence_starts[positions] + 1)


def look_up_after(counts: Counts, order: int, history: Integers, words: Integers) -> Queries:
    """Each of several words after one history."""
    one = look_up(counts, order, np.array([*history, UNKNOWN]), np.array([len(history)]))
    # An unseen history makes a negative key, which no table holds.
    ngrams = [
        level.find(rows.astype(np.int64) * counts.width + words)
        for level, rows in zip(counts.levels, one.histories, strict=False)
    ]
    histories = [rows.repeat(len(words)) for rows in one.histories]
    return Queries(histories, ngrams, one.reach.repeat(len(words)))
