"""What an example can compute. To add a kind, write its function and list it in `SOURCES`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ppl_core import calculator, sentence, shortcuts
from ppl_core.errors import InputError
from ppl_core.powers import BASES
from ppl_core.reading.numbers import read_number
from ppl_core.reading.scores import read_scores
from ppl_core.rounding import decimal_form
from ppl_core.routes import from_scores
from ppl_core.scores import Scores
from ppl_core.sentence import Token
from ppl_core.surprisal import bits_per_byte
from ppl_core.symbolic import uniform_derivation
from ppl_core.unigram import UnigramModel
from ppl_core.working import Working
from ppl_web.course.ngrams import KEYS_AND_SETTINGS, Trial
from ppl_web.lab.questions import calculation
from ppl_web.typeset.expressions import symbol

Fields = Mapping[str, str]


@dataclass(frozen=True)
class Result:
    values: Mapping[str, object]
    """What `@example.name` gives. The name "" is what `@example` alone gives."""
    working: Working | None = None
    scores: Scores | None = None
    """Each token's own, where the example lists them."""
    sentence: Sequence[Token] = ()
    trial: Trial | None = None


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
    working = calculator.work_out(fields)
    if "text" not in fields:
        return worked(working)
    if working.n is None:
        raise InputError("bytes-need-n", "text")
    if not (size := len(fields["text"].strip().encode())):
        raise InputError("empty-text", "text")
    per_byte = bits_per_byte(working.bits.result, working.n, size)
    return worked(working, bytes=size, bits_per_byte=decimal_form(per_byte))


def _listed(fields: Fields) -> Result:
    result = _calculation(fields)
    return replace(result, scores=result.working.scores if result.working else None)


def _sentence(fields: Fields) -> Result:
    def counts(marker: str, usual: str) -> bool:
        chosen = calculator.read_choice(fields.get(marker, ""), marker, ("yes", "no"))
        return (chosen or usual) == "yes"

    scores = _probabilities(fields, "scores")
    tokens = sentence.mark(fields["sentence"], scores, counts("start", "no"), counts("end", "yes"))
    return replace(worked(sentence.work_out(tokens)), sentence=tokens)


def _probabilities(fields: Fields, key: str) -> Scores:
    scores = read_scores(fields[key])
    if scores.kind != "probability":
        raise InputError("needs-probabilities", key)
    return scores


def _average(fields: Fields) -> Result:
    return Result({"": decimal_form(shortcuts.mean_inverse(_probabilities(fields, "average")))})


def _floats(fields: Fields) -> Result:
    probability, perplexity = shortcuts.in_floats(_probabilities(fields, "floats"))
    return Result({"": perplexity, "perplexity": perplexity, "probability": probability})


def _value(fields: Fields) -> Result:
    return Result({"": read_number(fields["value"], "value")})


def _model(fields: Fields) -> Result:
    model = UnigramModel.read(fields["model"])
    base = calculator.read_choice(fields.get("base", ""), "base", BASES)
    words = {names[0]: p for names, p in zip(model.names, model.probabilities, strict=True)}
    scores = model.score(fields["text"])
    result = worked(from_scores(scores, base=base))
    values = {**words, "entropy": decimal_form(model.entropy), **result.values}
    return Result(values, result.working, scores)


def _ngram(fields: Fields) -> Result:
    trial = Trial.read(fields)
    score, factors = trial.run.score, [each.probability for each in trial.workings]
    # The steps name no tokens, as both languages share them.
    working = from_scores(Scores(factors), score.n) if factors else calculation(score, [])
    return replace(worked(working, **trial.values()), trial=trial)


def _derivation(fields: Fields) -> Result:
    calculator.read_choice(fields["derive"], "derive", ("uniform",))
    return Result({name: symbol(latex) for name, latex in uniform_derivation().items()})


SOURCES = {
    "probs": Source(_listed, ("n", "kind", "base", "tokens", "text")),
    "total": Source(_calculation, ("kind", "base", "text"), required=("n",)),
    "loss": Source(_calculation, ("n", "kind", "base", "text")),
    "model": Source(_model, ("base",), required=("text",)),
    "sentence": Source(_sentence, ("start", "end"), required=("scores",)),
    "ngram": Source(_ngram, KEYS_AND_SETTINGS),
    "average": Source(_average),
    "floats": Source(_floats),
    "value": Source(_value),
    "derive": Source(_derivation),
}
