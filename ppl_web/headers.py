"""What is done to every response: its security headers, and compression."""

import gzip
from dataclasses import dataclass
from hashlib import sha256

from flask import Response, request
from isal import isal_zlib

from ppl_web.page import current_page

_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; object-src 'none'"
_UNFRAMED = f"{_POLICY}; frame-ancestors 'none'"
_WORTH_COMPRESSING = 1400
_GZIP = 31
_TEXT = ("text/", "application/json", "application/xml", "image/svg")


def _accepts_gzip() -> bool:
    return "gzip" in request.environ.get("HTTP_ACCEPT_ENCODING", "")


def finish(response: Response) -> Response:
    headers = response.headers
    headers.add("Content-Security-Policy", _POLICY if current_page().embed else _UNFRAMED)
    headers.add("X-Content-Type-Options", "nosniff")
    headers.add("Referrer-Policy", "same-origin")
    # Without HX-Request here, Back would show a bare fragment.
    headers.add("Vary", "HX-Request, Accept-Encoding, Cookie")
    if _accepts_gzip() and "ETag" not in headers and _is_long_text(response):
        response.set_data(isal_zlib.compress(response.get_data(), level=1, wbits=_GZIP))
        headers.add("Content-Encoding", "gzip")
    return response


def _is_long_text(response: Response) -> bool:
    size = response.content_length or 0
    return size > _WORTH_COMPRESSING and response.content_type.startswith(_TEXT)


@dataclass(frozen=True)
class Prepared:
    """A body that is sent many times, compressed and fingerprinted once."""

    body: bytes
    compressed: bytes | None
    etag: str
    content_type: str
    status: int = 200

    @classmethod
    def of(cls, body: bytes, content_type: str, status: int = 200) -> "Prepared":
        compressed = gzip.compress(body, 6) if content_type.startswith(_TEXT) else None
        return cls(body, compressed, f'W/"{sha256(body).hexdigest()[:16]}"', content_type, status)

    def response(self, caching: str = "no-cache") -> Response:
        headers = [("ETag", self.etag), ("Cache-Control", caching)]
        if request.environ.get("HTTP_IF_NONE_MATCH") == self.etag:
            return Response(status=304, headers=headers)
        if self.compressed and _accepts_gzip():
            headers.append(("Content-Encoding", "gzip"))
            return Response(self.compressed, self.status, headers, content_type=self.content_type)
        return Response(self.body, self.status, headers, content_type=self.content_type)
