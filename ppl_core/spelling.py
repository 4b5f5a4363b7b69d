"""Matching words however they were spelt: vowel marks, hamzas and the article come and go."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ppl_core.ngram.normalization import normalize
from ppl_core.ngram.settings import Tokenization

_EVERY_FOLD = Tokenization(fold_alef=True, fold_ya=True, fold_ta_marbuta=True)
_WORD = re.compile(r"</?s>|[^\W_]+")
_HYPHENATED = re.compile(r"\b\w+(?:-\w+)+")
_WITHOUT_HAMZA = str.maketrans("ؤئ", "وي", "ء")
_ARTICLE = "(?:[وفبك]?ال|لل)"
_AFFIX = re.compile(rf"^{_ARTICLE}(?=..)|(?<=[a-z]{{3}})s$")
_HAMZA = re.compile("[ءؤئ]+")


def loose(text: str) -> str:
    """One spelling for all the ways in which a word is commonly typed."""
    return normalize(text, _EVERY_FOLD)


def stems(text: str) -> list[str]:
    """The words, loosely spelt, less the Arabic article and the English plural."""
    return [_AFFIX.sub("", word) for word in _WORD.findall(loose(text))]


def searchable(text: str) -> str:
    """The form in which a `Query` searches a text. A hyphenated word is also there as one."""
    text = loose(text).translate(_WITHOUT_HAMZA)
    joined = [word.replace("-", "") for word in _HYPHENATED.findall(text)]
    return " ".join(["", *_WORD.findall(text), *joined])


@dataclass(frozen=True)
class Query:
    """Words to find in any order. Each may be only the start of a word, as it is being typed."""

    words: Sequence[str]

    @classmethod
    def read(cls, text: str) -> "Query":
        return cls(stems(text))

    def found_in(self, text: str) -> bool:
        """Whether a `searchable` text has every word."""
        return all(_starts_a_word(word, text) for word in self.words)


def _starts_a_word(word: str, text: str) -> bool:
    if _HAMZA.search(word):
        # Writers disagree on the letter that carries a hamza, so any will do.
        return bool(re.search(f" {_ARTICLE}?{_HAMZA.sub('[اوي]?', word)}", text))
    return word in text and bool(re.search(f" {_ARTICLE}?{word}", text))
