"""Surprise in bits: of each token, and of each byte of a text."""

import math
from collections.abc import Iterator
from decimal import Decimal

from ppl_core.arithmetic import Number, divide, multiply
from ppl_core.powers import log
from ppl_core.scores import Scores

_BITS_PER_UNIT = {"ln": math.log2(math.e), "log2": 1.0, "log10": math.log2(10)}


def surprisals(scores: Scores) -> Iterator[tuple[str | None, float]]:
    """Each token with its −log₂ p, to the precision of a picture."""
    for index, value in enumerate(scores.values):
        if scores.kind == "probability":
            bits = abs(float(log(value, "2", rough=True)))
        else:
            bits = abs(float(value)) * _BITS_PER_UNIT[scores.kind]
        for _ in range(scores.repeat(index)):
            yield scores.token(index), bits


def bits_per_byte(bits_per_token: Number, n: int, size: int) -> Number:
    """The text's whole surprisal, shared among its bytes and not its tokens."""
    return divide(multiply(bits_per_token, Decimal(n)), Decimal(size))
