"""A worksheet as Moodle XML numerical questions.

Moodle takes the first answer that a response falls within, with `tolerance` as an absolute
distance, and `*` matches anything. Formulas go as plain text, which no editor or filter strips.
"""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from html import escape
from typing import TypeAlias
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ppl_core.arithmetic import Number
from ppl_core.marking.marker import judge
from ppl_core.marking.nearness import TOLERANCE
from ppl_core.problems.families import Problem
from ppl_core.rounding import significant
from ppl_web.page import DIRECTION, Language, current_page
from ppl_web.practice.feedback import diagnose
from ppl_web.practice.solution import solution
from ppl_web.practice.statement import Passage, family_name, state
from ppl_web.practice.worksheet import Worksheet
from ppl_web.typeset.expressions import Line
from ppl_web.typeset.phrase import Phrase
from ppl_web.wording import t

Part: TypeAlias = Phrase | Passage | Iterable[Line]

FOR_INFINITY = -1
"""Moodle reads no infinity, so every question says to enter this for it."""


def moodle_xml(worksheet: Worksheet) -> str:
    """The variants of one problem share a category, from which a quiz can draw at random."""
    quiz = Element("quiz")
    for place, variants in enumerate(zip(*worksheet.variants, strict=True), start=1):
        name = f"{place:02} {family_name(variants[0].family).plain}"
        category = SubElement(quiz, "question", type="category")
        _text(category, "category", f"$course$/top/Hayra {worksheet.seed}/{name}")
        for number, problem in enumerate(variants, start=1):
            _question(SubElement(quiz, "question", type="numerical"), f"{name} ({number})", problem)
    indent(quiz)
    return tostring(quiz, encoding="unicode", xml_declaration=True)


def _question(question: Element, name: str, problem: Problem) -> None:
    stated, right = state(problem), problem.task.answer
    how = t("worksheet.moodle-answer", infinity=FOR_INFINITY)
    asked: list[Part] = [stated.text, stated.listed, *stated.passages, stated.question, how]
    steps: list[tuple[Part, Part]] = [(row.sentence, row.formula) for row in solution(problem)]
    _text(question, "name", name)
    _html(question, "questiontext", asked)
    _html(question, "generalfeedback", [part for step in steps for part in step])
    _answer(question, right, [t("lesson.right")], fraction=100)
    for slip, (mistake, lines) in zip(problem.slips, diagnose(problem.slips), strict=True):
        _answer(question, slip.value, [mistake.name, lines, mistake.explanation, mistake.redo])
    if judge(short := significant(right, 2), right).verdict == "close":
        _answer(question, short, [t("marking.more-digits")], share=0)
    _answer(question, None, [t("marking.none-fits")])
    _html(question, "hint", [t(f"families.{problem.family}-hint")])


def _answer(
    question: Element,
    number: Number | None,
    feedback: list[Part],
    fraction: int = 0,
    share: float = TOLERANCE,
) -> None:
    shown = significant(number or Decimal(0), 10)
    if shown.is_infinite():
        shown, share = Decimal(FOR_INFINITY), 0
    text = "*" if number is None else f"{shown.normalize():f}"
    answer = _text(question, "answer", text, fraction=str(fraction))
    _html(answer, "feedback", feedback)
    tolerance = significant(abs(shown) * Decimal(str(share)), 6)
    SubElement(answer, "tolerance").text = f"{tolerance.normalize():f}"


def _text(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    SubElement(element, "text").text = text
    return element


def _html(parent: Element, tag: str, parts: list[Part]) -> None:
    blocks = []
    for language in current_page().languages:
        paragraphs = "".join(_paragraphs(parts, language))
        blocks.append(f'<div lang="{language}" dir="{DIRECTION[language]}">{paragraphs}</div>')
    _text(parent, tag, "".join(blocks), format="html")


def _paragraphs(parts: list[Part], language: Language) -> Iterator[str]:
    for part in parts:
        if isinstance(part, Phrase):
            yield f"<p>{escape(part.text(language))}</p>"
        elif isinstance(part, Passage):
            sentences = (" ".join(map(_token, each)) for each in part.tokens(language))
            yield f"<p><b>{escape(part.label.text(language))}</b><br>{'<br>'.join(sentences)}</p>"
        elif lines := [escape(line.text) for line in part]:
            yield f'<p dir="ltr">{"; ".join(lines)}</p>'


def _token(token: str) -> str:
    return f'<span dir="ltr">{escape(token)}</span>' if token.startswith("<") else escape(token)
