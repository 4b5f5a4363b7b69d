"""A finished calculation. The answer is read off its steps, so the two cannot disagree."""

from dataclasses import dataclass, field

from ppl_core.arithmetic import Number
from ppl_core.checks import Check
from ppl_core.scores import Kind, Scores
from ppl_core.steps import (
    Bits,
    Count,
    Exponential,
    Flip,
    Logs,
    Mean,
    Product,
    Radical,
    Root,
    Step,
    Sum,
    Terms,
)


@dataclass(frozen=True)
class Working:
    """A calculation, step by step. From a mean loss alone there is no direct route."""

    kind: Kind
    check: Check
    mean: Mean
    exponential: Exponential
    bits: Bits
    count: Count | None = None
    product: Product | None = None
    flip: Flip | None = None
    root: Root | None = None
    logs: Logs | None = None
    sum: Sum | None = None
    usual: "Working | None" = None
    """The working with N = the number of factors, where N was overridden."""
    scores: Scores | None = field(default=None, repr=False, compare=False)
    """All that it began from, where the steps may show only some."""

    @property
    def direct_route(self) -> tuple[Step, ...]:
        return tuple(filter(None, (self.count, self.product, self.flip, self.root)))

    @property
    def log_route(self) -> tuple[Step, ...]:
        return tuple(filter(None, (self.logs, self.sum, self.mean, self.exponential, self.bits)))

    @property
    def perplexity(self) -> Number:
        return (self.root or self.exponential).result

    @property
    def n(self) -> int | None:
        return self.count.n if self.count else None

    @property
    def probability(self) -> Number | None:
        return self.product.result if self.product else None

    @property
    def inverse(self) -> Number | None:
        return self.flip.result if self.flip else None

    @property
    def terms(self) -> Terms | None:
        return self.logs.terms if self.logs else None

    @property
    def radical(self) -> Radical | None:
        return self.root.radical if self.root else None
