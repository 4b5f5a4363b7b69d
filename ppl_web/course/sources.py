"""What an example can compute. To add a kind, write its function and list it in `SOURCES`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ppl_core import calculator
from ppl_core.powers import BASES
from ppl_core.reading.numbers import read_number
from ppl_core.rounding import decimal_form
from ppl_core.symbolic import uniform_derivation
from ppl_core.unigram import UnigramModel
from ppl_core.working import Working, from_scores
from ppl_web.typeset.expressions import symbol

Fields = Mapping[str, str]


@dataclass(frozen=True)
class Result:
    values: Mapping[str, object]
    """What `@example.name` gives. The name "" is what `@example` alone gives."""
    working: Working | None = None


class Source(NamedTuple):
    compute: Callable[[Fields], Result]
    optional: tuple[str, ...] = ()
    required: tuple[str, ...] = ()


def worked(working: Working, **more: object) -> Result:
    values = {
        "": decimal_form(working.perplexity),
        "perplexity": decimal_form(working.perplexity),
        "n": working.n,
        "probability": working.probability,
        "inverse": working.inverse,
        "log_sum": working.sum and working.sum.result,
        "loss": decimal_form(working.mean.result),
        "bits": decimal_form(working.bits.result),
    }
    known = {name: value for name, value in values.items() if value is not None}
    return Result({**more, **known}, working)


def _calculation(fields: Fields) -> Result:
    return worked(calculator.work_out(fields))


def _value(fields: Fields) -> Result:
    return Result({"": read_number(fields["value"], "value")})


def _model(fields: Fields) -> Result:
    model = UnigramModel.read(fields["model"])
    base = calculator.read_choice(fields.get("base", ""), "base", BASES)
    words = {names[0]: p for names, p in zip(model.names, model.probabilities, strict=True)}
    working = from_scores(model.score(fields["text"]), base=base)
    return worked(working, **{**words, "entropy": decimal_form(model.entropy)})


def _derivation(fields: Fields) -> Result:
    calculator.read_choice(fields["derive"], "derive", ("uniform",))
    return Result({name: symbol(latex) for name, latex in uniform_derivation().items()})


SOURCES = {
    "probs": Source(_calculation, ("n", "kind", "base", "tokens")),
    "total": Source(_calculation, ("kind", "base"), required=("n",)),
    "loss": Source(_calculation, ("n", "kind", "base")),
    "model": Source(_model, ("base",), required=("text",)),
    "value": Source(_value),
    "derive": Source(_derivation),
}
