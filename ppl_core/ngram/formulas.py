"""The formulas for P(w | h), each a record of its operands.

With Fractions for operands, a formula is one line of a token's working. With arrays, the same
formula scores a whole text. docs/architecture.md says how to add a smoother.

Throughout, `count` is c(h w), `total` is c(h), `followers` is how many different tokens followed
h, and `lower` is the result of the order below.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from operator import add, mul
from typing import Generic, TypeAlias, TypeVar

from ppl_core.ngram.arrays import Numbers

Number = TypeVar("Number", Fraction, Numbers)


@dataclass(frozen=True)
class Uniform(Generic[Number]):
    """weight / V, the floor under the lowest order. Only interpolation weights it below 1."""

    weight: Number
    vocabulary_size: Number

    @property
    def probability(self) -> Number:
        return self.weight / self.vocabulary_size


@dataclass(frozen=True)
class RelativeFrequency(Generic[Number]):
    """c(h w) / c(h)"""

    count: Number
    total: Number

    @property
    def probability(self) -> Number:
        return self.count / self.total


@dataclass(frozen=True)
class UnseenHistory(Generic[Number]):
    """0 / 0, taken as 0: without smoothing, nothing can follow a history that never occurred."""

    count: Number

    @property
    def probability(self) -> Number:
        return self.count


@dataclass(frozen=True)
class AddK(Generic[Number]):
    """(c(h w) + k) / (c(h) + kV)"""

    count: Number
    total: Number
    k: Number
    vocabulary_size: Number

    @property
    def probability(self) -> Number:
        return (self.count + self.k) / (self.total + self.k * self.vocabulary_size)


@dataclass(frozen=True)
class Interpolated(Generic[Number]):
    """weight × c(h w) / c(h) + lower, a running sum. The weight includes any passed down to it."""

    count: Number
    total: Number
    weight: Number
    lower: Number

    @property
    def probability(self) -> Number:
        return self.weight * self.count / self.total + self.lower


@dataclass(frozen=True)
class WittenBell(Generic[Number]):
    """(c(h w) + followers × lower) / (c(h) + followers)"""

    count: Number
    total: Number
    followers: Number
    lower: Number

    @property
    def probability(self) -> Number:
        return (self.count + self.followers * self.lower) / (self.total + self.followers)


@dataclass(frozen=True)
class Discounted(Generic[Number]):
    """(c(h w) − taken) / c(h) + λ × lower, where λ = Σ discount × followers / c(h).

    Absolute discounting and Kneser-Ney have one discount. The modified form has three, for the
    followers seen once, twice and more often. `taken` is this n-gram's own: 0 if it is unseen.
    """

    count: Number
    total: Number
    taken: Number
    discounts: tuple[Number, ...]
    followers: tuple[Number, ...]
    lower: Number

    @property
    def kept(self) -> Number:
        return (self.count - self.taken) / self.total

    @property
    def lower_weight(self) -> Number:
        freed: Number = reduce(add, map(mul, self.discounts, self.followers))
        return freed / self.total

    @property
    def probability(self) -> Number:
        return self.kept + self.lower_weight * self.lower


Formula: TypeAlias = (
    Uniform[Number]
    | RelativeFrequency[Number]
    | UnseenHistory[Number]
    | AddK[Number]
    | Interpolated[Number]
    | WittenBell[Number]
    | Discounted[Number]
)
