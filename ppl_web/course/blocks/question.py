"""A multiple-choice question, marked on the server."""

from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from typing import Self

from ppl_core.marking.catalogue import MISTAKES
from ppl_web.course.blocks.base import Content, Reply
from ppl_web.course.scope import Scope
from ppl_web.course.section import Section
from ppl_web.course.text import phrase
from ppl_web.typeset.phrase import Phrase


@dataclass(frozen=True)
class Option:
    text: Phrase
    why: Phrase
    right: bool
    mistake: str | None = None
    """The id, in the catalogue, of the mistake that a wrong option stands for."""


def _read_option(section: Section, text: Phrase, scope: Scope) -> Option:
    right, mistake = section.flag("right"), section.choice("mistake", MISTAKES, "")
    if right and mistake:
        section.fault("mistake", "mistake-on-right-option")
    return Option(text, phrase(section, "why", scope), right, mistake or None)


@dataclass(frozen=True)
class Question(Content):
    template = "question"
    needs_text = True
    interactive = True
    seconds = 45

    options: Mapping[str, Option]
    """By a hash of their text, and in its order, which says nothing of which one is right."""

    @classmethod
    def read(cls, section: Section, scope: Scope) -> Self:
        options: dict[str, Option] = {}
        for each in section.sections("options", least=2):
            text = phrase(each, "text", scope)
            source = text.prose["en"].source
            key = sha256(f"{section.text('id')} {source}".encode()).hexdigest()[:8]
            if key in options:
                each.fault("text", "duplicate-id", item=source)
            options[key] = _read_option(each, text, scope)
        right = sum(option.right for option in options.values())
        if options and right != 1:
            section.fault("options", "many-right-answers" if right else "no-right-answer")
        return cls(dict(sorted(options.items())))

    @property
    def brief(self) -> bool:
        return all(option.text.wordless for option in self.options.values())

    def reply(self, fields: Mapping[str, str] | None) -> Reply:
        key = (fields or {}).get("choice")
        return Reply(
            {"asked": fields is not None, "key": key, "chosen": self.options.get(key or "")}
        )
