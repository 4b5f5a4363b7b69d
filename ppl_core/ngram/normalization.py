"""Spelling made uniform, so that one word is one token however it was typed."""

import re
import unicodedata

from ppl_core.ngram.settings import Tokenization

_PRESENTATION_FORM = "[\ufb50-\ufdff\ufe70-\ufefc]"
# Soft hyphens, direction marks, joiners, variation selectors and the byte-order mark.
_INVISIBLE = "[\u00ad\u061c\u200c-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff]"
# Tatweel, then the vowel and recitation marks. A hamza is part of its letter once composed.
_DECORATION = "[\u0640\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06ed\u08ca-\u08ff]"
_ZERO_WIDTH_SPACE = "\u200b"
_BYTE_ORDER_MARK = "\ufeff"


def normalize(text: str, tokenization: Tokenization) -> str:
    """Respell a text for its kind of token. Line ends stay where they are."""
    if text.isascii():
        return text.lower() if tokenization.tokens == "words" else text
    match tokenization.tokens:
        case "words":
            text = re.sub(_DECORATION, "", _compose(text.casefold()))
            text = _replace(text, "’ʼ", "'")
        case "characters":
            text = _compose(text)
        case "whitespace":
            text = text.replace(_BYTE_ORDER_MARK, "")
    return _fold(text, tokenization)


def _compose(text: str) -> str:
    text = re.sub(_INVISIBLE, "", text.replace(_ZERO_WIDTH_SPACE, " "))
    return unicodedata.normalize("NFC", re.sub(_PRESENTATION_FORM, _unfold, text))


def _unfold(form: re.Match[str]) -> str:
    # NFKC on the whole text would turn 10² into 102. It also gives a lone vowel mark a space
    # to sit on, which would cut the word in two.
    return unicodedata.normalize("NFKC", form[0]).lstrip()


def _fold(text: str, tokenization: Tokenization) -> str:
    if tokenization.fold_alef:
        text = _replace(text, "أإآٱ", "ا")
    if tokenization.fold_ya:
        text = _replace(text, "ىی", "ي")
    if tokenization.fold_ta_marbuta:
        text = _replace(text, "ة", "ه")
    return text


def _replace(text: str, variants: str, letter: str) -> str:
    for variant in variants:
        text = text.replace(variant, letter)
    return text
