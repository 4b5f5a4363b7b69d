"""LaTeX to MathML. Users' text never comes this way."""

import re

from math_core import LatexError, LatexToMathML

__all__ = ["LatexError", "as_text", "mathml", "without_styles"]

_PLAINLY = {
    r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}": r"(\1)/(\2)",
    r"\\sqrt\[([^]]*)\]\{([^{}]*)\}": r"(\2)^(1/\1)",
    r"\\times": "×",
    r"\\infty": "∞",
    r"\\mid": "|",
    r"\\": "",
    r"\{": "(",
    r"\}": ")",
    r"(?<![\w)])\(([\w.]+)\)": r"\1",
}
# The font draws a prime already raised.
_PRIMED = re.compile("<msup>(<mi>.</mi><mo>′</mo>)</msup>")
_CONVERTER = LatexToMathML(macros={"PP": r"\mathrm{PP}"}, fancy_error=False)


def mathml(latex: str, *, block: bool = False) -> str:
    markup = _CONVERTER.convert_with_local_state(latex, displaystyle=block)
    return without_styles(_PRIMED.sub(r"<mrow>\1</mrow>", markup))


def without_styles(markup: str) -> str:
    """The content security policy forbids inline styles; maths.css aligns by this attribute."""
    return markup.replace(' style="', ' data-style="')


def as_text(latex: str) -> str:
    """A rough reading of a short formula, for where there can be no markup."""
    for pattern, plain in _PLAINLY.items():
        latex = re.sub(pattern, plain, latex)
    return latex
