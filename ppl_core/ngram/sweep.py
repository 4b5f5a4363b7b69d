"""Perplexity by order and smoother, on training and test text, all from one count."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ppl_core.ngram.arithmetic import fast
from ppl_core.ngram.arrays import Integers
from ppl_core.ngram.corpus import Corpus
from ppl_core.ngram.lookup import look_up
from ppl_core.ngram.model import Model, build_model
from ppl_core.ngram.progress import Progress, silent
from ppl_core.ngram.scoring import Score, batches, pool, scored_positions, surprisals
from ppl_core.ngram.settings import MAX_ORDER, SMOOTHINGS, Settings, Smoothing
from ppl_core.ngram.smoothers import smooth
from ppl_core.ngram.text import START


@dataclass(frozen=True)
class Point:
    order: int
    smoothing: Smoothing
    train: Score
    test: Score
    fallback_orders: tuple[int, ...]


def sweep(
    corpus: Corpus,
    settings: Settings,
    max_order: int = MAX_ORDER,
    smoothings: Sequence[Smoothing] = SMOOTHINGS,
    progress: Progress = silent,
) -> list[Point]:
    """A point for each order and smoother. Interpolation weights hold only at their own order;
    the other orders get equal ones. All other settings hold throughout."""
    corpus = corpus.counted_to(max_order, progress)
    train, test = map(corpus.vocabulary.encode, (corpus.train, corpus.test))
    points: list[Point] = []
    for order in range(1, max_order + 1):
        weights = settings.weights if order == settings.order else None
        at_order = replace(settings, order=order, weights=weights)
        share = _part_of(progress, order - 1, max_order)
        points += _points(_models(corpus, at_order, smoothings), train, test, share)
    return points


def _part_of(progress: Progress, part: int, parts: int) -> Progress:
    return lambda stage, done: progress(stage, (part + done) / parts)


def _models(corpus: Corpus, settings: Settings, smoothings: Sequence[Smoothing]) -> list[Model]:
    """Tallies are most of a model's memory, and only the Kneser-Ney forms need their own."""
    plain = build_model(corpus.vocabulary, corpus.counts, replace(settings, smoothing="none"))
    return [
        build_model(corpus.vocabulary, corpus.counts, each)
        if each.uses_continuation_counts
        else replace(plain, settings=each)
        for each in (replace(settings, smoothing=smoothing) for smoothing in smoothings)
    ]


def _points(
    models: Sequence[Model], train: Integers, test: Integers, progress: Progress
) -> list[Point]:
    scores = zip(models, _scores(models, train, progress), _scores(models, test), strict=True)
    return [
        Point(model.settings.order, model.settings.smoothing, seen, new, model.fallback_orders)
        for model, seen, new in scores
    ]


def _scores(models: Sequence[Model], stream: Integers, progress: Progress = silent) -> list[Score]:
    """Models of one order share each look-up."""
    settings = models[0].settings
    positions = scored_positions(stream, settings.convention)
    bits = np.zeros(len(models))
    for batch in batches(positions, progress):
        queries = look_up(models[0].counts, settings.order, stream, batch)
        bits += [surprisals(smooth(model, queries, fast)[0]).sum() for model in models]
    sentences = int(np.count_nonzero(stream == START))
    return [pool(total, len(positions), sentences, settings.convention) for total in bits]
