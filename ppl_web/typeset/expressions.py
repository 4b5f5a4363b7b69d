"""Mathematical expressions, built as both MathML and plain text.

Fixed parts are written in LaTeX and converted once. Putting numbers together here, and not through
LaTeX, takes a sixth off the time of a working.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ppl_core.powers import Base
from ppl_web.typeset.mathml import mathml


@dataclass(slots=True)
class Expr:
    mathml: str
    """One element, so that it can stand as the argument of another."""
    text: str
    exact: bool = True
    """False once a rounded number stands anywhere in it."""
    compound: bool = False
    """Whether it needs brackets to be an operand."""


@lru_cache(maxsize=512)
def symbol(latex: str, text: str = "") -> Expr:
    elements = mathml(latex).removeprefix("<math>").removesuffix("</math>")
    return Expr(
        elements if elements.count("</") == 1 else f"<mrow>{elements}</mrow>", text or latex
    )


def sign(character: str) -> Expr:
    return Expr(f"<mo>{character}</mo>", character.replace("−", "-"))


PP, PW, N, H, ONE = symbol(r"\PP", "PP"), symbol("P(W)"), symbol("N"), symbol("H"), symbol("1")
DOTS = symbol(r"\cdots", "…")
TIMES, PLUS, LESS, AT_MOST, _EQUALS, _NEARLY = map(sign, "×+−≤=≈")

# MathML does not wrap, so a line is several pieces. The empty row keeps a sign's spacing.
_BREAK = "</math><math><mrow></mrow>"
_LOGS = {
    "e": Expr("<mi>ln</mi>", "ln"),
    "2": Expr("<msub><mi>log</mi><mn>2</mn></msub>", "log2"),
    "10": Expr("<msub><mi>log</mi><mn>10</mn></msub>", "log10"),
}
_THIN_SPACE = '<mspace width="0.17em"/>'


def operand(inner: Expr) -> Expr:
    if not inner.compound:
        return inner
    # Firefox leaves a gap after brackets that could stretch, even where they do not.
    mo = "<mo>" if "<mfrac>" in inner.mathml else '<mo stretchy="false">'
    markup = f"<mrow>{mo}(</mo>{inner.mathml}{mo})</mo></mrow>"
    return Expr(markup, f"({inner.text})", inner.exact)


def _text(inner: Expr) -> str:
    return f"({inner.text})" if inner.compound else inner.text


def _base_text(inner: Expr) -> str:
    """6^2^(1/2) would be read from the right."""
    return f"({inner.text})" if "^" in inner.text else _text(inner)


def over(top: Expr, bottom: Expr) -> Expr:
    markup, text = f"<mfrac>{top.mathml}{bottom.mathml}</mfrac>", f"{_text(top)}/{_text(bottom)}"
    return Expr(markup, text, top.exact and bottom.exact, True)


def flat(inner: Expr) -> Expr:
    """A plain fraction on one line, to stand inside another."""
    if not inner.mathml.startswith("<mfrac><mn>") or inner.mathml.count("</") != 3:
        return inner
    return Expr(f"<mn>{inner.text}</mn>", inner.text, inner.exact, True)


def raised(base: Expr, exponent: Expr) -> Expr:
    markup = f"<msup>{operand(base).mathml}{exponent.mathml}</msup>"
    return Expr(markup, f"{_base_text(base)}^{_text(exponent)}", base.exact and exponent.exact)


def radical(radicand: Expr, index: Expr) -> Expr:
    if index.text == "1":
        return radicand
    if index.text == "2":
        markup = f"<msqrt>{radicand.mathml}</msqrt>"
    else:
        markup = f"<mroot>{radicand.mathml}{index.mathml}</mroot>"
    return Expr(markup, f"{_base_text(radicand)}^(1/{index.text})", radicand.exact)


def minus(inner: Expr) -> Expr:
    return Expr(f"<mrow><mo>−</mo>{inner.mathml}</mrow>", f"-{inner.text}", inner.exact, True)


def chained(between: Expr, parts: Sequence[Expr]) -> Expr:
    """A short product or sum, which stays on one line."""
    markup = between.mathml.join([part.mathml for part in parts])
    text = f" {between.text} ".join([part.text for part in parts])
    exact = all(part.exact for part in parts)
    return Expr(f"<mrow>{markup}</mrow>", text, exact, between is not TIMES and len(parts) > 1)


def times(left: Expr, right: Expr) -> Expr:
    return chained(TIMES, (left, right))


def logarithm(base: Base, argument: Expr) -> Expr:
    name = _LOGS[base]
    shown = argument if argument.mathml.startswith("<mfrac>") else operand(argument)
    markup = f"<mrow>{name.mathml}{_THIN_SPACE}{shown.mathml}</mrow>"
    return Expr(markup, f"{name.text}({argument.text})", argument.exact)


def joined(between: Expr, parts: Iterable[Expr]) -> Expr:
    """A long product or sum, which may wrap before each sign. It can only be a side of a line."""
    markup, text, exact = zip(
        *[(part.mathml, part.text, part.exact) for part in parts], strict=True
    )
    pieces = f"{_BREAK}{between.mathml}".join(markup)
    return Expr(pieces, f" {between.text} ".join(text), all(exact))


def relation(exact: bool) -> Expr:
    return _EQUALS if exact else _NEARLY


@dataclass(slots=True)
class Line:
    """An expression or equation that stands alone."""

    mathml: str
    text: str

    def __html__(self) -> str:
        return f'<span class="equation" dir="ltr"><math>{self.mathml}</math></span>'


def equation(first: Expr, *sides: Expr, wrap: bool = True) -> Line:
    """The sides joined by "=" where both are exact and by "≈" elsewhere. Repeats are dropped."""
    markup, text, previous = first.mathml, first.text, first
    joint = _BREAK if wrap else ""
    for side in sides:
        if side.mathml != previous.mathml:
            between = _EQUALS if side.exact and previous.exact else _NEARLY
            markup += f"{joint}{between.mathml}{side.mathml}"
            text += f" {between.text} {side.text}"
            previous = side
    return Line(markup, text)
