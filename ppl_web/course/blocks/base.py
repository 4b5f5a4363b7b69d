"""What every block has."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Self

from ppl_web.course.scope import Scope
from ppl_web.course.section import Section
from ppl_web.typeset.phrase import Phrase


@dataclass(frozen=True)
class Reply:
    """A block's answer to the fields of its form."""

    context: Mapping[str, object]
    status: int = 200


class Content(ABC):
    """What follows a block's title and text."""

    template: ClassVar[str]
    needs_text: ClassVar[bool] = False
    interactive: ClassVar[bool] = False
    seconds: ClassVar[int] = 60
    """The time that it takes a student, beyond reading its text."""

    @classmethod
    @abstractmethod
    def read(cls, section: Section, scope: Scope) -> Self: ...

    def reply(self, fields: Mapping[str, str] | None) -> Reply:
        """What the template needs, given the submitted fields, or None before any are."""
        return Reply({})


@dataclass(frozen=True)
class Block:
    id: str
    type: str
    title: Phrase | None
    text: Phrase | None
    content: Content
