"""The steps of a working: operands and a result, with no prose.

docs/architecture.md says how to add one.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from ppl_core.arithmetic import Number
from ppl_core.powers import Base


class Term(NamedTuple):
    """One token's probability and its log, or those that `repeat` tokens share."""

    probability: Number
    log: Number
    repeat: int
    position: int
    token: str | None


@dataclass(frozen=True, slots=True)
class Terms:
    """The terms to show: all of them, grouped by value, or the two ends of a long text."""

    head: tuple[Term, ...]
    tail: tuple[Term, ...] = ()
    omitted: int = 0
    grouped: bool = False

    @property
    def shown(self) -> tuple[Term, ...]:
        return self.head + self.tail


@dataclass(frozen=True, slots=True)
class Radical:
    """A root short enough to write as a course would: ∛32, not 2·2^(2/3)."""

    radicand: Fraction
    index: int


@dataclass(frozen=True, slots=True)
class Count:
    """N = the number of scored tokens"""

    n: int
    factors: int | None


@dataclass(frozen=True, slots=True)
class Product:
    """P(W) = p₁ × p₂ × … × p_N"""

    terms: Terms | None
    result: Number


@dataclass(frozen=True, slots=True)
class Flip:
    """1 / P(W)"""

    probability: Number
    result: Number


@dataclass(frozen=True, slots=True)
class Root:
    """PP = (1 / P(W))^(1/N)"""

    inverse: Number
    n: int
    radical: Radical | None
    result: Number


@dataclass(frozen=True, slots=True)
class Logs:
    """log p₁, log p₂, …, log p_N"""

    base: Base
    terms: Terms


@dataclass(frozen=True, slots=True)
class Sum:
    """log P(W) = log p₁ + log p₂ + … + log p_N"""

    base: Base
    terms: Terms | None
    result: Number


@dataclass(frozen=True, slots=True)
class Mean:
    """H = −log P(W) / N"""

    base: Base
    total: Number | None
    n: int | None
    result: Number


@dataclass(frozen=True, slots=True)
class Exponential:
    """PP = base^H"""

    base: Base
    mean: Number
    result: Number


@dataclass(frozen=True, slots=True)
class Bits:
    """log₂ PP, the bits per token"""

    perplexity: Number
    result: Number


Step: TypeAlias = Count | Product | Flip | Root | Logs | Sum | Mean | Exponential | Bits
