"""Which of several models is best on one test text, and whether it is fair to ask."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import combinations
from typing import Literal, NamedTuple, TypeAlias, get_args

from ppl_core.arithmetic import INFINITY, PRECISE, TRUSTED, Number, Rounded, as_decimal
from ppl_core.rounding import significant
from ppl_core.working import Working

Condition: TypeAlias = Literal["vocabulary", "tokenization", "markers", "text", "unseen"]
CONDITIONS: tuple[Condition, ...] = get_args(Condition)
Outcome: TypeAlias = Literal["unfair", "impossible", "tie", "winner"]

_NOISE = Decimal(10) ** -TRUSTED.prec


@dataclass(frozen=True)
class Comparison:
    workings: Sequence[Working]
    failed: Collection[Condition] = ()
    """The conditions that do not hold. The numbers alone cannot show them."""

    @property
    def n_differs(self) -> bool:
        return len({working.n for working in self.workings} - {None}) > 1

    @property
    def n_unknown(self) -> bool:
        """A mean loss does not say how many tokens it is the mean of."""
        return any(working.n is None for working in self.workings)

    @property
    def factors_differ(self) -> bool:
        """Setting N by hand can hide that the models scored different numbers of tokens."""
        return len({each.count.factors for each in self.workings if each.count} - {None}) > 1

    @cached_property
    def ranks(self) -> tuple[int, ...]:
        """Each model's place, from 1, shared in a tie. Empty where there is no fair order."""
        workings = self.workings
        if self.failed or self.n_differs or all(each.perplexity == INFINITY for each in workings):
            return ()
        return tuple(1 + sum(_beats(other, each) for other in workings) for each in workings)

    @property
    def best(self) -> list[int]:
        """The indices of the models in first place."""
        return [index for index, rank in enumerate(self.ranks) if rank == 1]

    @property
    def outcome(self) -> Outcome:
        if self.failed or self.n_differs:
            return "unfair"
        if not self.ranks:
            return "impossible"
        return "tie" if len(self.best) > 1 else "winner"

    def telling_digits(self, least: int) -> int | None:
        """How many digits show models of different ranks as different, if any number does."""
        ranked = zip(self.ranks, self.workings, strict=False)
        pairs = [(a, b) for (i, a), (j, b) in combinations(ranked, 2) if i != j]
        for digits in range(least, TRUSTED.prec + 1):
            if all(
                significant(a.perplexity, digits) != significant(b.perplexity, digits)
                for a, b in pairs
            ):
                return digits
        return None


def _beats(first: Working, second: Working) -> bool:
    """Whether the first perplexity is truly lower. The two have the same N, where it is known."""
    if INFINITY in (first.perplexity, second.perplexity):
        return first.perplexity != INFINITY
    # A root is rarely exact, but what it was taken of often is.
    if (pair := _exact(first.probability, second.probability)) is not None:
        return pair[0] > pair[1]
    if first.mean.base == second.mean.base and _exact(first.mean.result, second.mean.result):
        return first.mean.result < second.mean.result
    ours, theirs = as_decimal(first.perplexity), as_decimal(second.perplexity)
    return PRECISE.subtract(theirs, ours) > PRECISE.multiply(theirs, _NOISE)


def _exact(first: Number | None, second: Number | None) -> tuple[Number, Number] | None:
    if first is None or second is None or Rounded in (type(first), type(second)):
        return None
    return first, second


class Mismatch(NamedTuple):
    position: int
    first: str
    second: str


def first_mismatch(texts: Sequence[Sequence[str]]) -> Mismatch | None:
    """Where the tokens of two models first differ. A model that names none is passed over."""
    for first, second in combinations(texts, 2):
        for position, (ours, theirs) in enumerate(zip(first, second, strict=False), start=1):
            if ours.strip() != theirs.strip():
                return Mismatch(position, ours, theirs)
    return None
