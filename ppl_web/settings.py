"""What the person who starts the server can set. Each has a `HAYRA_` variable."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

_PUBLIC_URL = re.compile(r"https?://([\w.-]+|\[[0-9a-fA-F:]+\])(:\d+)?(/[\w.~-]+)*/?", re.ASCII)


def http_origin(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


@dataclass(frozen=True)
class Settings:
    lessons: Path | None = None
    corpora: Path | None = None
    data: Path | None = None
    public_url: str | None = None
    host: str = "127.0.0.1"
    port: int = 8000

    def __post_init__(self) -> None:
        if self.public_url and not _PUBLIC_URL.fullmatch(self.public_url):
            raise ValueError("The public URL must look like https://example.edu/hayra")

    @property
    def prefix(self) -> str:
        """The path under which a proxy serves the site, or the empty string."""
        return urlsplit(self.public_url or "").path.rstrip("/")

    @property
    def own_address(self) -> str:
        """Where this computer reaches the server."""
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
        return http_origin(host, self.port) + self.prefix

    def sign_in_link(self, secret: str) -> str:
        """With no public URL it is on loopback, so the secret stays off the classroom's network."""
        address = self.public_url or self.own_address
        return f"{address.rstrip('/')}/teach/sign-in#{secret}"

    @classmethod
    def from_environment(cls) -> "Settings":
        """For a WSGI server, which passes no options."""

        def folder(name: str) -> Path | None:
            return Path(value) if (value := os.environ.get(f"HAYRA_{name}")) else None

        public_url = os.environ.get("HAYRA_PUBLIC_URL")
        return cls(folder("LESSONS"), folder("CORPORA"), folder("DATA"), public_url or None)
