"""What is asked, and everything in the question that a wrong method might use."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from ppl_core.arithmetic import Number
from ppl_core.powers import Base, antilog, change_base
from ppl_core.reading.numbers import read_count
from ppl_core.scores import LOG_BASE
from ppl_core.working import Working

MAX_FACTORS = 1000
"""In a longer list, the methods that go token by token are not tried."""

Asked: TypeAlias = Literal["perplexity", "probability", "n"]
Fact = TypeVar("Fact")


class NotGivenError(LookupError):
    """A method needs something that the question does not have."""


def given(fact: Fact | None) -> Fact:
    if fact is None:
        raise NotGivenError
    return fact


class Factor(NamedTuple):
    probability: Number
    repeat: int


class Counts(NamedTuple):
    """What a bigram model has counted. Without smoothing, `k` is 0."""

    pairs: Sequence[tuple[int, int]]
    """c(h w) and c(h), for each test token."""
    bigrams: int
    sentences: int
    k: Decimal
    vocabulary_size: int


@dataclass(frozen=True, eq=False)
class Task:
    working: Working
    asked: Asked = "perplexity"
    order: int | None = None
    vocabulary_size: int | None = None
    sentences: int = 1
    parts: Sequence[Working] | None = None
    """The sentences or batches that the working pools."""
    rivals: Sequence[Working] | None = None
    """The models compared, of which the working is the best."""
    model: Sequence[Number] | None = None
    """A unigram model's whole distribution."""
    counts: Counts | None = None

    @property
    def answer(self) -> Number:
        if self.asked == "perplexity":
            return self.working.perplexity
        return self.probability if self.asked == "probability" else Decimal(self.n)

    @property
    def n(self) -> int:
        return given(self.working.n)

    @property
    def probability(self) -> Number:
        return given(self.working.probability)

    @property
    def inverse(self) -> Number:
        return given(self.working.inverse)

    @property
    def by_logs(self) -> bool:
        return self.working.kind != "probability"

    def loss(self, base: Base) -> Number:
        return change_base(self.working.mean.result, self.working.mean.base, base)

    @cached_property
    def factors(self) -> list[Factor]:
        terms, scores = given(self.working.terms), given(self.working.scores)
        if not (terms.omitted or terms.grouped):
            return [Factor(term.probability, term.repeat) for term in terms.head]
        if len(scores.values) > MAX_FACTORS:
            raise NotGivenError
        base = LOG_BASE.get(scores.kind)
        values = (antilog(each, base) if base else each for each in scores.values)
        return [Factor(each, scores.repeat(index)) for index, each in enumerate(values)]


def read_task(fields: Mapping[str, str], working: Working) -> Task:
    """The task of the calculator's fields, given the working that they led to."""
    order, size = (
        read_count(fields[name], name) if fields.get(name, "").strip() else None
        for name in ("order", "vocabulary_size")
    )
    return Task(working, order=order, vocabulary_size=size)
