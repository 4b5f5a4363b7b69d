"""A choice as a fan of branches, one of which the text takes."""

import math

from ppl_core.arithmetic import Number, as_fraction, flip
from ppl_core.errors import InputError
from ppl_web.drawing import shapes
from ppl_web.drawing.chart import Chart, Key
from ppl_web.typeset.numerals import numeral
from ppl_web.typeset.phrase import Phrase
from ppl_web.typeset.references import inline_html
from ppl_web.wording import t

MAX_BRANCHES = 100

_HEIGHT, _RADIUS = 150, 125
_ROOT = shapes.WIDTH / 2, 16
_WIDEST_GAP, _WIDEST_FAN = math.radians(24), math.radians(140)


def fan(options: Number, title: Phrase | None = None) -> Chart:
    """A number of options that is not whole ends in a branch of part length."""
    if not 1 <= options <= MAX_BRANCHES:
        raise InputError("fan-range", "branches", number=options, limit=MAX_BRANCHES)
    count, taken = math.ceil(options), (math.floor(options) - 1) // 2
    gap = min(_WIDEST_GAP, _WIDEST_FAN / count)
    drawn = []
    for index in sorted(range(count), key=lambda index: index == taken):
        angle = gap * (index - (count - 1) / 2)
        length = _RADIUS * min(1, float(options) - index)
        tip = _ROOT[0] + length * math.sin(angle), _ROOT[1] + length * math.cos(angle)
        line, dot = ("series-1", "series-1 chosen") if index == taken else ("branch", "point")
        drawn += [
            shapes.line([_ROOT, tip], line),
            shapes.dot(*tip, dot, min(5, round(gap * 50, 1))),
        ]
    drawn.append(shapes.dot(*_ROOT, "series-1 point"))
    key = Key(
        "series-1", t("figures.taken"), inline_html(numeral(flip(as_fraction(options) or options)))
    )
    return Chart(drawn, _HEIGHT, t("figures.fan", number=options).plain, [key], title)
