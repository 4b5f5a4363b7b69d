"""A problem's working, from a first hint to its answer."""

from collections.abc import Iterator, Sequence

from ppl_core.arithmetic import negate
from ppl_core.marking.task import Counts, Task, given
from ppl_core.problems.families import FAMILIES, Problem
from ppl_core.working import Working
from ppl_web.typeset import expressions as x
from ppl_web.typeset.expressions import ONE, PP, PW, Expr, Line, N, equation
from ppl_web.typeset.numerals import both_forms, decimal, numeral, whole
from ppl_web.wording import t
from ppl_web.working.narration import Narration
from ppl_web.working.row import Row


def solution(problem: Problem) -> list[Row]:
    """The steps in order, of which the last gives the answer."""
    task = problem.task
    if task.asked != "perplexity":
        return _backwards(task)
    if task.rivals:
        return _comparison(task, task.rivals)
    told = Narration(task.working)
    if FAMILIES[problem.family].by_logs:
        count = told.direct[:1]
        rows = count + [row for row in told.logs if row.id != "bits" and not _is_given(row, task)]
    else:
        rows = told.direct
    if task.counts:
        return [
            _row("factors-smoothed" if task.counts.k else "factors", *_ratios(task.counts)),
            *rows,
        ]
    return [_pooling(task, task.parts), *rows] if task.parts else rows


def answer_line(task: Task) -> Line:
    if task.asked == "perplexity":
        return equation(PP, decimal(task.answer))
    return equation(N if task.asked == "n" else PW, *both_forms(task.answer))


def _is_given(row: Row, task: Task) -> bool:
    return row.id == "logs" and task.by_logs


def _row(name: str, *lines: Line) -> Row:
    return Row(name, t(f"solution.{name}-title"), t(f"solution.{name}"), lines)


def _ratios(counts: Counts) -> Iterator[Line]:
    k, size = decimal(counts.k), whole(counts.vocabulary_size)
    if counts.k:
        yield equation(x.symbol("V"), size, wrap=False)
    for place, (pair, history) in enumerate(counts.pairs, start=1):
        top, bottom = whole(pair), whole(history)
        if counts.k:
            top, bottom = _plus(top, k), _plus(bottom, size if counts.k == 1 else x.times(k, size))
        yield equation(x.symbol(f"p_{{{place}}}", f"p{place}"), x.over(top, bottom), wrap=False)


def _plus(left: Expr, right: Expr) -> Expr:
    return x.chained(x.PLUS, (left, right))


def _pooling(task: Task, parts: Sequence[Working]) -> Row:
    counts = equation(N, x.joined(x.PLUS, (whole(given(each.n)) for each in parts)))
    if not task.by_logs:
        factors = (numeral(given(each.probability)) for each in parts)
        return _row("pool", counts, equation(PW, x.joined(x.TIMES, factors)))
    losses = (x.times(whole(given(each.n)), numeral(each.mean.result)) for each in parts)
    return _row("weigh", counts, equation(x.minus(x.logarithm("e", PW)), x.joined(x.PLUS, losses)))


def _comparison(task: Task, rivals: Sequence[Working]) -> list[Row]:
    lines = []
    for letter, working in zip("ABC", rivals, strict=False):
        name = x.symbol(rf"\PP_{letter}", f"PP({letter})")
        if working.root:
            method = x.radical(decimal(working.root.inverse), whole(working.root.n))
        else:
            method = x.raised(x.symbol(working.mean.base), decimal(working.mean.result))
        lines.append(equation(name, method, decimal(working.perplexity)))
    return [_row("each-model", *lines), _row("lowest", answer_line(task))]


def _backwards(task: Task) -> list[Row]:
    perplexity, n = decimal(task.working.perplexity), whole(task.n)
    flipped, inverse = x.over(ONE, PW), decimal(task.inverse)
    if task.asked == "probability":
        undone = equation(flipped, x.raised(PP, N), x.raised(perplexity, n), inverse)
        return [_row("undo-root", undone), _row("undo-flip", answer_line(task))]
    if not task.by_logs:
        ratio = x.over(x.logarithm("e", inverse), x.logarithm("e", perplexity))
        power = equation(x.raised(perplexity, N), flipped, inverse)
        return [_row("find-power", power), _row("count-factors", equation(N, ratio, n))]
    mean = task.working.mean
    bits = decimal(mean.result)
    share = x.over(decimal(negate(given(mean.total))), bits)
    each = equation(x.H, x.logarithm("2", perplexity), bits)
    return [_row("bits-each", each), _row("share-bits", equation(N, share, n))]
