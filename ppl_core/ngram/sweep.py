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
    points = []
    for order in range(1, max_order + 1):
        weights = settings.weights if order == settings.order else None
        models = [
            build_model(
                corpus.vocabulary,
                corpus.counts,
                replace(settings, order=order, smoothing=smoothing, weights=weights),
            )
            for smoothing in smoothings
        ]
        scores = zip(models, _scores(models, train), _scores(models, test), strict=True)
        for model, on_train, on_test in scores:
            smoothing = model.settings.smoothing
            points.append(Point(order, smoothing, on_train, on_test, model.fallback_orders))
        progress("scoring", order / max_order)
    return points


def _scores(models: Sequence[Model], stream: Integers) -> list[Score]:
    """Models of one order share each look-up."""
    settings = models[0].settings
    positions = scored_positions(stream, settings.convention)
    bits = np.zeros(len(models))
    for batch in batches(positions):
        queries = look_up(models[0].counts, settings.order, stream, batch)
        bits += [surprisals(smooth(model, queries, fast)[0]).sum() for model in models]
    sentences = int(np.count_nonzero(stream == START))
    return [pool(total, len(positions), sentences, settings.convention) for total in bits]
