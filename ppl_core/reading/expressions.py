"""The small grammar of expressions such as 8^(1/5) and exp(1.73). Nothing here runs user code."""

from collections.abc import Callable
from decimal import Decimal
from functools import cache

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from ppl_core import arithmetic, powers
from ppl_core.arithmetic import ONE, Number
from ppl_core.reading.numbers import NotANumberError, plain_decimal

_GRAMMAR = r"""
    ?start: term | start "+" term -> add | start "-" term -> subtract
    ?term: signed | term ("*" | "×" | "x") signed -> multiply | term "/" signed -> divide
    ?signed: raised | "-" signed -> negate | "+" signed
    ?raised: atom | atom "^" signed -> power | atom "%" -> percent | "%" atom -> percent
    ?atom: NUMBER -> number
         | "e" -> euler
         | "(" start ")"
         | FUNCTION "(" start ")" -> call
         | RADICAL atom -> call
    NUMBER: /([0-9]+\.?[0-9]*|\.[0-9]+)(e[+-]?[0-9]+)?/
    FUNCTION: /sqrt|cbrt|exp|ln|log2|log10|جذر/
    RADICAL: /[√∛∜]|root[1-9][0-9]{0,8}:/
    %ignore /\s+/
"""

_ROOTS = {"sqrt": 2, "جذر": 2, "√": 2, "cbrt": 3, "∛": 3, "∜": 4}
_LOGS: dict[str, powers.Base] = {"ln": "e", "log2": "2", "log10": "10"}


@v_args(inline=True)
class _Evaluator(Transformer[Token, Number]):
    number: Callable[[str], Number] = staticmethod(plain_decimal)
    add = staticmethod(arithmetic.add)
    multiply = staticmethod(arithmetic.multiply)
    negate = staticmethod(arithmetic.negate)
    power = staticmethod(powers.power)

    def subtract(self, left: Number, right: Number) -> Number:
        return arithmetic.add(left, arithmetic.negate(right))

    def divide(self, left: Number, right: Number) -> Number:
        if not right:
            raise ZeroDivisionError
        # A typed fraction stays a fraction, so that the working shows 3/4 and not 0.75.
        fraction = arithmetic.as_fraction(left)
        whole = fraction is not None and fraction.denominator == 1
        return arithmetic.divide(fraction if fraction is not None and whole else left, right)

    def percent(self, number: Number) -> Number:
        return arithmetic.divide(number, Decimal(100))

    def euler(self) -> Number:
        return powers.antilog(ONE, "e")

    def call(self, name: str, argument: Number) -> Number:
        if name == "exp":
            return powers.antilog(argument, "e")
        if name in _LOGS:
            if argument <= 0:
                raise NotANumberError
            return powers.log(argument, _LOGS[name])
        return powers.root(argument, _ROOTS.get(name) or int(name[4:-1]))


@cache
def _parser() -> Lark:
    # Evaluating while parsing needs no recursion, so deep brackets cannot exhaust the stack.
    return Lark(_GRAMMAR, parser="lalr", transformer=_Evaluator())


def evaluate(expression: str) -> Number:
    try:
        value: Number = _parser().parse(expression)  # type: ignore[assignment]
    except UnexpectedInput as error:
        raise NotANumberError from error
    return value
