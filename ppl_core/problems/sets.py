"""Sets of problems from one seed: a worksheet, an assignment or a mock exam."""

import random
from collections.abc import Sequence
from itertools import cycle, islice

from ppl_core.problems.draw import Draw
from ppl_core.problems.families import LEVELS, Problem, make_problem

SHORT_SEED = 999_999
"""The greatest seed that Hayra itself picks, so that a link stays easy to read out."""
EXAM_LENGTH = 10
_TRIES_FOR_A_NEW_ONE = 20


def fresh_seed() -> int:
    return random.randint(0, SHORT_SEED)


def problem_set(
    families: Sequence[str], level: int | None, count: int, seed: int, variant: int = 1
) -> list[Problem]:
    """With no level, they rise from the first to the last.

    Variants have the same families and levels in the same places, with other numbers.
    """
    chosen = Draw("families", seed).distinct(families, min(count, len(families)))
    in_order = cycle(sorted(chosen, key=families.index))
    draw = Draw("set", seed, variant)
    problems: list[Problem] = []
    for place, family in enumerate(islice(in_order, count)):
        its_level = level or LEVELS[place * len(LEVELS) // count]
        for _ in range(_TRIES_FOR_A_NEW_ONE):
            problem = make_problem(family, its_level, draw.between(0, SHORT_SEED))
            if all(problem.setup != earlier.setup for earlier in problems):
                break
        problems.append(problem)
    return problems


# Listed by name, so that a new family does not change the exam behind an old link.
_EXAMINED = "total uniform tokens backwards logs entropy counting bigram zero add-one compare loss"


def mock_exam(seed: int) -> list[Problem]:
    families = Draw("exam", seed).distinct(_EXAMINED.split(), EXAM_LENGTH)
    return problem_set(families, None, EXAM_LENGTH, seed)
