"""Families for logs, losses and the comparison of models."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction

from ppl_core.arithmetic import Number
from ppl_core.marking.task import Task
from ppl_core.problems.draw import Draw
from ppl_core.problems.setup import Setup, level
from ppl_core.routes import from_loss, from_scores, from_total
from ppl_core.scores import Scores
from ppl_core.working import Working


@level("no-flip no-root log2-then-e stop-at-bits")
def whole_bits(draw: Draw) -> Setup:
    values = [Decimal(-draw.between(1, 6)) for _ in range(draw.between(3, 4))]
    return Setup("logs-2", Task(from_scores(Scores(values, "log2"))), listed=values)


@level("no-flip no-root ln-then-2 stop-at-nats mean-of-inverses")
def natural_logs(draw: Draw) -> Setup:
    values = [-draw.decimal(2, 35, 1) for _ in range(draw.between(4, 5))]
    return Setup("logs-e", Task(from_scores(Scores(values, "ln"))), listed=values)


@level("no-flip log10-then-e n-plus-one n-minus-one")
def toolkit_total(draw: Draw) -> Setup:
    words = draw.between(6, 14)
    total = -draw.decimal(12 * words, 26 * words, 1)
    task = Task(from_total(total, words + 1, "log10"))
    return Setup("logs-10", task, {"total": total, "words": words})


@level("no-flip log2-then-e stop-at-bits")
def cross_entropy(draw: Draw) -> Setup:
    bits = draw.decimal(15, 95, 1)
    return Setup("entropy", Task(from_loss(bits, "log2")), {"bits": bits})


@level("no-flip ln-then-2 stop-at-nats")
def mean_loss(draw: Draw) -> Setup:
    loss = draw.decimal(120, 550, 2)
    return Setup("loss", Task(from_loss(loss)), {"loss": loss})


@level("no-flip ln-then-2 stop-at-nats")
def summed_loss(draw: Draw) -> Setup:
    n = 10 * draw.between(2, 12)
    loss = Decimal(draw.between(2 * n, 5 * n))
    return Setup("loss-summed", Task(from_total(-loss, n, "ln")), {"loss": loss, "n": n})


@level("ln-then-2 stop-at-nats mean-of-losses mean-of-perplexities")
def two_batches(draw: Draw) -> Setup:
    m, n = draw.distinct(range(10, 100, 10), 2)
    a, b = draw.decimal(15, 45, 1), draw.decimal(15, 45, 1)
    parts = from_loss(a, n=m), from_loss(b, n=n)
    task = Task(from_total(-(a * m + b * n), m + n, "ln"), parts=parts)
    return Setup("loss-batches", task, {"a": a, "m": m, "b": b, "n": n})


def _best_of(
    statement: str, rivals: Sequence[Working], givens: Mapping[str, Number | int]
) -> Setup:
    best = min(rivals, key=lambda each: each.perplexity)
    return Setup(statement, Task(best, rivals=rivals), givens)


@level("highest-is-best")
def three_perplexities(draw: Draw) -> Setup:
    values = draw.distinct(range(40, 400, 7), 3)
    rivals = [from_total(Fraction(1, each), 1) for each in values]
    return _best_of("compare", rivals, dict(zip("abc", values, strict=True)))


@level("highest-is-best no-flip no-root square-root")
def two_probabilities(draw: Draw) -> Setup:
    n = draw.between(4, 6)
    a, b = (draw.decimal(1, 9, places) for places in draw.distinct((3, 4, 5), 2))
    rivals = from_total(a, n), from_total(b, n)
    return _best_of("compare-probabilities", rivals, {"a": a, "b": b, "n": n})


@level("highest-is-best no-flip")
def two_units(draw: Draw) -> Setup:
    # The figure in bits is always the larger, so only converting shows which model is better.
    tenths = draw.between(25, 45)
    nats, bits = Decimal(tenths) / 10, draw.decimal(tenths * 12 // 10, tenths * 16 // 10, 1)
    rivals = from_loss(nats), from_loss(bits, "log2")
    return _best_of("compare-units", rivals, {"a": nats, "b": bits})
