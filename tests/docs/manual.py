"""The README and the docs, taken apart so that the tests find every example by reading them."""

import re
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

from tests.serving import ROOT

_BLOCK = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.DOTALL | re.MULTILINE)


@dataclass(frozen=True)
class Page:
    path: Path

    def __str__(self):
        return self.path.name

    @property
    def text(self):
        return self.path.read_text("utf-8")

    @property
    def prose(self):
        return _BLOCK.sub("", self.text)

    @property
    def spans(self):
        """What stands between backticks in the prose."""
        return re.findall(r"`([^`]+)`", self.prose)

    @property
    def anchors(self):
        """As GitHub makes them."""
        headings = re.findall(r"^#+ (.+)", self.prose, re.MULTILINE)
        return [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]

    def blocks(self, *languages):
        """The language and code of each such block, and the text before it."""
        found = (match for match in _BLOCK.finditer(self.text) if match[1] in languages)
        return [(match[1], dedent(match[2]), self.text[: match.start()]) for match in found]

    def section(self, heading):
        return re.search(rf"^## {re.escape(heading)}\n(.*?)(?=^## |\Z)", self.text, re.S | re.M)[1]


def save_lesson(folder, code, before):
    """A `yaml` block is a whole lesson, under the last file name that the text has given."""
    file = folder / re.findall(r"`(my-lessons/[\w-]+\.yaml)`", before)[-1]
    file.parent.mkdir(exist_ok=True)
    file.write_text(code, "utf-8")


PAGES = [Page(path) for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]]
BY_NAME = {page.path.stem: page for page in PAGES}
