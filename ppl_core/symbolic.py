"""Derivations that hold for any numbers, worked by SymPy."""

from functools import cache


@cache
def uniform_derivation() -> dict[str, str]:
    """The product, flip and root of N factors of 1/k, as LaTeX."""
    import sympy

    k = sympy.Symbol("k", positive=True)
    n, i = sympy.symbols("N i", positive=True, integer=True)
    probability = sympy.product(1 / k, (i, 1, n))
    inverse = 1 / probability
    results = {"probability": probability, "inverse": inverse, "perplexity": inverse ** (1 / n)}
    return {name: sympy.latex(result) for name, result in results.items()}
