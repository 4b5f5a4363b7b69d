"""A working as JSON and as plain text, which the API and the command share."""

from collections.abc import Iterator
from fractions import Fraction

from ppl_core.arithmetic import Number, Rounded, as_decimal, as_fraction, bits
from ppl_core.rounding import decimal_string
from ppl_core.steps import Count, Logs
from ppl_core.working import Working
from ppl_web.page import Language
from ppl_web.working.narration import Narration
from ppl_web.working.row import Row

_MAX_EXACT_BITS = 200


def working_json(working: Working) -> dict[str, object]:
    told = Narration(working)
    routes = {"direct": told.direct, "log": told.logs, "check": told.checks}
    usual = working.usual
    return {
        "n": working.n,
        "probability": _optional(working.probability),
        "inverse": _optional(working.inverse),
        "perplexity": decimal_string(working.perplexity),
        "exact": exact_form(working),
        "bits_per_token": decimal_string(working.bits.result),
        "usual": usual and {"n": usual.n, "perplexity": decimal_string(usual.perplexity)},
        "reading": told.reading.as_json(),
        "steps": [row_json(row, route) for route, rows in routes.items() for row in rows],
    }


def row_json(row: Row, route: str) -> dict[str, object]:
    step = row.step
    return {
        "id": row.id,
        "route": route,
        "title": row.title.as_json(),
        **row.sentence.as_json(),
        "formula": "\n".join(line.text for line in row.formula),
        "value": None if step is None or isinstance(step, Count | Logs) else _optional(step.result),
    }


def exact_form(working: Working) -> str | None:
    """Such as "10", "10/3" or "32^(1/3)"."""
    if radical := working.radical:
        radicand = radical.radicand
        return f"{radicand if radicand.denominator == 1 else f'({radicand})'}^(1/{radical.index})"
    perplexity = working.perplexity
    fraction = as_fraction(perplexity)
    if fraction is not None and bits(fraction) <= _MAX_EXACT_BITS:
        return str(fraction)
    near = as_decimal(perplexity)
    if type(perplexity) is Rounded or not near.is_finite() or near != perplexity:
        return None
    mantissa, _, exponent = f"{near:e}".partition("e")
    return f"{Fraction(mantissa)}*10^{int(exponent)}".removeprefix("1*")


def working_lines(working: Working, languages: tuple[Language, ...]) -> Iterator[str]:
    told = Narration(working)
    for number, row in enumerate([*told.direct, *told.logs, *told.checks], start=1):
        for language in languages:
            yield f"{number}. {row.title.text(language)}: {row.sentence.text(language)}"
        yield from (f"    {line.text}" for line in row.formula)
        yield ""
    if usual := told.usual:
        yield f"N = {usual.working.n}: {usual.headline.text}"
        yield f"N = {working.n}: {told.headline.text}"
    else:
        yield told.headline.text
    yield from (told.reading.text(language) for language in languages)


def _optional(number: Number | None) -> str | None:
    return None if number is None else decimal_string(number)
