"""What a front and the back say to each other, over a private pair of sockets.

Each message has the number of its request. The front sends a `Request`. The back asks for `MORE`
each time it needs a block of a long body, and ends with a `Reply`. An empty block means that the
body has ended, and None that it was cut off.
"""

import pickle
import struct
from typing import NamedTuple
from wsgiref.types import WSGIEnvironment

LENGTH = struct.Struct("!Q")
MORE = "more"


class Request(NamedTuple):
    environ: WSGIEnvironment
    body: bytes | None
    """None for a long one, which is not read unless the app wants it."""


def packed(number: int, message: object) -> bytes:
    data = pickle.dumps((number, message))
    return LENGTH.pack(len(data)) + data
