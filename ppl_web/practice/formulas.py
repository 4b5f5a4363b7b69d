"""A wrong method written out with the student's own numbers."""

from collections.abc import Sequence

from ppl_core.marking.formula import Formula, Operation, value
from ppl_core.terms import MAX_LISTED
from ppl_web.typeset import expressions as x
from ppl_web.typeset.expressions import DOTS, ONE, Expr, Line, equation
from ppl_web.typeset.numerals import decimal, numeral

_SERIES = {"sum": x.PLUS, "product": x.TIMES}


def formula_lines(formula: Formula) -> list[Line]:
    """The formula and its value. A bare number would only repeat the student's answer."""
    lines: list[Line] = []
    rest = _without_series(formula, lines)
    if isinstance(rest, Operation):
        lines.append(equation(_write(rest), decimal(value(rest))))
    return lines


def _without_series(formula: Formula, lines: list[Line]) -> Formula:
    """A sum or product cannot wrap inside a root, so it gets a line and gives way to its value."""
    if not isinstance(formula, Operation):
        return formula
    sign, operands = formula
    if sign not in _SERIES:
        return Operation(sign, tuple(_without_series(each, lines) for each in operands))
    if len(operands) == 1:
        return _without_series(operands[0], lines)
    result = value(formula)
    lines.append(equation(x.joined(_SERIES[sign], _terms(operands)), numeral(result)))
    return result


def _terms(operands: Sequence[Formula]) -> list[Expr]:
    shown = operands if len(operands) <= MAX_LISTED else (*operands[:3], None, operands[-1])
    return [DOTS if each is None else _write(each) for each in shown]


def _write(formula: Formula) -> Expr:
    if not isinstance(formula, Operation):
        return numeral(formula)
    sign, operands = formula
    if sign in _SERIES:
        return x.chained(_SERIES[sign], _terms(operands))
    first, *rest = map(_write, operands)
    match sign:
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
