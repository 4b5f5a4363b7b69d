"""Serving under a path, such as /hayra, whether or not the proxy passes that part on."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment


def under_prefix(app: WSGIApplication, prefix: str) -> WSGIApplication:
    def prefixed(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ.get("SCRIPT_NAME", "") + environ.get("PATH_INFO", "")
        if f"{path}/".startswith(f"{prefix}/"):
            path = path[len(prefix) :] or "/"
        return app({**environ, "SCRIPT_NAME": prefix, "PATH_INFO": path}, start_response)

    return prefixed
