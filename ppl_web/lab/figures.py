"""A run's floats as the page shows them: rounded, and as curves by order."""

import math
from collections.abc import Sequence
from decimal import Decimal
from typing import Literal

from ppl_core.arithmetic import INFINITY, Number, Rounded
from ppl_core.ngram.scoring import Score
from ppl_core.ngram.sweep import Point
from ppl_web.drawing.chart import Chart
from ppl_web.drawing.plot import Axis, Series, plot
from ppl_web.wording import t


def perplexity(score: Score) -> Number:
    return Rounded(score.perplexity) if math.isfinite(score.bits) else INFINITY


def sweep_chart(points: Sequence[Point], text: Literal["train", "test"], order: int) -> Chart:
    """A curve for each smoother, with its value at `order` in the legend."""
    series = []
    for smoothing in dict.fromkeys(point.smoothing for point in points):
        curve = {
            point.order: (Decimal(point.order), perplexity(getattr(point, text)))
            for point in points
            if point.smoothing == smoothing
        }
        series.append(Series(t(f"ngram.smoothing-{smoothing}"), list(curve.values()), curve[order]))
    return plot(series, Axis(t("ngram.order")), Axis(t(f"ngram.on-{text}"), logarithmic=True))
