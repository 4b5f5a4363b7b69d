"""The two kinds of number a model can compute in. Nothing else differs between its runs."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import TypeAlias

import numpy as np

from ppl_core.ngram.arrays import Integers, Numbers

Arithmetic: TypeAlias = Callable[[Integers | Sequence[Fraction | int]], Numbers]


def fast(values: Integers | Sequence[Fraction | int]) -> Numbers:
    return np.asarray(values, np.float64)


def exact(values: Integers | Sequence[Fraction | int]) -> Numbers:
    # As objects, NumPy's integers become Python's, which cannot overflow inside a Fraction.
    return np.array([Fraction(value) for value in np.asarray(values, object)], object)
