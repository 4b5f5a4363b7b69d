"""What a family draws: a task, and what its statement has to show."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from ppl_core.arithmetic import Number
from ppl_core.marking.task import Task
from ppl_core.problems.draw import Draw

Sentence: TypeAlias = tuple[str, ...]
"""The ids of its words, which have a spelling in each language."""


@dataclass(frozen=True)
class Setup:
    statement: str
    """The key of its wording."""
    task: Task = field(compare=False)
    givens: Mapping[str, Number | int] = field(default_factory=dict)
    listed: Sequence[Number] = ()
    train: Sequence[Sentence] = ()
    test: Sequence[Sentence] = ()


class Level(NamedTuple):
    draw: Callable[[Draw], Setup]
    targets: tuple[str, ...]
    """The mistakes that its problems are screened to tell apart."""


def level(targets: str) -> Callable[[Callable[[Draw], Setup]], Level]:
    return lambda draw: Level(draw, tuple(targets.split()))
