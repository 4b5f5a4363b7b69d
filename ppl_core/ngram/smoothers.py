"""Which formula each smoother applies to which tokens, and with what operands."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ppl_core.ngram import formulas
from ppl_core.ngram.arithmetic import Arithmetic
from ppl_core.ngram.arrays import Integers, Numbers
from ppl_core.ngram.lookup import Queries
from ppl_core.ngram.model import Model


class Layer(NamedTuple):
    """One formula, applied at one order to the queries in `rows`. Order 0 is the uniform floor."""

    order: int
    rows: Integers
    formula: formulas.Formula[Numbers]


def smooth(model: Model, queries: Queries, number: Arithmetic) -> tuple[Numbers, list[Layer]]:
    """The probability of each query, and the layers that led to it, lowest order first."""
    result = number([0]).repeat(len(queries.reach))
    if model.settings.smoothing in ("none", "add-k"):
        source = _longest_history_only(model, queries, number)
    else:
        source = _every_seen_history(model, queries, number, result)
    layers = []
    for layer in source:
        result[layer.rows] = layer.formula.probability
        layers.append(layer)
    return result, layers


def _longest_history_only(model: Model, queries: Queries, number: Arithmetic) -> Iterator[Layer]:
    k, size = number([model.settings.k]), number([model.vocabulary_size])
    longest = np.minimum(queries.reach, model.settings.order)
    for order, tally in enumerate(model.tallies, 1):
        rows = np.flatnonzero(longest == order)
        count = number(tally.counts[queries.ngrams[order - 1][rows]])
        total = number(tally.totals[queries.histories[order - 1][rows]])
        if model.settings.smoothing == "add-k":
            yield Layer(order, rows, formulas.AddK(count, total, k, size))
        else:
            seen = total > 0
            yield Layer(order, rows[seen], formulas.RelativeFrequency(count[seen], total[seen]))
            yield Layer(order, rows[~seen], formulas.UnseenHistory(count[~seen]))


def _every_seen_history(
    model: Model, queries: Queries, number: Arithmetic, result: Numbers
) -> Iterator[Layer]:
    """Build up from the uniform model. The caller writes each layer to `result` before the next."""
    smoothing, weights = model.settings.smoothing, model.settings.interpolation_weights
    floor = weights[0] if smoothing == "interpolation" else 1
    uniform = formulas.Uniform(number([floor]), number([model.vocabulary_size]))
    yield Layer(0, np.arange(len(result)), uniform)

    # Every suffix of a seen history was seen too, so the seen orders are 1 to `highest`.
    highest = np.zeros(len(result), np.int8)
    for tally, histories in zip(model.tallies, queries.histories, strict=False):
        highest += tally.totals.take(histories) > 0

    for order, tally in enumerate(model.tallies, 1):
        rows = np.flatnonzero(highest >= order)
        histories = queries.histories[order - 1][rows]
        counts = tally.counts.take(queries.ngrams[order - 1][rows])
        count, total, lower = number(counts), number(tally.totals.take(histories)), result[rows]
        formula: formulas.Formula[Numbers]
        if smoothing == "interpolation":
            own, with_passed_down = number([weights[order], sum(weights[order:])])
            weight = np.where(highest[rows] == order, with_passed_down, own)
            formula = formulas.Interpolated(count, total, weight, lower)
        elif smoothing == "witten-bell":
            followers = number(tally.followers[0].take(histories))
            formula = formulas.WittenBell(count, total, followers, lower)
        else:
            taken = number([0, *tally.discounts]).take(counts, mode="clip")
            discounts = tuple(number([discount]) for discount in tally.discounts)
            groups = tuple(number(group.take(histories)) for group in tally.followers)
            formula = formulas.Discounted(count, total, taken, discounts, groups, lower)
        yield Layer(order, rows, formula)
