"""What the person who starts the server can set. Each has a `HAYRA_` variable."""

import os
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Settings:
    lessons: Path | None = None
    corpora: Path | None = None
    data: Path | None = None
    public_url: str | None = None
    host: str = "127.0.0.1"
    port: int = 8000

    @classmethod
    def from_environment(cls) -> "Settings":
        """For a WSGI server, which passes no options."""

        def folder(name: str) -> Path | None:
            return Path(value) if (value := os.environ.get(f"HAYRA_{name}")) else None

        public_url = os.environ.get("HAYRA_PUBLIC_URL")
        return cls(folder("LESSONS"), folder("CORPORA"), folder("DATA"), public_url or None)
