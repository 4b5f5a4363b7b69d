"""One YAML file as nodes that know their lines, and the faults found in it."""

import re
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from ppl_core.errors import InputError
from ppl_core.reading.text import decode
from ppl_web.typeset.phrase import Phrase
from ppl_web.wording import LOADER, t

MAX_FILE_KB = 500
MAX_DEPTH = 20

_TAB = re.compile(r" *\t")
_NON_BREAKING = re.compile(r" *(?:-|(?:- +)?[a-z_]+:)?\xa0")


@dataclass(frozen=True)
class Fault:
    file: Path
    line: int
    cause: Phrase


@dataclass
class Document:
    file: Path
    lines: list[str] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    links: list[tuple[int, str]] = field(default_factory=list)
    """Each link with its line, to be checked once all the lessons are known."""
    _said: set[tuple[int, str]] = field(default_factory=set)

    def fault(self, line: int, code: str, /, **values: object) -> None:
        cause = t(f"faults.{code}", **values)
        if (said := (line, cause.text("en"))) not in self._said:
            self._said.add(said)
            self.faults.append(Fault(self.file, line, cause))

    def compose(self) -> yaml.Node | None:
        """The root node, or None with a fault that says why there is none."""
        try:
            if self.file.stat().st_size > MAX_FILE_KB * 1000:
                self.fault(1, "too-large", limit=MAX_FILE_KB)
                return None
            self.lines = decode(self.file.read_bytes()).splitlines()
            text = "\n".join([*self.lines, ""])
            root = yaml.compose(text, LOADER) if self._is_tame(text) else None
        except (OSError, InputError, yaml.reader.ReaderError):
            self.fault(1, "unreadable")
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            self._explain(min(line, len(self.lines)), error.problem)
        else:
            if root is None and not self.faults:
                self.fault(1, "expected-mapping")
            return root
        return None

    def _explain(self, line: int, problem: str | None) -> None:
        """A key with a non-breaking space passes for text, so YAML stops some lines below it."""
        above = [i for i, text in enumerate(self.lines[:line], 1) if _NON_BREAKING.match(text)]
        if _TAB.match(self.lines[line - 1]):
            self.fault(line, "tab-indent")
        elif above:
            self.fault(above[-1], "non-breaking-space")
        else:
            self.fault(line, "bad-yaml", problem=problem)

    def _is_tame(self, text: str) -> bool:
        """Aliases can multiply a file without limit, and deep nesting exhausts the stack."""
        depth = 0
        for event in yaml.parse(text, LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            line = event.start_mark.line + 1 if event.start_mark else 1
            if getattr(event, "anchor", None):
                self.fault(line, "alias")
            elif depth > MAX_DEPTH:
                self.fault(line, "too-deep", limit=MAX_DEPTH)
                break
        return not self.faults
