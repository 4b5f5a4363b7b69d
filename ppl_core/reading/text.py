"""From bytes to text, and from the many spellings of digits and signs to one."""

import re

from ppl_core.errors import InputError

_INVISIBLE = "\u00ad\u061c\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e"
_INVISIBLE += "\u2060\u2066\u2067\u2068\u2069\ufeff"
_SPELLINGS = {
    "": _INVISIBLE,
    " ": "\u00a0\u2007\u2009\u202f",
    ".": "٫．",
    ",": "،，、",
    ";": "؛",
    "%": "٪％",
    "-": "−–—‐‑－",
    "/": "⁄∕÷",
    "×": "⋅∙✕⨯∗",
    **{
        str(digit): "".join(chr(zero + digit) for zero in (0x660, 0x6F0, 0xFF10))
        for digit in range(10)
    },
}
_USUAL = [(sign, usual) for usual, signs in _SPELLINGS.items() for sign in signs]
_ANY_INVISIBLE = re.compile(f"[{_INVISIBLE}]")
# Signs that mean something else between digits. An Arabic keyboard has ز and و on the keys of the
# point and the comma, and ر looks like the decimal mark.
_BETWEEN_DIGITS = {
    re.compile(r"[رز](?<=\d.)(?=\d)"): ".",
    re.compile(r"[·٬](?<=0.)(?<![\d.,/·]0.)(?=\d++(?![./·]))"): ".",
    re.compile(r"٬(?<=\d.)(?=\d{3}(?!\d))"): "",
    re.compile(r"[و٬](?<=\d.)(?=\d)"): ",",
}
_BACKSLASH_AS_SLASH = re.compile(r"\\(?<=\d.)(?=\d)")
# French schools write 2×10^-3 as 2.10^-3, and nobody means 2.1 by it.
_POINT_AS_TIMES = re.compile(r"\.10(?=\^\(?-|⁻)(?<=[1-9]\.10)")
_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "cp1256", "cp1252"]
_LATEX = {
    re.compile(r"\\(?:times|cdot)\b"): "×",
    re.compile(r"\\[dt]?frac\{([0-9.]+)\}\{([0-9.]+)\}"): r"(\1/\2)",
    re.compile(r"\\sqrt\{([^{}]*)\}"): r"√(\1)",
    re.compile(r"\\sqrt\[([0-9]+)\]\{([^{}]*)\}"): r"((\2)^(1/\1))",
    re.compile(r"\^\{([^{}]*)\}"): r"^(\1)",
}


def decode(data: bytes, field: str = "file") -> str:
    if data.isascii() and b"\0" not in data:
        return data.decode()  # Loading the detector adds a quarter to training on a book.
    import chardet

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    if found["encoding"] is None:
        raise InputError("not-text", field)
    return data.decode(found["encoding"], errors="replace")


def visible(text: str) -> str:
    """The text without direction marks and other characters that nobody sees."""
    return text if text.isascii() else _ANY_INVISIBLE.sub("", text)


def canonical(text: str) -> str:
    """The text with digits 0-9 and one spelling of each sign. NFKC would turn 10² into 102."""
    if not text.isascii():
        # On a long text this is several times as fast as `translate`.
        for sign, usual in _USUAL:
            text = text.replace(sign, usual)
        for pattern, usual in _BETWEEN_DIGITS.items():
            text = pattern.sub(usual, text)
        text = text.replace("·", "×")
    if "\\" in text or "{" in text:
        for command, plain in _LATEX.items():
            text = command.sub(plain, text)
        text = _BACKSLASH_AS_SLASH.sub("/", text)
    return _POINT_AS_TIMES.sub("×10", text.replace("**", "^"))


def excerpt(text: str) -> str:
    """Enough of an item to recognise it in a message."""
    return text if len(text) <= 40 else f"{text[:39]}…"
