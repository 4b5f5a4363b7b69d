"""From the fields of a form, a query or a command line to checked settings."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import TypeVar

from ppl_core.errors import InputError
from ppl_core.ngram.settings import (
    MAX_ORDER,
    SMOOTHINGS,
    TOKENS,
    Convention,
    Preparation,
    Settings,
    Tokenization,
)
from ppl_core.reading.numbers import read_count, read_fraction
from ppl_core.reading.text import excerpt

# These keep every probability well inside the range of a float, and exact working quick.
MAX_COUNT = 10**9
MAX_DENOMINATOR = 10**12

_SWITCH = {"1": True, "true": True, "on": True, "yes": True}
_SWITCH |= {"0": False, "false": False, "off": False, "no": False}

_SEPARATOR = re.compile(r"[;؛،\[\]]")

_Choice = TypeVar("_Choice", bound=str)


def read_settings(fields: Mapping[str, str]) -> Settings:
    """A missing or blank field takes its default. A field that the smoother does not use is still
    checked, as a sweep uses it, except `weights`, which a change of order leaves stale."""
    given = {name: text.strip() for name, text in fields.items() if text.strip()}
    default = Settings()
    order = _count(given, "order", MAX_ORDER) or default.order
    smoothing = _choice(given, "smoothing", SMOOTHINGS, default.smoothing)
    return Settings(
        order=order,
        smoothing=smoothing,
        k=_positive(given, "k", MAX_COUNT) or default.k,
        discount=_positive(given, "discount", 1) or default.discount,
        weights=_weights(given, order) if smoothing == "interpolation" else None,
        vocabulary_size=_count(given, "vocabulary_size", MAX_COUNT),
        convention=Convention(
            score_end=_switch(given, "score_end", default.convention.score_end),
            count_start=_switch(given, "count_start", default.convention.count_start),
        ),
        preparation=_preparation(given),
    )


def _preparation(given: Mapping[str, str]) -> Preparation:
    default = Preparation()
    hold_out = _fraction(given["hold_out"], "hold_out") if "hold_out" in given else None
    if hold_out is not None and not 0 < hold_out < 1:
        raise InputError("share-out-of-range", "hold_out", item=excerpt(given["hold_out"]))
    return Preparation(
        tokenization=Tokenization(
            tokens=_choice(given, "tokens", TOKENS, default.tokenization.tokens),
            fold_alef=_switch(given, "fold_alef"),
            fold_ya=_switch(given, "fold_ya"),
            fold_ta_marbuta=_switch(given, "fold_ta_marbuta"),
        ),
        hold_out=hold_out,
        min_count=_count(given, "min_count", MAX_COUNT) or default.min_count,
        max_words=_count(given, "max_words", MAX_COUNT),
    )


def _weights(given: Mapping[str, str], order: int) -> tuple[Fraction, ...] | None:
    if "weights" not in given:
        return None
    items = _list_items(given["weights"])
    if len(items) != order + 1:
        raise InputError("weights-count", "weights", expected=order + 1, found=len(items))
    weights = tuple(_fraction(item, "weights") for item in items)
    if min(weights) < 0 or sum(weights) != 1:
        raise InputError("weights-sum", "weights", total=sum(weights))
    return weights


def _list_items(text: str) -> list[str]:
    """A comma inside an item is a decimal mark, unless nothing else separates the items."""
    text = _SEPARATOR.sub(" ", text.replace(" / ", "/"))
    items = [item.strip(",") for item in text.split() if item.strip(",")]
    if len(items) == 1 or "." in text:
        return [part for item in items for part in item.split(",")]
    return items


def _positive(given: Mapping[str, str], field: str, most: int) -> Fraction | None:
    if field not in given:
        return None
    value = _fraction(given[field], field)
    if not 0 < value <= most:
        raise InputError("setting-out-of-range", field, item=excerpt(given[field]), most=most)
    return value


def _fraction(text: str, field: str) -> Fraction:
    value = read_fraction(text, field)
    if value.denominator > MAX_DENOMINATOR:
        raise InputError("setting-too-precise", field, item=excerpt(text))
    return value


def _count(given: Mapping[str, str], field: str, most: int) -> int | None:
    return read_count(given[field], field, most=most) if field in given else None


def _switch(given: Mapping[str, str], field: str, default: bool = False) -> bool:
    return _SWITCH[_choice(given, field, tuple(_SWITCH), "1" if default else "0")]


def _choice(
    given: Mapping[str, str], field: str, choices: tuple[_Choice, ...], default: _Choice
) -> _Choice:
    text = given.get(field, default)
    for choice in choices:
        if choice == text.lower():
            return choice
    raise InputError("unknown-choice", field, item=excerpt(text), choices=", ".join(choices))
