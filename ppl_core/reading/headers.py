"""What the heading of a column says that the column holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ppl_core.reading.column import Column
from ppl_core.reading.text import canonical
from ppl_core.scores import Kind

_TOKEN = re.compile(r"(next )?(tokens?|words?|text|w)|(ال)?(كلمة|كلمات|رمز|رموز)")
_OTHER = re.compile(r"\b(cum|running|total|top|1 ?/|inverse)|تراكم|مقلوب")
_SURPRISE = re.compile(r"loss|nll|surprisal|^- ?(log|ln)|\bneg|خسارة|مفاجأة")
_LOG = re.compile(r"\blog(?!it)|\bln|\blp\b|لوغ|\bلو\b")
_PROBABILITY = re.compile(r"prob|likelihood|^pr?\b(?! ?\()|^pr? ?\(|[اإ]حتمال")
_PERCENT = re.compile(r"%|percent|مئوية")
_BASES: dict[Kind, re.Pattern[str]] = {
    "log10": re.compile(r"10|₁₀|عشري"),
    "log2": re.compile(r"[2₂]|\bbits?\b|ثنائي|بت"),
    "ln": re.compile(r"\bln|\bnats?\b|natural|طبيعي"),
}
_TOTALS = re.compile(
    r"(grand )?total|sum|product|mean|average|perplexity|ppl?|p\(w\)"
    r"|(ال)?(مجموع|[اإ]جمالي|متوسط|حيرة|جداء)|حاصل الضرب"
)


@dataclass(frozen=True)
class Heading:
    kind: Kind
    negated: bool = False
    percent: bool = False

    def column(self, items: Sequence[str], tokens: Sequence[str] = ()) -> Column:
        """The items under this heading, as probabilities or log-probabilities."""
        if self.percent:
            items = [f"{item.rstrip('%')}%" for item in items]
        column = Column(items, self.kind, tokens)
        return column.negated() if self.negated else column


def _words(cell: str) -> str:
    return canonical(cell).casefold().replace("_", " ").strip(" :")


def score_heading(cell: str, chosen: Kind) -> Heading | None:
    """What a heading names. A bare "logprob" keeps the base that the reader has chosen."""
    words = _words(cell)
    if _OTHER.search(words):
        return None
    negated = bool(_SURPRISE.search(words))
    if negated or _LOG.search(words):
        named = (kind for kind, pattern in _BASES.items() if pattern.search(words))
        return Heading(next(named, "ln" if chosen == "probability" else chosen), negated)
    if _PROBABILITY.search(words):
        return Heading("probability", percent=bool(_PERCENT.search(words)))
    return None


def is_token_heading(cell: str) -> bool:
    return bool(_TOKEN.fullmatch(_words(cell)))


def is_total_label(cell: str) -> bool:
    return bool(_TOTALS.fullmatch(_words(cell)))
