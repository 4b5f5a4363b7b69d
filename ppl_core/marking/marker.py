"""The verdict on one answer, and the mistakes that would explain it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from ppl_core.arithmetic import Number, as_decimal
from ppl_core.marking.catalogue import all_slips
from ppl_core.marking.mistake import Slip
from ppl_core.marking.nearness import TOLERANCE, gap, is_rounding, is_shortening
from ppl_core.marking.task import Task

Verdict: TypeAlias = Literal["correct", "close", "wrong"]

DIGITS_ASKED = 3
_SAME = 1e-9
_FARTHEST = 0.05
"""The most that rounding to two digits can move a value."""


@dataclass(frozen=True)
class Mark:
    answer: Number
    verdict: Verdict
    slips: Sequence[Slip] = ()
    """One for each mistake that fits, the nearest first."""
    could_be_short: bool = False
    """Whether an answer that fits a mistake is also the right value with too few digits."""

    @property
    def mistakes(self) -> list[str]:
        return [slip.mistake.id for slip in self.slips]


def mark(task: Task, answer: Number) -> Mark:
    return judge(answer, task.answer, all_slips(task))


def judge(answer: Number, right: Number, slips: Iterable[Slip] = ()) -> Mark:
    near, right = as_decimal(answer), as_decimal(right)
    error = gap(near, right)
    if error <= _SAME or is_rounding(answer, right, DIGITS_ASKED):
        return Mark(answer, "correct")
    reach = min(error, _FARTHEST)
    # A wrong method that lands on the right value explains nothing.
    better = [
        (distance, slip)
        for slip in slips
        if (distance := gap(near, slip.value)) < reach and gap(slip.value, right) > _SAME
    ]
    better.sort(key=lambda each: round(each[0], 9))
    fitting = [slip for distance, slip in better if distance <= TOLERANCE]
    if not fitting and error <= TOLERANCE:
        return Mark(answer, "correct")
    short = is_shortening(answer, right)
    if not fitting and short:
        return Mark(answer, "close")
    candidates = fitting or [slip for _, slip in better]
    to_the_digit = [slip for slip in candidates if _matches(answer, slip)]
    named: dict[str, Slip] = {}
    for slip in to_the_digit or fitting:
        named.setdefault(slip.mistake.id, slip)
    return Mark(answer, "wrong", tuple(named.values()), short)


def _matches(answer: Number, slip: Slip) -> bool:
    """One digit would match too many methods by chance."""
    return gap(answer, slip.value) <= _SAME or is_rounding(answer, slip.value, least_digits=2)
