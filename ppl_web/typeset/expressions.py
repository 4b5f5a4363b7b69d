"""Mathematical expressions, built once as both LaTeX and plain text."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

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


def after(sign: Expr, inner: Expr) -> Expr:
    # The empty group gives a sign at the start of a piece the spacing of an operator.
    return Expr(f"{{}}{sign.latex} {inner.latex}", f"{sign.text} {inner.text}", inner.exact)


def joined(sign: Expr, parts: Iterable[Expr]) -> list[Expr]:
    """A long product or sum, as pieces between which a line may break."""
    first, *rest = parts
    return [first, *(after(sign, part) for part in rest)]


def relation(exact: bool) -> Expr:
    return _EQUALS if exact else _NEARLY


def unbroken(left: Expr, right: Expr) -> Expr:
    """An equation so short that it need not wrap."""
    sign = relation(left.exact and right.exact)
    return Expr(f"{left.latex} {sign.latex} {right.latex}", f"{left.text} {sign.text} {right.text}")


class Line(NamedTuple):
    """One equation, in pieces, because MathML does not wrap."""

    pieces: Sequence[Expr]

    @property
    def text(self) -> str:
        return " ".join(piece.text for piece in self.pieces)

    @property
    def latex(self) -> str:
        return " ".join(piece.latex.removeprefix("{}") for piece in self.pieces)

    def __html__(self) -> str:
        pieces = "".join([mathml(piece.latex) for piece in self.pieces])
        return f'<span class="equation" dir="ltr">{pieces}</span>'


def equation(first: Expr, *sides: Expr | list[Expr]) -> Line:
    """The sides joined by "=" where both are exact and by "≈" elsewhere. Repeats are dropped."""
    pieces = [first]
    previous, previous_exact = first.latex, first.exact
    for side in sides:
        if isinstance(side, list):
            exact = all(part.exact for part in side)
            pieces += [after(relation(exact and previous_exact), side[0]), *side[1:]]
            previous, previous_exact = side[0].latex if len(side) == 1 else "", exact
        elif side.latex != previous:
            pieces.append(after(relation(side.exact and previous_exact), side))
            previous, previous_exact = side.latex, side.exact
    return Line(pieces)
