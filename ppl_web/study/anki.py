"""A deck as a text file that Anki 2.1.54 and later imports.

Each note has a GUID, by which Anki updates it on a later import and keeps its schedule.
"""

import csv
import io
import re
from contextlib import suppress
from html import escape

from ppl_web.course.text import own_values
from ppl_web.page import DIRECTION, Language, Page
from ppl_web.study.deck import Deck
from ppl_web.typeset.phrase import Phrase
from ppl_web.typeset.prose import Prose
from ppl_web.typeset.references import REFERENCE, NotMathsError, Reference, Values, is_plain

# `#deck` only chooses among existing decks, whereas a deck column creates one.
_HEADER = """\
#separator:Tab
#html:true
#notetype:Basic
#if matches:update current
#guid column:3
#deck column:4
#tags column:5
"""
_DECKS = {"both": "Hayra::English + العربية", "en": "Hayra::English", "ar": "Hayra::العربية"}

_PIECE = re.compile(rf"\\.|`[^`]*`|\$(?P<maths>[^$]+)\$|(?P<value>{REFERENCE.pattern})")
_STAND_IN = "\uf8ff"
"""A private-use character, which Markdown passes through, holds the place of a formula."""
_AS_TEX = {
    r"([\d,]+)/([\d,]+)": r"\\frac{\1}{\2}",
    r"(?<=\d)e(-?\d+)": r"\\times 10^{\1}",
    ",": "{,}",
    "≈": r"\\approx",
    "∞": r"\\infty",
}
_LINK_WITHIN_SITE = re.compile(r'<a href="[/#][^"]*">(.*?)</a>', re.DOTALL)


def anki_file(deck: Deck, page: Page) -> str:
    file = io.StringIO()
    file.write(_HEADER)
    writer = csv.writer(file, delimiter="\t", lineterminator="\n")
    for key, lesson, card in deck.cards:
        sides = (_field(side, page.languages) for side in (card.front, card.back))
        guid = f"hayra/{page.mode}/{key}"
        writer.writerow([*sides, guid, _DECKS[page.mode], f"hayra::{lesson.id}"])
    return file.getvalue()


def _field(phrase: Phrase, languages: tuple[Language, ...]) -> str:
    return "".join(
        f'<p lang="{each}" dir="{DIRECTION[each]}">{_html(phrase.prose[each], phrase.values)}</p>'
        for each in (languages[:1] if phrase.wordless else languages)
    )


def _html(prose: Prose, values: Values) -> str:
    """The text as a page shows it, but with its formulas left as TeX for Anki's MathJax."""
    values = own_values(values, prose.language)
    formulas = []

    def set_aside(piece: re.Match[str]) -> str:
        latex = _latex(piece, values)
        if latex is None:
            return piece[0]
        formulas.append(escape(latex.replace(r"\PP", r"\mathrm{PP}"), quote=False))
        return _STAND_IN

    source = _PIECE.sub(set_aside, prose.source.replace(_STAND_IN, ""))
    html = _LINK_WITHIN_SITE.sub(r"\1", Prose(source, prose.language).html(values))
    for latex in formulas:
        html = html.replace(_STAND_IN, rf'<span dir="ltr">\({latex}\)</span>', 1)
    return " ".join(html.split("\n"))


def _latex(piece: re.Match[str], values: Values) -> str | None:
    """The TeX of a formula, or of a computed value that plain text cannot show."""
    if piece["maths"]:
        return REFERENCE.sub(lambda match: _tex(Reference.of(match), values), piece["maths"])
    match = REFERENCE.fullmatch(piece["value"] or "")
    with suppress(NotMathsError):
        if match and not is_plain(Reference.of(match).maths(values)):
            return _tex(Reference.of(match), values)
    return None


def _tex(reference: Reference, values: Values) -> str:
    latex = reference.maths(values).text
    for plain, written in _AS_TEX.items():
        latex = re.sub(plain, written, latex)
    return latex if reference.with_sign else f"{{{latex}}}"
