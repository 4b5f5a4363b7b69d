"""Requests to the real server, down to their bytes."""

import socket
from contextlib import closing
from http.client import HTTPConnection, HTTPResponse
from urllib.parse import urlsplit

FORM = {"Content-Type": "application/x-www-form-urlencoded"}


def head(path, length, *lines):
    """The start of a posted form."""
    lines = ["Host: localhost", f"Content-Type: {FORM['Content-Type']}", *lines]
    return "\r\n".join(
        [f"POST {path} HTTP/1.1", f"Content-Length: {length}", *lines, "", ""]
    ).encode()


def opened(url, sent):
    address = urlsplit(url)
    connection = socket.create_connection((address.hostname, address.port), timeout=60)
    connection.sendall(sent)
    return connection


def status_on(connection):
    with closing(HTTPResponse(connection)) as response:
        response.begin()
        return response.status


def ask(url, method, path, body=None, headers=None):
    """On a new connection, which either front may get. A list is sent in chunks."""
    with closing(HTTPConnection(urlsplit(url).netloc, timeout=60)) as connection:
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        response.data = response.read()
    return response
