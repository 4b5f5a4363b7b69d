"""N-gram counts, as one sorted table for each order.

An n-gram's key is `history * width + word`, where `history` is the row of its first n − 1 tokens
in the table below and `width` is the number of token ids. So a key of any order fits in 64 bits,
and counting is sorting.
"""

from dataclasses import dataclass

import numpy as np

from ppl_core.ngram.arrays import Integers, sort_with_positions
from ppl_core.ngram.progress import Progress, silent
from ppl_core.ngram.text import START

# The row of an n-gram that was never seen. Every table ends in a spare row of zeros, so indexing
# with it needs no special case.
UNSEEN = -1
_SPARE_KEY = np.iinfo(np.int64).max


@dataclass(frozen=True, eq=False)
class Level:
    """The n-grams of one order. Among unigrams, a token's row is its id."""

    keys: Integers
    counts: Integers
    suffixes: Integers  # the row, one order down, of each n-gram without its first token

    def find(self, keys: Integers) -> Integers:
        """The row of each key, or UNSEEN. Fastest when the keys are sorted."""
        rows = self.keys.searchsorted(keys)
        return np.where(self.keys[rows] == keys, rows, UNSEEN)


@dataclass(frozen=True, eq=False)
class Counts:
    """The counts of every order up to one. They serve any smoother, at that order or below."""

    width: int
    levels: tuple[Level, ...]

    @property
    def order(self) -> int:
        return len(self.levels)

    @property
    def nbytes(self) -> int:
        return sum(array.nbytes for level in self.levels for array in vars(level).values())

    def distinct(self, order: int) -> int:
        """How many different n-grams of this order were seen."""
        return int(np.count_nonzero(self.levels[order - 1].counts))

    def history_count(self, history: Integers) -> int:
        """c(h): how often some ids were followed by anything."""
        row = np.zeros(1, np.int64)
        for level, token in zip(self.levels, history, strict=False):
            row = level.find(row * self.width + token)
        level = self.levels[len(history)]
        start, stop = level.keys.searchsorted((row + np.arange(2)) * self.width)
        return int(level.counts[start:stop].sum())

    def history_bounds(self, order: int) -> Integers:
        """The n-grams with history h are in rows `bounds[h]` to `bounds[h + 1]`."""
        # Unigrams have only the empty history, and the spare row.
        history_count = len(self.levels[order - 2].keys) if order > 1 else 2
        histories = self.levels[order - 1].keys[:-1] // self.width
        histories += 1
        return np.bincount(histories, minlength=history_count + 1).cumsum()

    def continuations(self, order: int) -> Integers:
        """For each n-gram, how many different tokens came before it. Needs the next order up."""
        counts = self.levels[order - 1].counts
        preceders = np.bincount(self.levels[order].suffixes, minlength=len(counts))
        # Nothing precedes an n-gram that begins with <s>, so it keeps its own count.
        return np.where(preceders > 0, preceders.astype(np.int32), counts)


def count_ngrams(stream: Integers, width: int, order: int, progress: Progress = silent) -> Counts:
    """Count the n-grams of a stream of ids below `width`. None crosses a sentence boundary."""
    unigrams = np.bincount(stream, minlength=width + 1).astype(np.int32)
    unigrams[START] = 0
    levels = [Level(np.append(np.arange(width), _SPARE_KEY), unigrams, np.zeros(width, np.int32))]
    rows = stream
    while len(levels) < order:
        progress("counting", len(levels) / order)
        keys, positions = longer_ngrams(stream, rows, width)
        levels.append(_count_runs(keys, positions, rows))
        if len(levels) < order:
            rows = _rows_by_position(levels[-1], positions, len(stream))
        del keys, positions  # so that the next order reuses their memory
    progress("counting", 1)
    return Counts(width, tuple(levels))


def longer_ngrams(stream: Integers, rows: Integers, width: int) -> tuple[Integers, Integers]:
    """The sorted keys of the n-grams one order up, and the position at which each ends.

    `rows` holds the row of the shorter n-gram that ends at each position.
    """
    keys = np.empty(len(stream), np.int64)
    np.multiply(rows[:-1], width, out=keys[1:], dtype=np.int64)
    keys[1:] += stream[1:]
    keys[0] = keys[stream == START] = UNSEEN
    keys, positions = sort_with_positions(keys)
    # An unseen history makes a negative key too.
    first = keys.searchsorted(0)
    return keys[first:], positions[first:]


def _count_runs(keys: Integers, positions: Integers, shorter_rows: Integers) -> Level:
    """Each run of equal keys is one n-gram."""
    is_edge = np.ones(len(keys) + 1, np.bool_)
    np.not_equal(keys[1:], keys[:-1], out=is_edge[1:-1])
    edges = np.flatnonzero(is_edge)
    firsts = edges[:-1]
    counts = np.zeros(len(edges), np.int32)
    np.subtract(edges[1:], firsts, out=counts[:-1])
    suffixes = shorter_rows.take(positions.take(firsts))
    return Level(np.append(keys.take(firsts), _SPARE_KEY), counts, suffixes)


def _rows_by_position(level: Level, positions: Integers, length: int) -> Integers:
    rows = np.full(length, UNSEEN, np.int32)
    rows[positions] = np.arange(len(level.counts), dtype=np.int32).repeat(level.counts)
    return rows
