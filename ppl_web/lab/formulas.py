"""Each smoothing formula in symbols, then with its numbers put in, then as its result."""

from fractions import Fraction
from functools import reduce
from typing import assert_never

from ppl_core.ngram import formulas as f
from ppl_core.ngram.working import Step
from ppl_web.typeset import expressions as x
from ppl_web.typeset.expressions import Expr, Line, equation, over, symbol
from ppl_web.typeset.numerals import both_forms, decimal, numeral, whole

_V, _K, _T, _D = map(symbol, "VkTD")
_SHORT_DENOMINATOR = 100
_LAMBDA = symbol(r"\lambda", "λ")
_FREED = x.times(_D, _T)
_FREED_BY_COUNT = x.chained(x.PLUS, [symbol(f"D_{i}T_{i}", f"D{i} T{i}") for i in (1, 2, 3)])


def worked(step: Step) -> list[Line]:
    """The step in full. A discounted one first works out the weight of the order below."""
    formula = step.formula
    lines = [equation(_p(step.order), _rule(step), _numbers(formula), *_result(step))]
    if isinstance(formula, f.Discounted):
        pairs = zip(formula.discounts, formula.followers, strict=True)
        freed = reduce(_plus, (x.times(_discount(each), _n(count)) for each, count in pairs))
        weight = _value(formula.lower_weight)
        rule = over(_FREED if len(formula.discounts) == 1 else _FREED_BY_COUNT, _total(step))
        lines.insert(0, equation(_LAMBDA, rule, over(freed, _n(formula.total)), weight))
    return lines


def brief(step: Step) -> Line:
    """The numbers and the result, to follow the name of the probability."""
    return equation(symbol("{}", "P"), _numbers(step.formula), *_result(step))


def _rule(step: Step) -> Expr:
    c = _counter(step)
    count = symbol(rf"{c}(h\,w)", f"{c}(h w)") if step.order > 1 else symbol(f"{c}(w)")
    total = _total(step)
    lower, weight = _p(step.order - 1), symbol(rf"\lambda_{step.order}", f"λ{step.order}")
    match step.formula:
        case f.Uniform(share):
            return over(x.ONE if share == 1 else weight, _V)
        case f.RelativeFrequency() | f.UnseenHistory():
            return over(count, total)
        case f.AddK():
            return over(_plus(count, _K), _plus(total, symbol("kV")))
        case f.Interpolated():
            return x.joined(x.PLUS, [x.times(weight, over(count, total)), lower])
        case f.WittenBell():
            return over(_plus(count, x.times(_T, lower)), _plus(total, _T))
        case f.Discounted():
            gram = r"h\,w" if step.order > 1 else "w"
            kept = symbol(rf"\max({c}({gram})-D,0)", f"max({count.text} - D, 0)")
            return x.joined(x.PLUS, [over(kept, total), x.times(_LAMBDA, lower)])
    assert_never(step.formula)


def _counter(step: Step) -> str:
    return "c'" if step.continuation else "c"


def _total(step: Step) -> Expr:
    c = _counter(step)
    return symbol(f"{c}(h)") if step.order > 1 else symbol(rf"{c}(\cdot)", f"{c}(·)")


def _numbers(formula: f.Formula[Fraction]) -> Expr:
    match formula:
        case f.Uniform(weight, size):
            return over(_n(weight), _n(size))
        case f.RelativeFrequency(count, total):
            return over(_n(count), _n(total))
        case f.UnseenHistory():
            return symbol(r"\frac{0}{0}\to 0", "0/0 → 0")
        case f.AddK(count, total, k, size):
            return over(_plus(_n(count), _n(k)), _plus(_n(total), x.times(_n(k), _n(size))))
        case f.Interpolated(count, total, weight, lower):
            own = x.times(_value(weight), over(_n(count), _n(total)))
            return x.joined(x.PLUS, [own, _value(lower)])
        case f.WittenBell(count, total, followers, lower):
            top = _plus(_n(count), x.times(_n(followers), _value(lower)))
            return over(top, _plus(_n(total), _n(followers)))
        case f.Discounted(count, total, taken, lower=lower):
            less = x.chained(x.LESS, (_n(count), _discount(taken)))
            kept = over(less if count else whole(0), _n(total))
            return x.joined(x.PLUS, [kept, x.times(_value(formula.lower_weight), _value(lower))])
    assert_never(formula)


def _result(step: Step) -> list[Expr]:
    return [] if isinstance(step.formula, f.UnseenHistory) else both_forms(step.probability)


def _p(order: int) -> Expr:
    return symbol(f"P_{{{order}}}", f"P{order}")


def _value(number: Fraction) -> Expr:
    return whole(number.numerator) if number.denominator == 1 else numeral(number)


def _n(number: Fraction) -> Expr:
    """A number that stands inside a fraction."""
    return x.flat(_value(number))


def _discount(number: Fraction) -> Expr:
    """An estimated discount is a long fraction, and reads better rounded."""
    return _n(number) if number.denominator < _SHORT_DENOMINATOR else decimal(number)


def _plus(left: Expr, right: Expr) -> Expr:
    return x.chained(x.PLUS, (left, right))
