"""A mock exam, with whatever has been written on it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from ppl_core.errors import InputError
from ppl_core.marking.answers import read_answer
from ppl_core.problems.families import Problem
from ppl_core.problems.sets import EXAM_LENGTH, mock_exam


@dataclass(frozen=True)
class Exam:
    seed: int
    fields: Mapping[str, str]

    @cached_property
    def problems(self) -> list[Problem]:
        return mock_exam(self.seed)

    @cached_property
    def answers(self) -> dict[str, str]:
        names = (f"a{number}" for number in range(1, EXAM_LENGTH + 1))
        return {name: self.fields.get(name, "") for name in names}

    @property
    def handed_in(self) -> bool:
        return not self.fields.keys().isdisjoint(self.answers)

    @cached_property
    def errors(self) -> dict[str, InputError]:
        """The unreadable answers, which go back to the student before anything is marked."""
        errors = {}
        for name, typed in self.answers.items():
            try:
                read_answer(typed.strip() or "0", name)
            except InputError as error:
                errors[name] = error
        return errors
