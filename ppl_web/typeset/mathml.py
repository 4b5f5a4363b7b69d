"""LaTeX to MathML. Users' text never comes this way."""

from math_core import LatexError, LatexToMathML

__all__ = ["LatexError", "mathml"]

_CONVERTER = LatexToMathML(macros={"PP": r"\mathrm{PP}"}, fancy_error=False)


def mathml(latex: str, *, block: bool = False) -> str:
    return without_styles(_CONVERTER.convert_with_local_state(latex, displaystyle=block))


def without_styles(markup: str) -> str:
    """The content security policy forbids inline styles; maths.css aligns by this attribute."""
    return markup.replace(' style="', ' data-style="')
