"""A wrong method, and what it gives on one task."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, NamedTuple, TypeAlias

from ppl_core.marking.formula import Formula, estimate
from ppl_core.marking.task import Asked, NotGivenError, Task

Stage: TypeAlias = Literal[
    "count", "factors", "product", "flip", "root", "mean", "exponential", "choice", "undo"
]
Formulas: TypeAlias = Iterator[Formula]
Method: TypeAlias = Callable[[Task], Formulas]


@dataclass(frozen=True)
class Mistake:
    id: str
    stage: Stage
    """The step to redo."""
    lesson: str
    asked: Asked
    method: Method

    def slips(self, task: Task) -> list["Slip"]:
        """What the method gives here: nothing, if the task leaves no room for it."""
        if task.asked != self.asked:
            return []
        try:
            return [Slip(self, formula, estimate(formula)) for formula in self.method(task)]
        except (NotGivenError, ArithmeticError):
            return []


class Slip(NamedTuple):
    """A mistake, made on one task."""

    mistake: Mistake
    formula: Formula
    value: Decimal


def mistake(stage: Stage, lesson: str, asked: Asked = "perplexity") -> Callable[[Method], Mistake]:
    """Decorate a function that yields each form of a wrong method. Its name is the id."""
    return lambda method: Mistake(method.__name__.replace("_", "-"), stage, lesson, asked, method)
