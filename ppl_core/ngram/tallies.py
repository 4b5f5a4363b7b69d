"""What a smoother needs to know about one order: its counts, summed up by history."""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from ppl_core.ngram.arrays import Integers, Mask
from ppl_core.ngram.counts import Counts
from ppl_core.ngram.settings import Settings

FALLBACK_DISCOUNTS = (Fraction(1, 2), Fraction(1), Fraction(3, 2))


@dataclass(frozen=True, eq=False)
class Tally:
    """One order of a model."""

    counts: Integers  # by n-gram
    totals: Integers  # by history
    followers: tuple[Integers, ...]  # by history: different next tokens, for each discount
    continuation: bool  # whether these are continuation counts
    discounts: tuple[Fraction, ...]  # for a count of 1, 2 and more, or one for every count
    fallback: bool  # whether the discounts are fixed because they could not be estimated

    @property
    def nbytes(self) -> int:
        return sum(array.nbytes for array in (self.counts, self.totals, *self.followers))


def tally(counts: Counts, order: int, settings: Settings) -> Tally:
    """Sum up one order of the model that the settings describe."""
    continuation = settings.uses_continuation_counts and order < settings.order
    used = counts.continuations(order) if continuation else counts.levels[order - 1].counts

    discounts: tuple[Fraction, ...] | None = (settings.discount,)
    groups = [used > 0]
    if settings.smoothing == "modified-kneser-ney":
        discounts = estimate_discounts(used)
        groups = [used == 1, used == 2, used > 2]

    bounds = counts.history_bounds(order)
    return Tally(
        counts=used,
        totals=_sum_between(used, bounds),
        followers=tuple(_sum_between(group, bounds) for group in groups),
        continuation=continuation,
        discounts=discounts or FALLBACK_DISCOUNTS,
        fallback=discounts is None,
    )


def _sum_between(values: Integers | Mask, bounds: Integers) -> Integers:
    running = np.zeros(len(values) + 1, np.int32)
    values.cumsum(dtype=np.int32, out=running[1:])
    return np.diff(running.take(bounds))


def estimate_discounts(counts: Integers) -> tuple[Fraction, ...] | None:
    """Chen and Goodman's three discounts, or None where the counts cannot support them.

    With n(c) n-grams seen c times and Y = n(1) / (n(1) + 2 n(2)),
    D(c) = c − (c + 1) Y n(c + 1) / n(c).
    """
    n = {count: int(np.count_nonzero(counts == count)) for count in (1, 2, 3, 4)}
    if not (n[1] and n[2] and n[3]):
        return None
    y = Fraction(n[1], n[1] + 2 * n[2])
    discounts = tuple(c - (c + 1) * y * Fraction(n[c + 1], n[c]) for c in (1, 2, 3))
    # A discount of 0 could leave nothing for the words that never followed a history.
    return discounts if min(discounts) > 0 else None
