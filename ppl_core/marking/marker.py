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
    right = as_decimal(right)
    error = gap(answer, right)
    if error <= _SAME or is_rounding(answer, right, DIGITS_ASKED):
        return Mark(answer, "correct")
    nearby = [(gap(answer, slip.value), slip) for slip in slips]
    nearby.sort(key=lambda each: round(each[0], 9))
    # A wrong method that lands on the right value explains nothing.
    better = [
        (distance, slip)
        for distance, slip in nearby
        if distance < min(error, 0.1) and gap(slip.value, right) > _SAME
    ]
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
