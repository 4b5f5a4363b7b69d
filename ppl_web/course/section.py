"""Reading one YAML mapping. A fault is recorded and reading goes on, so that all are found."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import yaml

from ppl_core.errors import InputError
from ppl_core.reading.text import excerpt, visible
from ppl_web.course.document import Document
from ppl_web.wording import explain

ID = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)*")


def line_of(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1


class Section:
    def __init__(self, node: yaml.Node, document: Document) -> None:
        self.document = document
        self.line = line_of(node)
        self._entries: dict[str, tuple[int, yaml.Node]] = {}
        self._asked: dict[str, None] = {}
        self._children: list[Section] = []
        self._is_mapping = isinstance(node, yaml.MappingNode)
        if not self._is_mapping:
            document.fault(self.line, "expected-mapping")
        for key, value in node.value if self._is_mapping else ():
            self._add(str(key.value), line_of(key), value)

    def _add(self, typed: str, line: int, value: yaml.Node) -> None:
        key = visible(typed).strip()
        if key != typed:
            self.document.fault(line, "direction-mark", key=key)
        if key in self._entries:
            self.document.fault(line, "duplicate-key", key=key, line=self._entries[key][0])
        else:
            self._entries[key] = line, value

    def __contains__(self, key: str) -> bool:
        self._asked[key] = None
        return key in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def line_of(self, key: str | None) -> int:
        return self._entries[key][0] if key in self._entries else self.line

    def fault(self, key: str | None, code: str, /, **values: object) -> None:
        """Record a fault on the line of `key`, or of the whole section."""
        self.document.fault(self.line_of(key), code, **values)

    def node(self, key: str, required: bool = True) -> yaml.Node | None:
        if key in self:
            return self._entries[key][1]
        if required and self._is_mapping:
            self.fault(None, "missing-language" if key in ("en", "ar") else "missing-key", key=key)
        return None

    def text(self, key: str, default: str | None = None) -> str:
        """The text under a key, which is required unless it has a default."""
        node = self.node(key, required=default is None)
        if isinstance(node, yaml.ScalarNode) and (node.value.strip() or default is not None):
            return str(node.value)
        if node is not None:
            self.fault(key, "expected-text")
        return default or ""

    def choice(self, key: str, choices: Iterable[str], default: str | None = None) -> str:
        """One of the choices, or after a fault the empty string."""
        typed = self.text(key, default).strip().lower()
        if typed and typed not in choices:
            self.refuse_choice(key, typed, choices)
            return ""
        return typed

    def refuse_choice(self, key: str, typed: str, choices: Iterable[str]) -> None:
        self.fault(key, "unknown-choice", item=excerpt(typed), choices=", ".join(choices))

    def flag(self, key: str) -> bool:
        return self.choice(key, ("yes", "no", "true", "false"), "no") in ("yes", "true")

    def identifier(self, key: str = "id") -> str:
        typed = self.text(key)
        if typed and not ID.fullmatch(typed):
            self.fault(key, "bad-id", item=excerpt(typed))
        return typed

    def child(self, node: yaml.Node) -> "Section":
        self._children.append(Section(node, self.document))
        return self._children[-1]

    def section(self, key: str, required: bool = True) -> "Section | None":
        node = self.node(key, required)
        return None if node is None else self.child(node)

    def sections(self, key: str, least: int = 1) -> list["Section"]:
        """The mappings listed under a key, which is required unless `least` is 0."""
        node = self.node(key, required=least > 0)
        if not isinstance(node, yaml.SequenceNode):
            if node is not None:
                self.fault(key, "expected-list")
            return []
        if len(node.value) < least:
            self.fault(key, "too-few", key=key, least=least)
        return [self.child(item) for item in node.value]

    def named_sections(self, key: str, required: bool = False) -> list[tuple[str, "Section"]]:
        """The mappings under a key, each with the name that the author gave it."""
        parent = self.section(key, required)
        if parent is None:
            return []
        return [(name, child) for name in parent if (child := parent.section(name))]

    @contextmanager
    def computing(self, key: str | None = None) -> Iterator[None]:
        """Turn a refusal by `ppl_core` into a fault."""
        try:
            yield
        except InputError as error:
            self.fault(key or error.field, "bad-input", cause=explain(error))

    def skip_rest(self) -> None:
        """Stop here, where the other keys cannot be judged."""
        self._asked.update(dict.fromkeys(self._entries))

    def report_unknown_keys(self) -> None:
        for key in self._entries.keys() - self._asked.keys():
            self.fault(key, "unknown-key", key=excerpt(key), known=", ".join(self._asked))
        for child in self._children:
            child.report_unknown_keys()
