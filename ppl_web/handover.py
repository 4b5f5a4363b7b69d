"""Keeping slow work and shared state out of the server's front, where a whole class queues."""

from contextvars import ContextVar

at_front = ContextVar("at_front", default=False)


class HandOver(BaseException):
    """Not an `Exception`, so that no error handler takes it for a failure."""


def only_at_back() -> None:
    """At the front, give up the request: the back answers it from the start.

    So call it before changing anything. At the back, or under another server, it does nothing.
    """
    if at_front.get():
        raise HandOver
