"""A worksheet: its variants, and what its answer key lists."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup

from ppl_core.calculator import read_choice
from ppl_core.errors import InputError, TooLargeError
from ppl_core.marking.mistake import Slip
from ppl_core.problems.families import FAMILIES, Problem, read_level, read_seed
from ppl_core.problems.sets import problem_set
from ppl_core.reading.numbers import read_count
from ppl_core.rounding import significant
from ppl_web.practice.feedback import Described, describe
from ppl_web.practice.solution import answer_line
from ppl_web.typeset.expressions import Line, N, equation, symbol
from ppl_web.typeset.numerals import decimal, whole
from ppl_web.typeset.phrase import Phrase
from ppl_web.typeset.references import inline_html
from ppl_web.wording import t

MAX_COUNT = 50
MAX_VARIANTS = 200
MAX_PROBLEMS = 2000


@dataclass(frozen=True)
class Worksheet:
    families: Sequence[str]
    level: int | None
    count: int
    variant_count: int
    seed: int

    @classmethod
    def read(cls, fields: Mapping[str, str]) -> "Worksheet":
        typed = fields["families"].replace(",", " ").split()
        chosen = (read_choice(each, "families", tuple(FAMILIES)) for each in typed)
        families = list(dict.fromkeys(filter(None, chosen)))
        if not families:
            raise InputError("no-family", "families")
        count = read_count(fields["count"], "count", 1, MAX_COUNT)
        variants = read_count(fields["variants"], "variants", 1, MAX_VARIANTS)
        if (total := count * variants) > MAX_PROBLEMS:
            raise TooLargeError("too-many-problems", "variants", total=total, limit=MAX_PROBLEMS)
        return cls(families, read_level(fields), count, variants, read_seed(fields))

    @property
    def fields(self) -> dict[str, object]:
        """The query of its link."""
        return {
            "families": " ".join(self.families),
            "level": self.level or "",
            "count": self.count,
            "variants": self.variant_count,
            "seed": self.seed,
        }

    @cached_property
    def variants(self) -> list[list[Problem]]:
        return [
            problem_set(self.families, self.level, self.count, self.seed, variant)
            for variant in range(1, self.variant_count + 1)
        ]

    @cached_property
    def mistakes(self) -> dict[str, Described]:
        """Every mistake that the key mentions."""
        slips = (slip for sheet in self.variants for problem in sheet for slip in problem.slips)
        return {name: describe(name) for name in dict.fromkeys(slip.mistake.id for slip in slips)}

    def title(self, variant: int) -> Phrase:
        # As a symbol, the seed has no commas between its thousands.
        return t("worksheet.variant", seed=symbol(str(self.seed)), number=variant)

    @staticmethod
    def answer_lines(problem: Problem) -> list[Line]:
        """The answer, with the N and V that it rests on."""
        task = problem.task
        lines = [answer_line(task)]
        if task.asked == "perplexity" and task.working.n and not task.rivals:
            lines.append(equation(N, whole(task.n)))
        if task.counts and task.counts.k:
            lines.append(equation(symbol("V"), whole(task.counts.vocabulary_size)))
        return lines

    @staticmethod
    def wrong_value(slip: Slip) -> Markup:
        """To four digits, or to the units of a number that is written in full."""
        places = slip.value.adjusted() + 1
        return inline_html(decimal(significant(slip.value, places if 4 < places < 10 else 4)))
