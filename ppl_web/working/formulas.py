"""The one formula that both languages share in each step."""

from collections.abc import Callable
from typing import assert_never

from ppl_core import checks, steps
from ppl_core.arithmetic import Number, Rounded, negate
from ppl_core.powers import Base
from ppl_core.rounding import decimal_form
from ppl_core.working import Working
from ppl_web.typeset import expressions as x
from ppl_web.typeset.expressions import DOTS, ONE, PP, PW, Expr, H, Line, N, equation
from ppl_web.typeset.numerals import both_forms, decimal, numeral, whole


def formula(step: steps.Step) -> list[Line]:
    match step:
        case steps.Count(n):
            return [equation(N, whole(n))]
        case steps.Product(terms, result):
            return [equation(PW, *_product(terms, result))]
        case steps.Flip(probability, result):
            substituted = [x.over(ONE, x.flat(numeral(probability)))] if probability else []
            return [equation(x.over(ONE, PW), *substituted, *_results(result))]
        case steps.Root(inverse, n, radical, result):
            roots = x.radical(x.over(ONE, PW), N), x.radical(_results(inverse)[0], whole(n))
            shorter = [_radical(radical)] if radical else []
            return [equation(PP, *roots, *shorter, *_results(result))]
        case steps.Logs(base, terms):
            return _logs(base, terms)
        case steps.Sum(base, terms, result):
            addends = [_series(x.PLUS, terms, _addend)] if terms else []
            return [equation(x.logarithm(base, PW), *addends, numeral(result))]
        case steps.Mean():
            return [_mean(step)]
        case steps.Exponential(base, mean, result):
            powers = (x.raised(x.symbol(base), exponent) for exponent in (H, decimal(mean)))
            return [equation(PP, *powers, decimal(result))]
        case steps.Bits(perplexity, result):
            logs = (x.logarithm("2", each) for each in (PP, decimal(perplexity)))
            return [equation(*logs, decimal(result))]
    assert_never(step)


def headline(working: Working) -> Line:
    """The answer in its exact form, if it has a short one, and as a decimal."""
    exact = [_radical(working.radical)] if working.radical else []
    return equation(PP, *exact, *_results(working.perplexity))


def check_formula(check: checks.Check, perplexity: Number) -> list[Line]:
    result = decimal(perplexity)
    match check:
        case checks.Uniform(k, n):
            power = x.raised(numeral(k), whole(n))
            return [equation(x.radical(power, whole(n)), numeral(k))]
        case checks.Between(least, greatest):
            return [equation(x.joined(x.AT_MOST, [decimal(least), result, decimal(greatest)]))]
        case checks.AtLeastOne():
            return [equation(x.joined(x.AT_MOST, [ONE, result]))]
        case checks.Zero():
            return [equation(x.logarithm("e", whole(0)), x.minus(result))]
    assert_never(check)


def agreement(working: Working) -> list[Line]:
    if working.root is None:
        return []
    direct = x.radical(numeral(working.root.inverse), whole(working.root.n))
    step = working.exponential
    by_logs = x.raised(x.symbol(step.base), decimal(step.mean))
    routes = ((direct, working.root.result), (by_logs, step.result))
    return [equation(route, decimal(result)) for route, result in routes]


def _results(number: Number) -> list[Expr]:
    """A fraction is shown only beside a decimal that has to be rounded: 10/3, but 1.25."""
    return both_forms(number) if type(decimal_form(number)) is Rounded else [decimal(number)]


def _radical(radical: steps.Radical) -> Expr:
    return x.radical(_results(radical.radicand)[0], whole(radical.index))


def _series(sign: Expr, terms: steps.Terms, write: Callable[[steps.Term], Expr]) -> Expr:
    gap = [DOTS] if terms.omitted else []
    return x.joined(sign, [*map(write, terms.head), *gap, *map(write, terms.tail)])


def _product(terms: steps.Terms | None, result: Number) -> list[Expr]:
    forms = both_forms(result)
    if terms is None:
        return forms
    factors = _series(x.TIMES, terms, _factor)
    # A single factor is already one form of the result.
    return [factors, *(form for form in forms if form.text != factors.text)]


def _factor(term: steps.Term) -> Expr:
    value = numeral(term.probability)
    return value if term.repeat == 1 else x.raised(value, whole(term.repeat))


def _addend(term: steps.Term) -> Expr:
    value = x.operand(decimal(term.log))
    return value if term.repeat == 1 else x.times(whole(term.repeat), value)


def _logs(base: Base, terms: steps.Terms) -> list[Line]:
    lines = [
        equation(x.logarithm(base, numeral(term.probability)), decimal(term.log), wrap=False)
        for term in terms.shown
    ]
    return list({line.text: line for line in lines}.values())


def _mean(step: steps.Mean) -> Line:
    if step.total is None or step.n is None:
        return equation(H, numeral(step.result))
    rule = x.over(x.minus(x.logarithm(step.base, PW)), N)
    substituted = x.over(numeral(negate(step.total)), whole(step.n))
    return equation(H, rule, substituted, decimal(step.result))
