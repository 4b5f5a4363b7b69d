"""What the heading of a column says that the column holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ppl_core.reading.column import Column
from ppl_core.reading.numbers import is_numeric
from ppl_core.reading.text import canonical
from ppl_core.scores import Kind

_TOKEN = re.compile(r"(next )?(tokens?|words?|text|w)|(ال)?(كلمة|كلمات|رمز|رموز)")
_OTHER = re.compile(
    r"\b(cum|running|total|top|max(?!\w*[ .-]+lik)|1 ?/|1 ?- ?p|inverse|log.?odds)|تراكم|مقلوب"
)
_NOT_SCORES = re.compile(
    r"logits?|counts?|entropy|rank|(token )?id|1 ?[/-] ?p|(log.?)?odds|(.* )?cumulative\b.*"
    r"|(.* )?(cum\.? ?|running |max |top )(\d+ )?(log ?)?"
    r"(p|prob\w*|logits?|loss|nll|sum|total|product)\b.*"
    r"|(ال)?(عدد|تكرار|مقلوب)|.*تراكمي"
)
_INDEX = re.compile(r"#|[int]|no\.?|id|idx|index|pos(ition)?|step|[مت]|(ال)?(رقم|موضع|ترتيب)")
_ANY_SCORE = re.compile(r"scores?|values?|(ال)?(قيمة|قيم)")
_LOG_OF_INVERSE = re.compile(r"\b(log|ln)\w* ?\(? ?1 ?/")
_SURPRISE = re.compile(
    r"(?<!g)loss|nll|surpris|cross.?entropy|^- ?(log|ln|لو)|\bneg|^(bits|nats)$|خسارة|مفاجأة|سالب"
)
_LOG = re.compile(r"\blog(?!i)|logp|\bln|\blp\b|لوغ|\bلو(?![^\W\d₀-₂])")
_PROBABILITY = re.compile(r"prob(?!lem)|likelihood|^pr?\b(?! ?\()|^pr? ?\(|[اإ]حتمال")
_PERCENT = re.compile(r"%|percent(age)?|(ال)?(نسبة )?(ال)?مئوية")
# A number names the base only here: that of "GPT-2 loss" or "log P(w2|w1)" does not.
_BEFORE_BASE = r"(?:log|base|لو|لوغاريتم|ساس)[ (=-]{0,3}"
_BASES: dict[Kind, re.Pattern[str]] = {
    "log10": re.compile(rf"{_BEFORE_BASE}10|₁₀|عشري"),
    "log2": re.compile(rf"{_BEFORE_BASE}2|(?:log|لو)₂|\bbits?\b|ثنائي|\b(بال|ال)?بت(ات)?\b"),
    "ln": re.compile(r"\bln|\bnats?\b|natural|طبيعي"),
}
_TOTALS = re.compile(
    r"(grand |geometric )?(total|sum|product|mean|average|avg|perplexity)( [\w ]+)?"
    r"|(joint|sentence) prob\w*|ppl?(\(w\))?|(1 ?/ ?)?p\((w|s|sentence)\)|1 ?/ ?p|[σπ∑∏]"
    r"|result|answer|inverse|(\w+ )?root|الناتج|النتيجة|الجواب|الجذر|المقلوب"
    r"|(ال)?(مجموع|[اإ]جمالي|متوسط|حيرة|جداء)( \w+)?|حاصل الضرب|احتمال (الجملة|النص)"
)
_LABEL = re.compile(
    r"%$|(?![\d.+-]|(nan|inf|infinity|null|none|true|false|#?n/?a|#\w+[!/?].*)$)"
    r".*?([^\W\d]{2}|^[^\W\d]$)"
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
    return canonical(cell[:200]).casefold().replace("_", " ").strip(' :="')


def score_heading(cell: str, chosen: Kind) -> Heading | None:
    """What a heading names. A bare "logprob" keeps the base that the reader has chosen."""
    words = _words(cell)
    inverse = _LOG_OF_INVERSE.search(words)
    if _OTHER.search(words) and not inverse:
        return None
    negated = bool(inverse or _SURPRISE.search(words))
    if negated or _LOG.search(words):
        named = (kind for kind, pattern in _BASES.items() if pattern.search(words))
        return Heading(next(named, "ln" if chosen == "probability" else chosen), negated)
    if _PROBABILITY.search(words) or _PERCENT.fullmatch(words):
        return Heading("probability", percent=bool(_PERCENT.search(words)))
    return None


def is_token_heading(cell: str) -> bool:
    return bool(_TOKEN.fullmatch(_words(cell)))


def is_index_heading(cell: str) -> bool:
    return bool(_INDEX.fullmatch(_words(cell)))


def names_scores(cell: str) -> bool:
    """Whether a heading names the scores, with their kind or without."""
    return bool(score_heading(cell, "probability") or _ANY_SCORE.fullmatch(_words(cell)))


def is_other_heading(cell: str) -> bool:
    """Whether a heading names numbers that are not scores, though they may look like them."""
    return bool(_NOT_SCORES.fullmatch(_words(cell)))


def is_total_label(cell: str) -> bool:
    return cell == "N" or bool(_TOTALS.fullmatch(_words(cell)))


def is_label(cell: str) -> bool:
    """Whether a cell is a title or heading, and not a mistyped or missing number."""
    return bool(_LABEL.match(canonical(cell[:200]).strip().casefold())) and not is_numeric(cell)
