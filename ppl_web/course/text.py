"""Reading an author's text in both languages, and catching what YAML would silently corrupt."""

import re

import yaml

from ppl_core.errors import InputError
from ppl_web.course.scope import Bilingual, Scope
from ppl_web.course.section import Section, line_of
from ppl_web.page import LANGUAGES, Language
from ppl_web.typeset.mathml import LatexError
from ppl_web.typeset.phrase import Phrase
from ppl_web.typeset.prose import Prose
from ppl_web.typeset.references import REFERENCE, NotMathsError, Values
from ppl_web.wording import explain

_MATHS_OR_CODE = re.compile(r"\\\$|`[^`]*`|\$\$.*?\$\$|\$[^$]+\$", re.DOTALL)
_WORD = re.compile(r"[^\W\d_]{2}")
_ESCAPE = re.compile(r"(?<!\\)(?:\\\\)*(\\[A-Za-z]+)")


def own_values(values: Values, language: Language) -> Values:
    """Side by side too, a text quotes the results of its own language's examples."""
    if isinstance(values, Scope) and values.bilingual:
        return values.in_language(language)
    return values


class _Column(Prose):
    def html(self, values: Values) -> str:
        return super().html(own_values(values, self.language))

    def text(self, values: Values) -> str:
        return super().text(own_values(values, self.language))


def phrase(section: Section, key: str, scope: Scope, block: bool = False) -> Phrase:
    """The `en` and `ar` under a key. Text with no words, such as a formula, is written once."""
    node = section.node(key)
    if isinstance(node, yaml.ScalarNode):
        shared = {language: _prose(section, key, language, scope, block) for language in LANGUAGES}
        if _WORD.search(REFERENCE.sub("", _MATHS_OR_CODE.sub("", node.value))):
            section.fault(key, "missing-language", key="en" if not node.value.isascii() else "ar")
        return Phrase(shared, scope)
    return own_phrase(section.child(node), scope, block) if node else Phrase.literal("", "")


def optional_phrase(section: Section, key: str, scope: Scope, block: bool = False) -> Phrase | None:
    return phrase(section, key, scope, block) if key in section else None


def own_phrase(section: Section, scope: Scope, block: bool = False) -> Phrase:
    """The `en` and `ar` of the section itself."""
    return Phrase({each: _prose(section, each, each, scope, block) for each in LANGUAGES}, scope)


def bilingual(section: Section, key: str, default: str | None = None) -> Bilingual:
    """A field that may differ by language, such as a test text."""
    node = section.node(key, required=False)
    if isinstance(node, yaml.MappingNode):
        sides = section.child(node)
        return {language: sides.text(language) for language in LANGUAGES}
    return dict.fromkeys(LANGUAGES, section.text(key, default))


def _prose(section: Section, key: str, language: Language, scope: Scope, block: bool) -> Prose:
    prose = _Column(section.text(key), language, block)
    node = section.node(key, required=False)
    if not isinstance(node, yaml.ScalarNode):
        return prose
    _check_quoting(section, node)

    def fault(near: str, code: str, /, **values: object) -> None:
        section.document.fault(_line_with(section, node, near), code, **values)

    if "$" in _MATHS_OR_CODE.sub("", prose.source):
        fault("$", "unclosed-maths")
    try:
        prose.html(scope)
        links = [(_line_with(section, node, link), link) for link in prose.links]
        section.document.links += links
    except KeyError as error:
        fault(error.args[0], "unknown-reference", name=error.args[0])
    except NotMathsError as error:
        fault(error.args[0], "text-in-maths", name=error.args[0])
    except LatexError as error:
        problem = str(error).strip().rstrip(".")
        command = re.search(r"\\[A-Za-z]+", problem)
        fault(command[0] if command else "$", "bad-maths", problem=problem)
    except InputError as error:
        fault("@", "bad-input", cause=explain(error))
    return prose


def _source_lines(section: Section, node: yaml.Node) -> list[str]:
    return section.document.lines[node.start_mark.line : node.end_mark.line + 1]


def _line_with(section: Section, node: yaml.Node, text: str) -> int:
    """The line of a long text on which the fault stands."""
    lines = _source_lines(section, node)
    return line_of(node) + next((offset for offset, line in enumerate(lines) if text in line), 0)


def _check_quoting(section: Section, node: yaml.ScalarNode) -> None:
    lines = _source_lines(section, node) or [""]
    if not node.style and re.match(r"\s+#", lines[-1][node.end_mark.column :]):
        section.document.fault(node.end_mark.line + 1, "comment-in-text")
    if node.style == '"':
        quoted = "\n".join([*lines[:-1], lines[-1][: node.end_mark.column]])
        if escape := _ESCAPE.search(quoted, node.start_mark.column):
            section.document.fault(line_of(node), "backslash-in-quotes", item=escape[1])
