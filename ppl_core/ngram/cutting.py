"""Cutting chunks of text into tokens: what a word, a character and a sentence end are."""

import re
from collections import defaultdict
from itertools import count

import numpy as np

from ppl_core.ngram.arrays import Integers
from ppl_core.ngram.normalization import normalize
from ppl_core.ngram.settings import Tokenization, Tokens
from ppl_core.ngram.text import END, MARKERS, UNKNOWN

SPACE = "␣"  # the token between words, when tokens are characters
CHUNK_END = -1

_RARE_LINE_ENDS = "\x85\u2028\u2029"
_SENTENCE_ENDS = ".!?؟"
# A typed marker is only a boundary. Each sentence gets its own pair later, so none is doubled.
# Amid Arabic, </s> is painted as <s/>, and so is copied that way. A PDF has angle brackets.
_BOUNDARIES = ("<s>", "</s>", "<S>", "</S>", "<s/>", "<\\s>", "⟨s⟩", "⟨/s⟩")
_TYPED = {**dict.fromkeys(_BOUNDARIES, END), "<unk>": UNKNOWN, "<UNK>": UNKNOWN}
_MARKER = "|".join(map(re.escape, _TYPED))


def cut_chunks(lines: str, tokenization: Tokenization) -> tuple[tuple[str, ...], Integers]:
    """Given a chunk a line: the distinct tokens, and each chunk's ids followed by CHUNK_END."""
    for line_end in _RARE_LINE_ENDS:
        lines = lines.replace(line_end, MARKERS[END])
    tokens = _find_tokens(normalize(lines, tokenization), tokenization.tokens)

    fixed = {"\n": CHUNK_END, **_TYPED}
    if tokenization.tokens == "words":
        fixed |= dict.fromkeys(_SENTENCE_ENDS, END)
    index = defaultdict(count(len(MARKERS)).__next__, fixed)
    ids = np.fromiter(map(index.__getitem__, tokens), np.int32, len(tokens))
    return (*MARKERS, *list(index)[len(fixed) :]), ids


def _find_tokens(lines: str, tokens: Tokens) -> list[str]:
    if tokens == "whitespace":
        return re.findall(rf"\n|{_MARKER}|(?:[^\s<⟨]+|(?!{_MARKER})[<⟨])++", lines)
    if tokens == "characters":
        spaced = re.sub(r"[^\S\n]", SPACE, lines).replace("\n", f"{SPACE}\n")
        return re.findall(rf"\n|{_MARKER}|.", spaced)
    if lines.isascii():
        return re.findall(_word_pattern("[a-z0-9]+"), lines)
    # Only `regex` knows that a combining mark belongs to its word. It is slower to load and run.
    import regex

    return regex.findall(_word_pattern(r"[\p{L}\p{N}][\p{L}\p{N}\p{M}]*"), lines)


def _word_pattern(letters: str) -> str:
    # A word runs on over the apostrophe of "don't" and the marks in 3.5, 1,000 and 10:30.
    joiner = r"'|(?<=\d)[.,:٫٬](?=\d)"
    return rf"\n|{letters}(?:(?:{joiner}){letters})*|[{_SENTENCE_ENDS}]|{_MARKER}"
