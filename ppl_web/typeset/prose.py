"""Text in one language, compiled once and then filled in at the speed of a join."""

import re
from dataclasses import dataclass
from functools import cached_property

from ppl_web.page import Language
from ppl_web.typeset.bidi import isolate_text
from ppl_web.typeset.markdown import Compilation, compile_markdown
from ppl_web.typeset.mathml import as_text
from ppl_web.typeset.references import REFERENCE, Values, fill_text

_MARKS = re.compile(r"`(?P<code>[^`]*)`|\$+(?P<maths>[^$]+)\$+|\*+")
_LINK = re.compile(r"\[([^\]]*)\]\([^)]*\)")


@dataclass(frozen=True)
class Prose:
    """With `block` it is paragraphs, and without it one run of text."""

    source: str
    language: Language
    block: bool = False

    @cached_property
    def _compiled(self) -> tuple[list[str], Compilation]:
        return compile_markdown(self.source, self.language, self.block)

    @property
    def links(self) -> list[str]:
        return self._compiled[1].links

    def html(self, values: Values) -> str:
        texts, state = self._compiled
        if not state.slots:
            return texts[0]
        filled = [f"{text}{slot(values)}" for text, slot in zip(texts, state.slots, strict=False)]
        return "".join(filled) + texts[-1]

    @cached_property
    def _unmarked(self) -> str:
        def unmark(match: re.Match[str]) -> str:
            return match["code"] or as_text(match["maths"] or "")

        return " ".join(_MARKS.sub(unmark, _LINK.sub(r"\1", self.source)).split())

    @cached_property
    def _fixed_text(self) -> str | None:
        fixed = not REFERENCE.search(self._unmarked)
        return isolate_text(self._unmarked, self.language) if fixed else None

    def text(self, values: Values) -> str:
        """Without markup, for a title, an attribute, JSON or a terminal."""
        if self._fixed_text is not None:
            return self._fixed_text
        return isolate_text(fill_text(self._unmarked, values, self.language), self.language)
