"""The instructor's secret, and the sign-ins that it vouches for."""

import re
import secrets
from datetime import timedelta
from pathlib import Path
from threading import Lock

from itsdangerous import TimestampSigner

from ppl_web.classroom.folder import make_folder_of, replacing

SIGN_IN_LASTS = timedelta(days=180)

_WHOLE = re.compile(rb"[\w-]{43}")


class Secret:
    """The file is read at every use, so replacing it takes effect in a running server."""

    def __init__(self, folder: Path) -> None:
        self._file = folder / "instructor-secret"
        self._making = Lock()

    def current(self) -> str:
        """Made if there is none. Raises `OSError`."""
        with self._making:
            return self._read() or self.replace()

    def replace(self) -> str:
        secret = secrets.token_urlsafe(32)
        make_folder_of(self._file)
        with replacing(self._file) as draft:
            draft.write_text(secret, "ascii")
        return secret

    def sign_in(self, offered: str) -> str | None:
        """The value of a cookie, which does not hold the secret, if the right one is offered."""
        secret = self._read()
        if secret and offered.isascii() and secrets.compare_digest(secret, offered):
            return TimestampSigner(secret).sign("instructor").decode()
        return None

    def vouches_for(self, cookie: str) -> bool:
        secret = cookie and self._read()
        lasts = int(SIGN_IN_LASTS.total_seconds())
        return bool(secret and TimestampSigner(secret).validate(cookie, lasts))

    def _read(self) -> str | None:
        """An emptied or shortened file is no secret, and lets nobody in."""
        try:
            found = self._file.read_bytes().strip()
        except OSError:
            return None
        return found.decode() if _WHOLE.fullmatch(found) else None
