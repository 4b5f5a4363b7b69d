"""Names, codes and personal links, as people type and paste them."""

import unicodedata

import regex

from ppl_core.errors import InputError
from ppl_core.reading.text import canonical

MAX_NAME = 80
CODE_DIGITS = 9

# The two joiners stay, since Persian and Indic spelling needs them.
_UNSEEN = regex.compile(r"(?![\u200c\u200d\s])[\p{Cc}\p{Cf}\p{Cs}]")
_INK = regex.compile(r"(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{N}\p{P}\p{S}]")


def read_name(typed: str) -> str:
    name = " ".join(_UNSEEN.sub("", typed[: 10 * MAX_NAME]).split())
    name = unicodedata.normalize("NFC", name)
    if len(name) > MAX_NAME or len(typed) > 10 * MAX_NAME:
        raise InputError("long-name", "name", most=MAX_NAME)
    if not _INK.search(name):
        raise InputError("no-name", "name")
    return name


def read_code(typed: str) -> str:
    """A code is digits, which any keyboard has, in any grouping."""
    digits = regex.sub(r"[\s.,-]", "", canonical(typed[:100]))
    if not regex.fullmatch(f"[0-9]{{{CODE_DIGITS}}}", digits):
        raise InputError("not-a-code", "code", digits=CODE_DIGITS)
    return digits


def read_key(typed: str) -> str:
    """The key of a link, given alone or as the whole link."""
    return canonical(typed[-1000:]).rpartition("#")[2].strip()
