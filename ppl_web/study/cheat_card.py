"""The rows of the cheat card. Every figure is computed, but for the cited ones."""

from decimal import Decimal
from functools import cache
from itertools import pairwise

from ppl_core.arithmetic import divide
from ppl_core.calculator import calculate
from ppl_core.routes import from_scores
from ppl_core.unigram import UnigramModel
from ppl_core.working import Working
from ppl_web.typeset import expressions as x
from ppl_web.typeset.expressions import Line, equation
from ppl_web.typeset.numerals import decimal, numeral, whole
from ppl_web.wording import t
from ppl_web.working.formulas import check_formula
from ppl_web.working.row import Row

# Jurafsky and Martin, Speech and Language Processing, 3rd edition draft, chapter 3.
WSJ_PERPLEXITIES = (962, 170, 109)
WSJ_VOCABULARY = 19_979


@cache
def rows() -> list[Row]:
    return [
        _row("definition", _line(r"\PP(W)", "P(W)^{-1/N}", r"\sqrt[N]{\frac{1}{P(W)}}")),
        _recipe("0.0016", 4),
        _row("chain", _line(r"\PP(W)", r"\sqrt[N]{\prod_{i=1}^{N}\frac{1}{P(w_i \mid w_{<i})}}")),
        _log_form(),
        _sanity_check(calculate("0.1^5")),
        _direction("0.5 0.5 0.5", "0.5 0.25 0.25"),
        _meaning(),
        _range(UnigramModel.read("red: 8\nblue: 1\ngreen: 1"), "blue green"),
        _row("comparability", _line("V_A", "V_B"), _line("W_A", "W_B"), _line("N_A", "N_B")),
        _wall_street_journal(),
    ]


def _row(name: str, *formula: Line, **values: object) -> Row:
    return Row(name, t(f"cheat.{name}-title"), t(f"cheat.{name}", **values), formula)


def _line(*sides: str) -> Line:
    return equation(*map(x.symbol, sides))


def _recipe(total: str, n: int) -> Row:
    working = calculate(total=total, n=n)
    probability, inverse = (numeral(each or 0) for each in (working.probability, working.inverse))
    flip = equation(x.over(x.ONE, probability), inverse)
    root = equation(x.radical(inverse, whole(n)), numeral(working.perplexity))
    return _row("recipe", flip, root, probability=probability, n=n)


def _log_form() -> Row:
    loss = r"-\frac{1}{N}\sum_{i=1}^{N}\ln P(w_i \mid w_{<i})"
    return _row("logs", _line("H", loss), _line(r"\PP", "e^H"))


def _sanity_check(working: Working) -> Row:
    example = check_formula(working.check, working.perplexity)
    return _row("sanity", _line(r"\sqrt[N]{k^N}", "k"), *example)


def _direction(*models: str) -> Row:
    lines = []
    for model in models:
        factors = x.symbol(r",\,".join(model.split()) + r"\;\to\;\PP")
        lines.append(equation(factors, decimal(calculate(model).perplexity, 3)))
    return _row("direction", *lines)


def _meaning() -> Row:
    coin, die = calculate("1/2").perplexity, calculate("1/6").perplexity
    formula = _line(r"\PP", r"\left(\frac{1}{p_1}\times\cdots\times\frac{1}{p_N}\right)^{1/N}")
    return _row("meaning", formula, coin=coin, die=die)


def _range(model: UnigramModel, text: str) -> Row:
    wrong = from_scores(model.score(text)).perplexity
    return _row("range", _line(r"1 \le \PP \le \infty"), size=len(model.names), wrong=wrong)


def _wall_street_journal() -> Row:
    first, second = (divide(Decimal(a), Decimal(b)) for a, b in pairwise(WSJ_PERPLEXITIES))
    formula = equation(x.joined(x.sign("→"), map(whole, WSJ_PERPLEXITIES)))
    return _row("wsj", formula, size=WSJ_VOCABULARY, first=first, second=second)
