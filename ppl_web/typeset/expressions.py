"""Mathematical expressions, built once as both LaTeX and plain text."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from ppl_core.powers import Base
from ppl_web.typeset.mathml import mathml


@dataclass(slots=True)
class Expr:
    latex: str
    text: str
    exact: bool = True
    """False once a rounded number stands anywhere in it."""
    compound: bool = False
    """Whether it needs brackets to be an operand."""


def symbol(latex: str, text: str = "") -> Expr:
    return Expr(latex, text or latex)


PP, PW, N, H, ONE = symbol(r"\PP", "PP"), symbol("P(W)"), symbol("N"), symbol("H"), symbol("1")
DOTS = symbol(r"\cdots", "…")
TIMES, PLUS, AT_MOST = symbol(r"\times", "×"), symbol("+"), symbol(r"\le", "≤")
_EQUALS, _NEARLY = symbol("="), symbol(r"\approx", "≈")
# Where a line may wrap. The empty group also gives the sign after it an operator's spacing.
_BREAK = "{}"
_FRACTION = re.compile(r"\A\\frac\{(.*)\}\{(?!,)(.*)\}\Z")
_LOGS = {"e": (r"\ln", "ln"), "2": (r"\log_2", "log2"), "10": (r"\log_{10}", "log10")}


def operand(inner: Expr) -> Expr:
    if not inner.compound:
        return inner
    tall = r"\frac" in inner.latex
    latex = rf"\left({inner.latex}\right)" if tall else f"({inner.latex})"
    return Expr(latex, f"({inner.text})", inner.exact)


def _text(inner: Expr) -> str:
    return f"({inner.text})" if inner.compound else inner.text


def over(top: Expr, bottom: Expr) -> Expr:
    latex, text = rf"\frac{{{top.latex}}}{{{bottom.latex}}}", f"{_text(top)}/{_text(bottom)}"
    return Expr(latex, text, top.exact and bottom.exact, compound=True)


def flat(inner: Expr) -> Expr:
    """A fraction on one line, to stand inside another."""
    return replace(inner, latex=_FRACTION.sub(r"\1/\2", inner.latex))


def raised(base: Expr, exponent: Expr) -> Expr:
    latex, text = f"{operand(base).latex}^{{{exponent.latex}}}", f"{_text(base)}^{_text(exponent)}"
    return Expr(latex, text, base.exact and exponent.exact)


def radical(radicand: Expr, index: Expr) -> Expr:
    if index.text == "1":
        return radicand
    degree = "" if index.text == "2" else f"[{index.latex}]"
    text = f"{_text(radicand)}^(1/{index.text})"
    return Expr(rf"\sqrt{degree}{{{radicand.latex}}}", text, radicand.exact)


def minus(inner: Expr) -> Expr:
    return Expr(f"-{inner.latex}", f"-{inner.text}", inner.exact, compound=True)


def times(left: Expr, right: Expr) -> Expr:
    latex, text = rf"{left.latex}\times {right.latex}", f"{left.text} × {right.text}"
    return Expr(latex, text, left.exact and right.exact)


def logarithm(base: Base, argument: Expr) -> Expr:
    latex, text = _LOGS[base]
    bare = argument.latex.startswith(r"\frac")
    shown = argument if bare else operand(argument)
    return Expr(f"{latex} {shown.latex}", f"{text}({argument.text})", argument.exact)


def joined(sign: Expr, parts: Iterable[Expr]) -> list[Expr]:
    """A long product or sum, which may wrap before each sign."""
    latex, text, exact = zip(*[(part.latex, part.text, part.exact) for part in parts], strict=True)
    return [Expr(f"{_BREAK}{sign.latex} ".join(latex), f" {sign.text} ".join(text), all(exact))]


def relation(exact: bool) -> Expr:
    return _EQUALS if exact else _NEARLY


def unbroken(left: Expr, right: Expr) -> Expr:
    """An equation so short that it need not wrap."""
    sign = relation(left.exact and right.exact)
    return Expr(f"{left.latex} {sign.latex} {right.latex}", f"{left.text} {sign.text} {right.text}")


@dataclass(slots=True)
class Line:
    """One equation. MathML does not wrap, so it is set as several pieces."""

    pieces: Sequence[Expr]

    @property
    def text(self) -> str:
        return " ".join([piece.text for piece in self.pieces])

    @property
    def latex(self) -> str:
        return " ".join([piece.latex for piece in self.pieces]).replace(_BREAK, " ")

    def __html__(self) -> str:
        markup = mathml(_BREAK.join([piece.latex for piece in self.pieces]))
        pieces = markup.replace("<mrow></mrow>", "</math><math><mrow></mrow>")
        return f'<span class="equation" dir="ltr">{pieces}</span>'


def equation(first: Expr, *sides: Expr | list[Expr]) -> Line:
    """The sides joined by "=" where both are exact and by "≈" elsewhere. Repeats are dropped."""
    latex, text, previous = first.latex, first.text, first
    for each in sides:
        side = each[0] if isinstance(each, list) else each
        if side.latex != previous.latex:
            sign = _EQUALS if side.exact and previous.exact else _NEARLY
            latex += f"{_BREAK}{sign.latex} {side.latex}"
            text += f" {sign.text} {side.text}"
            previous = side
    return Line([Expr(latex, text)])
