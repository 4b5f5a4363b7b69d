"""From the fields of a form, as typed, to a working."""

import decimal
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from ppl_core.arithmetic import Number
from ppl_core.errors import Fix, InputError
from ppl_core.powers import BASES, Base
from ppl_core.reading.items import likely_probability
from ppl_core.reading.numbers import read_count, read_number
from ppl_core.reading.scores import read_scores
from ppl_core.reading.text import canonical, excerpt
from ppl_core.routes import from_loss, from_scores, from_total
from ppl_core.scores import KINDS, Kind, Scores, in_range
from ppl_core.working import Working

STARTS = ("probs", "total", "loss")
FIELDS = (*STARTS, "n", "kind", "base")

Choice = TypeVar("Choice", bound=str)


def calculate(
    probs: str | Iterable[object] = "",
    *,
    total: object = "",
    loss: object = "",
    n: object = "",
    kind: str = "",
    base: object = "",
) -> Working:
    """The working for per-token `probs`, a `total` with `n`, or a mean `loss`.

    Each value is read as a person would have typed it. Raises `InputError`.

    >>> calculate(["1/6", "1/6"]).perplexity
    Fraction(6, 1)
    """
    listed = probs if isinstance(probs, str) else "; ".join(map(str, probs))
    fields = {"probs": listed, "total": total, "loss": loss, "n": n, "kind": kind, "base": base}
    return work_out({name: str(value) for name, value in fields.items() if value is not None})


def work_out(fields: Mapping[str, str]) -> Working:
    given = [name for name in STARTS if canonical(fields.get(name, "").strip()[:100]).strip()]
    if len(given) > 1:
        raise InputError("two-starts", given[1], first=given[0], second=given[1])
    start = given[0] if given else start_of(fields)
    kind = read_choice(fields.get("kind", ""), "kind", KINDS) or "probability"
    base = read_choice(fields.get("base", ""), "base", BASES)
    n = read_count(fields["n"], "n") if fields.get("n", "").strip() else None
    try:
        if start == "probs":
            return from_scores(_scores(fields, kind), n, base)
        if start == "total":
            return _total(fields["total"], n, kind, base)
        return _loss(fields["loss"], n, "ln" if kind == "probability" else kind, base)
    except (decimal.Overflow, decimal.Underflow) as error:
        raise InputError("result-out-of-range", start) from error


def start_of(fields: Mapping[str, str]) -> str:
    """Which of `STARTS` the fields begin from: the one filled in, or else the one present."""
    present = [name for name in STARTS if name in fields] or ["probs"]
    return next((name for name in present if fields.get(name, "").strip()), present[0])


def read_choice(text: str, field: str, choices: tuple[Choice, ...]) -> Choice | None:
    """One of a fixed set of names, or None where the field is blank."""
    typed = canonical(text).strip().lower()
    chosen = next((choice for choice in choices if choice == typed), None)
    if typed and chosen is None:
        raise InputError("unknown-choice", field, item=excerpt(text), choices=", ".join(choices))
    return chosen


def _scores(fields: Mapping[str, str], kind: Kind) -> Scores:
    scores = read_scores(fields.get("probs", ""), kind)
    tokens = fields.get("tokens", "").split()
    if tokens and len(tokens) != len(scores.values):
        raise InputError("token-count", "tokens", tokens=len(tokens), values=len(scores.values))
    return replace(scores, tokens=tokens) if tokens else scores


def _total(text: str, n: int | None, kind: Kind, base: Base | None) -> Working:
    total = read_number(text, "total")
    if not in_range(total, kind):
        raise _total_out_of_range(canonical(text).strip(), total, kind)
    if n is None:
        raise InputError("total-needs-n", "n")
    return from_total(total, n, kind, base)


def _total_out_of_range(typed: str, total: Number, kind: Kind) -> InputError:
    if kind != "probability":
        code, fixes = "total-positive-log", [_did_you_mean("total", f"-{typed}")]
    elif total < 0:
        code, fixes = "total-negative", [Fix(f"read-as-{k}", {"kind": k}) for k in KINDS[1:]]
    else:
        likely = likely_probability(typed, total)
        code, fixes = "total-above-one", [_did_you_mean("total", likely)] if likely != typed else []
    return InputError(code, "total", fixes=fixes, item=excerpt(typed))


def _loss(text: str, n: int | None, kind: Kind, base: Base | None) -> Working:
    loss = read_number(text, "loss")
    if loss < 0:
        typed = canonical(text).strip()
        fixes = [_did_you_mean("loss", typed[1:])] if typed.startswith("-") else []
        raise InputError("negative-loss", "loss", fixes=fixes, item=excerpt(typed))
    return from_loss(loss, kind, base, n)


def _did_you_mean(field: str, reading: str) -> Fix:
    return Fix("did-you-mean", {field: reading}, {"reading": excerpt(reading)})
