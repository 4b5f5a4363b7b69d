"""One lesson, from its file."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from ppl_core.arithmetic import ZERO, Number
from ppl_core.reading.numbers import read_number
from ppl_web.course.blocks import read_block
from ppl_web.course.blocks.base import Block
from ppl_web.course.document import Document
from ppl_web.course.examples import read_examples
from ppl_web.course.scope import Scope
from ppl_web.course.section import ID, Section
from ppl_web.course.text import phrase
from ppl_web.typeset.phrase import Phrase

_WORDS_A_MINUTE = 150


@dataclass(frozen=True)
class Card:
    front: Phrase
    back: Phrase


@dataclass(frozen=True, eq=False)
class Lesson:
    id: str
    order: Number
    title: Phrase
    summary: Phrase
    blocks: Mapping[str, Block]
    cards: Mapping[str, Card]

    @property
    def path(self) -> str:
        return f"/lessons/{self.id}"

    @cached_property
    def questions(self) -> list[str]:
        """The ids of the blocks that are marked."""
        return [block.id for block in self.blocks.values() if block.type == "question"]

    @cached_property
    def minutes(self) -> int:
        texts = (block.text.prose["en"].source for block in self.blocks.values() if block.text)
        reading = sum(len(text.split()) for text in texts) / _WORDS_A_MINUTE
        return max(1, round(reading + sum(b.content.seconds for b in self.blocks.values()) / 60))


def read_lesson(document: Document) -> Lesson | None:
    """The lesson, which is fit to show only if the document then has no faults."""
    if not ID.fullmatch(document.file.stem):
        document.fault(1, "bad-name")
    root = document.compose()
    if root is None:
        return None
    section = Section(root, document)
    order: Number = ZERO
    with section.computing("order"):
        order = read_number(section.text("order", "1000"), "order")
    scope = read_examples(section, Scope())
    title, summary = phrase(section, "title", scope), phrase(section, "summary", scope)
    blocks: dict[str, Block] = {}
    for each in section.sections("blocks"):
        if block := read_block(each, scope):
            if block.id and block.id in blocks:
                each.fault("id", "duplicate-id", item=block.id)
            blocks[block.id] = block
    cards: dict[str, Card] = {}
    for each in section.sections("cards", least=0):
        if (name := each.identifier()) in cards:
            each.fault("id", "duplicate-id", item=name)
        cards[name] = Card(phrase(each, "front", scope), phrase(each, "back", scope))
    section.report_unknown_keys()
    return Lesson(document.file.stem, order, title, summary, blocks, cards)
