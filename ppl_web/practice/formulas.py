"""A wrong method written out with the student's own numbers."""

from ppl_core.marking.formula import Formula, Operation, value
from ppl_web.typeset import expressions as x
from ppl_web.typeset.expressions import DOTS, ONE, Expr, Line, equation
from ppl_web.typeset.numerals import decimal, numeral

_MAX_TERMS = 10
_SERIES = {"sum": x.PLUS, "product": x.TIMES}


def formula_lines(formula: Formula) -> list[Line]:
    """The formula and its value. A long sum or product comes first, on a line that can wrap."""
    lines: list[Line] = []
    if not isinstance(formula, Operation):
        return lines  # A bare number would only repeat the student's answer.
    written = _write(formula, lines)
    return [*lines, equation(written, decimal(value(formula)))]


def _write(formula: Formula, lines: list[Line], nested: bool = False) -> Expr:
    if not isinstance(formula, Operation):
        return numeral(formula)
    if formula.sign in _SERIES:
        return _series(formula, lines, nested)
    first, *rest = (_write(each, lines, nested) for each in formula.operands)
    match formula.sign:
        case "flip":
            return x.over(ONE, x.flat(first))
        case "over":
            return x.over(x.flat(first), x.flat(rest[0]))
        case "root":
            return x.radical(first, rest[0])
        case "power":
            return x.raised(first, x.flat(rest[0]))
        case "exp":
            return x.raised(x.symbol("e"), x.flat(first))
    return x.logarithm("e", first)


def _series(series: Operation, lines: list[Line], nested: bool) -> Expr:
    """One that is a term of another stays in place, and any other gives way to its value."""
    operands = series.operands
    if len(operands) == 1:
        return _write(operands[0], lines, nested)
    shown = operands if len(operands) <= _MAX_TERMS else (*operands[:3], None, operands[-1])
    terms = [DOTS if each is None else _write(each, lines, nested=True) for each in shown]
    [written] = x.joined(_SERIES[series.sign], terms)
    if nested:
        return written
    result = numeral(value(series))
    lines.append(equation(written, result))
    return result
