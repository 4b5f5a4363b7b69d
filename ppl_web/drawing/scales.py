"""From numbers to distances. A number may be far outside the range of a float."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from ppl_core.arithmetic import PRECISE, Number, as_decimal

_TICKS = 5
_FLOAT_EXPONENT = 300


def is_finite(number: Number) -> bool:
    return not isinstance(number, Decimal) or number.is_finite()


def _magnitude(number: Number) -> float:
    """log10 of a positive number."""
    value = as_decimal(number)
    return value.adjusted() + math.log10(PRECISE.scaleb(value, -value.adjusted()))


@dataclass(frozen=True)
class Scale:
    """Maps `low` to `start` and `high` to `end`; on a log scale, those two are exponents."""

    low: float
    high: float
    start: float
    end: float
    logarithmic: bool

    @classmethod
    def fit(
        cls,
        numbers: Iterable[Number],
        span: tuple[float, float],
        logarithmic: bool = False,
        from_zero: bool = True,
    ) -> "Scale":
        finite = [as_decimal(number) for number in numbers if is_finite(number)]
        least, greatest = min(finite, default=Decimal(0)), max(finite, default=Decimal(1))
        if logarithmic or (greatest > 0 and abs(greatest.adjusted()) > _FLOAT_EXPONENT):
            smallest = min((number for number in finite if number > 0), default=Decimal(1))
            low, high = _magnitude(smallest), _magnitude(max(greatest, smallest))
            low = math.floor(min(low, 0) if from_zero else low)
            return cls(low, max(high, low + 1), *span, logarithmic=True)
        low, high = _as_float(least), _as_float(greatest)
        low = min(low, 0) if from_zero else low
        return cls(low, high if high > low else low + max(1, abs(low)), *span, logarithmic=False)

    def __call__(self, number: Number) -> float:
        """Infinity goes to the end, and on a log scale zero drops to the floor."""
        if not is_finite(number) or (self.logarithmic and number <= 0):
            return self.end if number > 0 else self.start
        value = _magnitude(number) if self.logarithmic else _as_float(number)
        return self.start + (self.end - self.start) * (value - self.low) / (self.high - self.low)

    def ticks(self, whole: bool = False) -> list[Decimal]:
        """Round values along the scale."""
        rough = (self.high - self.low) / _TICKS
        rough = max(rough, 1) if whole or self.logarithmic else rough
        exponent = math.floor(math.log10(rough))
        digit = next(digit for digit in (1, 2, 5, 10) if digit * 10.0**exponent >= rough * 0.999)
        step = Decimal(digit).scaleb(exponent)
        first, last = self.low / float(step) - 1e-9, self.high / float(step) + 1e-9
        values = [step * count for count in range(math.ceil(first), math.floor(last) + 1)]
        return [Decimal((0, (1,), int(v))) for v in values] if self.logarithmic else values


def _as_float(number: Number) -> float:
    value = float(as_decimal(number))
    return value if -1e301 < value < 1e301 else math.copysign(1e301, value)
