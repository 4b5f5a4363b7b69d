"""References to computed values: `@name`, `@name:3` for three digits, `@=name` for "= 6"."""

import html
import re
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple, Protocol, cast

from markupsafe import Markup, escape

from ppl_web.page import Language
from ppl_web.typeset.expressions import Expr, relation
from ppl_web.typeset.numerals import decimal, numeral
from ppl_web.typeset.tokens import language_mark

NAME = r"[a-z][a-z0-9_]*"
REFERENCE = re.compile(rf"(?<![A-Za-z0-9])@(=)?({NAME}(?:\.{NAME})?)(?::([1-9][0-9]?)(?![0-9]))?")
_PLAIN = re.compile(r"([=≈] )?-?[0-9][0-9.,]*")


class Values(Protocol):
    def __getitem__(self, name: str, /) -> object: ...


class Worded(Protocol):
    def html(self, language: Language) -> str: ...
    def text(self, language: Language) -> str: ...


class NotMathsError(TypeError):
    """A reference inside maths to text, which could carry markup."""


def is_plain(expr: Expr) -> bool:
    return bool(_PLAIN.fullmatch(expr.text))


def inline_html(expr: Expr) -> Markup:
    """A short number as text, so that it matches the type around it, and the rest as MathML."""
    if is_plain(expr):
        return Markup(f'<bdi dir="ltr">{expr.text.replace("-", "−")}</bdi>')
    return Markup(f'<math aria-label="{html.escape(expr.text)}">{expr.mathml}</math>')


class Reference(NamedTuple):
    name: str
    with_sign: bool
    digits: int | None

    @classmethod
    def of(cls, match: re.Match[str]) -> "Reference":
        return cls(match[2], bool(match[1]), int(match[3]) if match[3] else None)

    def _value(self, values: Values) -> object:
        value = values[self.name]
        if isinstance(value, int | Decimal) or type(value) is Fraction:
            return numeral(value) if self.digits is None else decimal(_number(value), self.digits)
        return value

    def _resolve(self, values: Values) -> object:
        value = self._value(values)
        return self.maths(values) if self.with_sign and isinstance(value, Expr) else value

    def maths(self, values: Values) -> Expr:
        value = self._value(values)
        if not isinstance(value, Expr):
            raise NotMathsError(self.name)
        if not self.with_sign:
            return value
        sign = relation(value.exact)
        return Expr(sign.mathml + value.mathml, f"{sign.text} {value.text}")

    def html(self, values: Values, language: Language) -> str:
        value = self._resolve(values)
        if isinstance(value, Expr):
            return str(inline_html(value))
        if hasattr(value, "html"):
            return str(cast(Worded, value).html(language))
        return f'<bdi{language_mark(str(value))} class="typed">{escape(value)}</bdi>'

    def text(self, values: Values, language: Language) -> str:
        value = self._resolve(values)
        if isinstance(value, Expr):
            return value.text
        if hasattr(value, "html"):
            return cast(Worded, value).text(language)
        return f"«{value}»" if language == "ar" else f"“{value}”"


def _number(value: int | Decimal | Fraction) -> Decimal | Fraction:
    return Decimal(value) if isinstance(value, int) else value


def fill_text(text: str, values: Values, language: Language) -> str:
    return REFERENCE.sub(lambda match: Reference.of(match).text(values, language), text)
