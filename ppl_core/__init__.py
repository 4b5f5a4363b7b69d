"""The mathematics of perplexity: no web, no HTML, and no sentences in any language.

>>> from ppl_core import calculate
>>> calculate(total="0.001", n=3).perplexity == 10
True
"""

from typing import TYPE_CHECKING

from ppl_core.errors import InputError

if TYPE_CHECKING:
    from ppl_core.calculator import calculate

__all__ = ["InputError", "calculate"]


def __getattr__(name: str) -> object:
    # The n-gram command imports this package too, and should not load the calculator.
    if name != "calculate":
        raise AttributeError(name)
    from ppl_core.calculator import calculate

    return calculate
