"""One use of the comparison page: what was entered, and the verdict in words."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import NamedTuple

from ppl_core.arithmetic import INFINITY
from ppl_core.calculator import read_choice
from ppl_core.comparison import CONDITIONS, Comparison, Condition, first_mismatch
from ppl_core.reading.text import excerpt
from ppl_web.page import current_page
from ppl_web.study.contenders import LETTERS, Contender
from ppl_web.typeset.expressions import PP, Line, equation
from ppl_web.typeset.numerals import DIGITS, decimal
from ppl_web.typeset.phrase import Phrase
from ppl_web.wording import t

_FEWEST = 2


class Standing(NamedTuple):
    contender: Contender
    perplexity: Line
    n: int | None
    rank: int | None


@dataclass(frozen=True)
class Contest:
    slots: Sequence[Contender]
    failed: Sequence[Condition]

    @classmethod
    def of(cls, fields: Mapping[str, str]) -> "Contest":
        answers = {
            name: read_choice(fields.get(name, ""), name, ("yes", "no")) for name in CONDITIONS
        }
        failed = [name for name, answer in answers.items() if answer == "no"]
        return cls([Contender.read(letter, fields) for letter in LETTERS], failed)

    @cached_property
    def contenders(self) -> list[Contender]:
        return [slot for slot in self.slots if not slot.blank]

    @property
    def status(self) -> int:
        return max((each.calculation.status for each in self.contenders), default=200)

    @property
    def link(self) -> str | None:
        fields = {name: value for slot in self.slots for name, value in slot.telling_fields.items()}
        fields = (fields or {"a": ""}) | {str(name): "no" for name in self.failed}
        return current_page().link("/compare", fields)

    @cached_property
    def comparison(self) -> Comparison | None:
        """None until there are two models, and every one can be read."""
        workings = [told.working for each in self.contenders if (told := each.calculation.told)]
        complete = len(workings) == len(self.contenders) >= _FEWEST
        return Comparison(workings, self.failed) if complete else None

    def standings(self, comparison: Comparison) -> Iterator[Standing]:
        digits = comparison.telling_digits(DIGITS)
        for index, working in enumerate(comparison.workings):
            value = decimal(working.perplexity, None if digits == DIGITS else digits)
            rank = comparison.ranks[index] if comparison.ranks else None
            yield Standing(self.contenders[index], equation(PP, value), working.n, rank)

    def verdict(self, comparison: Comparison) -> Phrase:
        if not comparison.best:
            return t(f"compare.{comparison.outcome}")
        titles = [self.contenders[index].title for index in comparison.best]
        names = reduce(lambda first, second: t("compare.and", first=first, second=second), titles)
        return t(f"compare.{comparison.outcome}", names=names)

    def remarks(self, comparison: Comparison) -> Iterator[Phrase]:
        """Why there is no winner, or else what to bear in mind about the one named."""
        if comparison.outcome == "unfair":
            if comparison.n_differs:
                yield t("compare.n-differs")
            yield from (t(f"compare.{name}-fails") for name in self.failed)
            return
        if comparison.ranks and any(each.perplexity == INFINITY for each in comparison.workings):
            yield t("compare.infinite-last")
        if comparison.telling_digits(DIGITS) is None:
            yield t("compare.too-close")
        if comparison.n_unknown:
            yield t("compare.n-unknown")
        if comparison.factors_differ:
            yield t("compare.factors-differ")
        if mismatch := first_mismatch([each.tokens for each in self.contenders]):
            first, second = excerpt(mismatch.first), excerpt(mismatch.second)
            yield t("compare.tokens-differ", position=mismatch.position, first=first, second=second)
