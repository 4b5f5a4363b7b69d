"""The kinds of chart in a figure. To add one, give it `read` and `draw` and list it in `CHARTS`."""

from ppl_web.course.charts.base import ChartKind
from ppl_web.course.charts.ngrams import Factors, Next, Reading, Table
from ppl_web.course.charts.sweep import Plot
from ppl_web.course.charts.tokens import Chips, Heat, Tokens
from ppl_web.course.charts.values import Bars, Columns, Fan

__all__ = ["CHARTS", "ChartKind"]

CHARTS: dict[str, type[ChartKind]] = {
    "tokens": Tokens,
    "heat": Heat,
    "chips": Chips,
    "bars": Bars,
    "fan": Fan,
    "columns": Columns,
    "plot": Plot,
    "table": Table,
    "factors": Factors,
    "next": Next,
    "reading": Reading,
}
