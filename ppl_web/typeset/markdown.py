"""Markdown with maths and references, as HTML with slots for the values."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Any, TypeAlias

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin

from ppl_web.page import Language, current_page
from ppl_web.typeset.bidi import SLOT, isolate_html
from ppl_web.typeset.mathml import as_text, mathml, without_styles
from ppl_web.typeset.references import REFERENCE, NotMathsError, Reference, Values, fill_text

Slot: TypeAlias = Callable[[Values], str]

_MAX_UNBROKEN = 30
_MAX_NAMED = 40
_STAND_IN = "9081726354"
_STOOD_IN = re.compile(rf"(?P<sign><mo[^>]*>=</mo>)?<mn>{_STAND_IN}(?P<index>\d+)</mn>")
_CLINGING = re.compile(r"[.,;:?!)،؛؟]+")


@dataclass
class Compilation:
    language: Language
    slots: list[Slot] = field(default_factory=list)
    links: list[str] = field(default_factory=list)

    def defer(self, slot: Slot) -> str:
        self.slots.append(slot)
        return SLOT

    def reference(self, match: re.Match[str]) -> str:
        reference = Reference.of(match)
        return self.defer(lambda values: reference.html(values, self.language))

    def name(self, latex: str) -> str:
        plain = as_text(latex)
        return self.defer(lambda values: f' aria-label="{escape(fill_text(plain, values, "en"))}"')

    def maths(self, latex: str, block: bool) -> str:
        """Converted once, with a numbered stand-in where each value will go."""
        references: list[Reference] = []

        def stand_in(match: re.Match[str]) -> str:
            references.append(Reference.of(match))
            return f"{match[1] or ''}{{{_STAND_IN}{len(references) - 1}}}"

        def slot(match: re.Match[str]) -> str:
            reference = references[int(match["index"])]
            sign = "" if reference.with_sign else match["sign"] or ""
            return sign + self.defer(lambda values: reference.maths(values).mathml)

        markup = _STOOD_IN.sub(slot, mathml(REFERENCE.sub(stand_in, latex), block=block))
        if _STAND_IN in markup:
            raise NotMathsError(references[0].name)
        return markup


class _Renderer(RendererHTML):
    def text(self, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
        state: Compilation = env["state"]
        # A line break in the source must not end a run of Latin words in Arabic.
        text = tokens[index].content.replace("\n", " ")
        return isolate_html(REFERENCE.sub(state.reference, text), state.language)

    def code_inline(self, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
        code = tokens[index].content
        wraps = ' class="long"' if len(code) > _MAX_UNBROKEN else ""
        return f"<code{wraps}><bdi>{escape(code)}</bdi></code>"

    def fence(self, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
        return f'<pre dir="ltr">{escape(tokens[index].content)}</pre>'

    def math_inline(self, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
        state: Compilation = env["state"]
        latex = tokens[index].content
        # A formula that is a whole option or table heading must give it a name.
        name = state.name(latex) if len(tokens) == 1 and len(latex) <= _MAX_NAMED else ""
        markup = state.maths(latex, block=False).replace("<math", f"<math{name}", 1)
        following = tokens[index + 1] if index + 1 < len(tokens) else None
        if following and following.type == "text" and (mark := _CLINGING.match(following.content)):
            # A browser would otherwise let the full stop fall to the next line alone.
            following.content = following.content[mark.end() :]
            return f'<span class="nowrap">{markup}{mark[0]}</span>'
        return markup

    def math_block(self, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
        markup = env["state"].maths(tokens[index].content, block=True)
        return f'<div class="display" dir="ltr">{markup}</div>'

    def link_open(self, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
        state: Compilation = env["state"]
        target = str(tokens[index].attrs["href"])
        state.links.append(target)
        if not target.startswith("/"):
            return f'<a href="{escape(target)}">'
        return f'<a href="{state.defer(lambda _: escape(current_page().href(target)))}">'


_MARKDOWN = MarkdownIt("commonmark", {"html": False}, renderer_cls=_Renderer)
_MARKDOWN.enable("table").disable(["newline", "code", "image", "heading", "lheading"])
_MARKDOWN.use(dollarmath_plugin, allow_labels=False)
# The plugin brings rules of its own, which would shadow the renderer's.
_MARKDOWN.add_render_rule("math_inline", _Renderer.math_inline)
_MARKDOWN.add_render_rule("math_block", _Renderer.math_block)


def compile_markdown(source: str, language: Language, block: bool) -> tuple[list[str], Compilation]:
    """The fixed pieces of HTML, and the slots that go between them."""
    state = Compilation(language)
    render = _MARKDOWN.render if block else _MARKDOWN.renderInline
    return without_styles(render(source.strip(), {"state": state})).split(SLOT), state
