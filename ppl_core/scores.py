"""What a model gave to each token of a text: the input of the calculator."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal, TypeAlias

from ppl_core.arithmetic import INFINITY, ZERO, Number, as_float
from ppl_core.powers import Base

Kind: TypeAlias = Literal["probability", "ln", "log2", "log10"]
KINDS: tuple[Kind, ...] = ("probability", "ln", "log2", "log10")
LOG_BASE: dict[Kind, Base] = {"ln": "e", "log2": "2", "log10": "10"}


def impossible(kind: Kind) -> Number:
    """The score of a token that cannot occur."""
    return ZERO if kind == "probability" else -INFINITY


def in_range(value: Number, kind: Kind) -> bool:
    return 0 <= value <= 1 if kind == "probability" else value <= 0


@dataclass(frozen=True)
class Scores:
    """Probabilities or log-probabilities, in the order of the text.

    `repeats[i]`, where given, is the number of tokens in a row that have `values[i]`.
    """

    values: Sequence[Number]
    kind: Kind = "probability"
    repeats: Sequence[int] = ()
    tokens: Sequence[str] = ()

    @cached_property
    def count(self) -> int:
        return sum(self.repeats) if self.repeats else len(self.values)

    @cached_property
    def extremes(self) -> tuple[Number, Number]:
        values = self.values
        if Fraction in map(type, values):
            # Fractions are slow to compare, so floats first rule out nearly all of them.
            rough = list(map(as_float, values))
            ends = min(rough), max(rough)
            values = [value for value, near in zip(values, rough, strict=True) if near in ends]
        return min(values), max(values)

    def merged_runs(self) -> Iterator[tuple[Number, int]]:
        """Each value of a run once, with all its repeats, so that one power is taken of it."""
        merged: Counter[tuple[Number, type]] = Counter()
        for value, repeat in zip(self.values, self.repeats, strict=True):
            if repeat == 1:
                yield value, 1
            else:
                merged[value, type(value)] += repeat  # A rounded 0.5 equals an exact one.
        yield from ((value, repeat) for (value, _), repeat in merged.items())

    def repeat(self, index: int) -> int:
        return self.repeats[index] if self.repeats else 1

    def position(self, index: int) -> int:
        """The place in the text, from 1, of the first token with `values[index]`."""
        return 1 + (sum(self.repeats[:index]) if self.repeats else index)

    def token(self, index: int) -> str | None:
        return self.tokens[index] if self.tokens else None
