"""Where a text comes from: a request, a folder of corpora, or an upload that is held in memory."""

import secrets
from collections.abc import Hashable
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from ppl_core.errors import InputError, TooLargeError
from ppl_core.reading.text import decode, excerpt
from ppl_web import paths
from ppl_web.handover import only_at_back
from ppl_web.lab.memory import LIFETIME_MINUTES, Memory

MB = 2**20
MAX_TEXT_MB = 24  # the training and test text together
MAX_HELD_BYTES = 256 * MB
HANDLE = "held:"


@dataclass(frozen=True)
class Source:
    """A text that is not decoded yet, as that too is work for whoever runs the experiment."""

    key: Hashable
    size: int
    content: str | bytes | Path = field(compare=False, repr=False)
    name: str = field(default="", compare=False)

    @classmethod
    def of(cls, content: str | bytes, name: str = "") -> "Source":
        data = content.encode(errors="replace") if isinstance(content, str) else content
        # Python may need four bytes a character, so typed text waits as UTF-8, marked as such.
        if isinstance(content, str) and not content.isascii():
            content = b"\xef\xbb\xbf" + data
        return cls(sha256(data).digest(), len(data), content, name)

    def read(self, field: str) -> str:
        if isinstance(self.content, str):
            return self.content
        try:
            data = self.content.read_bytes() if isinstance(self.content, Path) else self.content
        except OSError as error:
            raise InputError("no-such-corpus", field, item=self.name) from error
        if data.startswith(b"\xef\xbb\xbf"):
            return data.decode("utf-8-sig", errors="replace")
        return decode(data, field)


def too_large(field: str = "") -> TooLargeError:
    return TooLargeError("lab-text-too-large", field, megabytes=MAX_TEXT_MB)


class Texts:
    """The texts that a field can name: a corpus by its file name, or an upload by its handle."""

    def __init__(self, folder: Path | None) -> None:
        self._folders = [*filter(None, [folder]), paths.LESSONS / "corpora"]
        self._held: Memory[Source] = Memory(MAX_HELD_BYTES)

    def corpora(self) -> dict[str, Path]:
        """The instructor's files come first, and replace a sample of the same name."""
        found: dict[str, Path] = {}
        for folder in self._folders:
            for file in sorted(folder.glob("[!.]*.[tT][xX][tT]")):
                if file.is_file() and file.name.isprintable():
                    found.setdefault(file.name, file)
        return found

    def hold(self, source: Source) -> str:
        """Gives the handle. Whoever has it can read the text, so it never goes into an address."""
        only_at_back()
        handle = HANDLE + secrets.token_urlsafe(24)
        self._held.put(handle, source, source.size)
        return handle

    def held(self, name: str) -> Source | None:
        if not name.startswith(HANDLE):
            return None
        only_at_back()
        return self._held.get(name)

    def named(self, name: str, field: str) -> Source:
        if name.startswith(HANDLE):
            if (source := self.held(name)) is None:
                raise InputError("text-expired", field, minutes=LIFETIME_MINUTES)
            return source
        if (file := self.corpora().get(name)) is None:
            raise InputError("no-such-corpus", field, item=excerpt(name))
        status = file.stat()
        return Source((file, status.st_mtime_ns), status.st_size, file, name)
