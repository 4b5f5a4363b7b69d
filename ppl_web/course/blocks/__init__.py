"""The kinds of block in a lesson.

To add one, subclass `Content`, list it in `CONTENTS`, and write `templates/blocks/<type>.html`.
A block that answers the reader also has `<type>_reply.html`, the part that HTMX replaces.
"""

from ppl_web.course.blocks.base import Block, Content
from ppl_web.course.blocks.figure import Figure
from ppl_web.course.blocks.numeric import NumericQuestion
from ppl_web.course.blocks.prose import Prose
from ppl_web.course.blocks.question import Question
from ppl_web.course.blocks.working import Calculator, WorkedExample
from ppl_web.course.scope import Scope
from ppl_web.course.section import Section
from ppl_web.course.text import optional_phrase, own_phrase

CONTENTS: dict[str, type[Content]] = {
    "prose": Prose,
    "trap": Prose,
    "summary": Prose,
    "example": WorkedExample,
    "calculator": Calculator,
    "figure": Figure,
    "question": Question,
}


def read_block(section: Section, scope: Scope) -> Block | None:
    block_id = section.identifier()
    kind = section.choice("type", CONTENTS, "prose")
    if not kind:
        section.skip_rest()
        return None
    # A question that names an example is answered with a number, and any other by a choice.
    content = NumericQuestion if kind == "question" and "example" in section else CONTENTS[kind]
    title = optional_phrase(section, "title", scope)
    has_text = content.needs_text or "en" in section or "ar" in section
    text = own_phrase(section, scope, block=True) if has_text else None
    return Block(block_id, kind, title, text, content.read(section, scope))
