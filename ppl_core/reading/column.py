"""A column of items as text: what a list, a table and a JSON reply all come down to."""

import decimal
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ppl_core.arithmetic import EXACT, Number
from ppl_core.errors import Fix, InputError, TooLargeError
from ppl_core.reading import numbers
from ppl_core.reading.items import doubt_about, likely_probability, read_run, with_other_sign
from ppl_core.reading.text import excerpt
from ppl_core.scores import Kind, Scores, in_range

FIELD = "probs"
MAX_ITEMS = 500_000
MAX_MIXED_ITEMS = 250_000  # once any is a fraction, a percentage or a run, and all are read singly
MAX_EXPRESSION_TEXT = 20_000
MAX_OFFERS = 6
"""How many columns or completions a refusal offers to read."""

_PLAIN_SIGNS = str.maketrans("", "", "0123456789.eE+-")


def check_count(values: int) -> None:
    if values > MAX_ITEMS:
        raise TooLargeError("too-many-values", FIELD, limit=MAX_ITEMS)


@dataclass(frozen=True)
class Column:
    items: Sequence[str]
    kind: Kind
    tokens: Sequence[str] = ()

    def as_text(self) -> str:
        """Text that reads back as this column, for a fix to put in the field."""
        if not self.tokens:
            is_short = len(self.items) <= 20 and all(self.items)
            return (" " if is_short else "\n").join([item or '""' for item in self.items])
        escaped = [token.replace('"', '""') for token in self.tokens]
        rows = [f'"{token}"\t{item}' for token, item in zip(escaped, self.items, strict=True)]
        return "\n".join([f"token\t{self.kind}", *rows])

    def negated(self) -> "Column":
        return replace(self, items=list(map(with_other_sign, self.items)))

    def fix(self, code: str, **params: object) -> Fix:
        """The offer to use this column in place of what was typed."""
        return Fix(code, {FIELD: self.as_text(), "kind": self.kind}, params)

    def not_scores(self, name: str) -> InputError:
        """The refusal of a column whose name says that it holds something else."""
        return InputError("not-scores", FIELD, fixes=[self.fix("read-anyway")], item=excerpt(name))

    @cached_property
    def scores(self) -> Scores:
        if not self.items:
            raise InputError("empty", FIELD)
        check_count(len(self.items))
        scores = self._plain_scores() or self._mixed_scores()
        if not all(in_range(extreme, self.kind) for extreme in scores.extremes):
            raise self._range_error(scores)
        return scores

    def _plain_scores(self) -> Scores | None:
        """Long input is nearly always plain decimals, which C reads in one pass."""
        if "".join(self.items).translate(_PLAIN_SIGNS):
            return None
        try:
            return Scores(list(map(EXACT.create_decimal, self.items)), self.kind, (), self.tokens)
        except decimal.DecimalException:
            return None

    def _mixed_scores(self) -> Scores:
        if len(self.items) > MAX_MIXED_ITEMS:
            raise TooLargeError("too-many-mixed-values", FIELD, limit=MAX_MIXED_ITEMS)
        values: dict[str, Number] = {}
        runs: dict[str, int] = {}
        allowance = MAX_EXPRESSION_TEXT
        for item in dict.fromkeys(self.items):
            try:
                spelled = numbers.spell_out(item)
                if (value := numbers.simple_value(spelled)) is None:
                    if doubt := doubt_about(spelled, is_one_token=bool(self.tokens)):
                        raise self._error(doubt, self.items.index(item))
                    value, repeat = read_run(spelled, self.kind)
                    allowance -= len(item)
                    if repeat > 1:
                        runs[item] = repeat
            except numbers.UNREADABLE as error:
                raise self._error(numbers.cause(error), self.items.index(item)) from error
            if allowance < 0:
                raise TooLargeError("too-many-expressions", FIELD, limit=MAX_EXPRESSION_TEXT)
            values[item] = value
        repeats = [runs.get(item, 1) for item in self.items] if runs else []
        return Scores([values[item] for item in self.items], self.kind, repeats, self.tokens)

    def _error(self, cause: str, index: int, *fixes: Fix) -> InputError:
        item = excerpt(self.items[index])
        return InputError(f"item-{cause}", FIELD, fixes=fixes, position=index + 1, item=item)

    def _range_error(self, scores: Scores) -> InputError:
        index = next(i for i, value in enumerate(scores.values) if not in_range(value, self.kind))
        least, greatest = scores.extremes
        fixes = []
        if self.kind != "probability":
            if least >= 0:
                fixes.append(self.negated().fix("read-as-losses"))
            if least >= 0 and greatest <= 1:
                fixes.append(replace(self, kind="probability").fix("read-as-probabilities"))
            return self._error("positive-log", index, *fixes)
        if greatest <= 0:
            logs: tuple[Kind, ...] = ("ln", "log2", "log10")
            fixes = [replace(self, kind=kind).fix(f"read-as-{kind}") for kind in logs]
            return self._error("looks-like-log", index, *fixes)
        if scores.values[index] < 0:
            return self._error("negative", index)
        mended = [
            likely_probability(item, value) if value > 1 else item
            for item, value in zip(self.items, scores.values, strict=True)
        ]
        if mended[index] != self.items[index]:
            fixes.append(replace(self, items=mended).fix("did-you-mean", reading=mended[index]))
        return self._error("above-one", index, *fixes)
