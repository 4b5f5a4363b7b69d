"""The sanity check that applies to a result."""

from dataclasses import dataclass
from typing import TypeAlias

from ppl_core.arithmetic import Number, flip
from ppl_core.powers import antilog
from ppl_core.scores import LOG_BASE, Scores, impossible


@dataclass(frozen=True, slots=True)
class Uniform:
    """Every factor is 1/k, so PP = k."""

    k: Number
    n: int


@dataclass(frozen=True, slots=True)
class Between:
    """least 1/p ≤ PP ≤ greatest 1/p"""

    least: Number
    greatest: Number


@dataclass(frozen=True, slots=True)
class AtLeastOne:
    """PP ≥ 1: all that holds without one factor for each of the N tokens."""


@dataclass(frozen=True, slots=True)
class Zero:
    """P(W) = 0, so PP = ∞. Where the factors are known, this is the first that is 0."""

    position: int | None = None
    token: str | None = None


Check: TypeAlias = Uniform | Between | AtLeastOne | Zero


def choose_check(scores: Scores, n: int) -> Check:
    least, greatest = scores.extremes
    base = LOG_BASE.get(scores.kind)
    if least == impossible(scores.kind):
        index = scores.values.index(least)
        return Zero(scores.position(index), scores.token(index))
    if n != scores.count:
        return AtLeastOne()
    low, high = (flip(antilog(value, base) if base else value) for value in (greatest, least))
    return Uniform(low, n) if least == greatest else Between(low, high)
