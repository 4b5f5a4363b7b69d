"""How a long computation reports where it is."""

from collections.abc import Callable
from typing import Literal, TypeAlias

Stage: TypeAlias = Literal["reading", "counting", "scoring"]

# Called with the stage and the share of it that is done. Raising from it abandons the work.
Progress: TypeAlias = Callable[[Stage, float], None]


def silent(stage: Stage, done: float) -> None:
    """Report nothing."""
