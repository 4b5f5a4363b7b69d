"""Joining a class, and being known as a member of it."""

from collections.abc import Mapping
from datetime import timedelta
from ipaddress import ip_network

from flask import request

from ppl_core.errors import InputError
from ppl_web.addresses import class_origin
from ppl_web.classroom.access import STUDENT_COOKIE, drop_cookie, keep_cookie, student_token
from ppl_web.classroom.nonces import token_from
from ppl_web.classroom.reading import read_code, read_name
from ppl_web.classroom.service import classroom
from ppl_web.classroom.store.classes import Class
from ppl_web.classroom.store.students import Member
from ppl_web.page import current_page

_LASTS = timedelta(days=365)


def current_member() -> Member | None:
    """A cookie that is no longer anyone's is dropped."""
    token = student_token()
    member = classroom().students.by_token(token) if token else None
    if token and not member:
        drop_cookie(STUDENT_COOKIE)
    return member


def require_member() -> Member:
    if member := current_member():
        return member
    raise InputError("not-in-class")


def join(fields: Mapping[str, str]) -> None:
    """Always as a new student: a name opens nothing."""
    group = invited_to(fields["invite"]) if fields.get("invite") else _class_of_code(fields)
    if not group.joinable:
        raise InputError("joining-closed")
    name = read_name(fields.get("name", ""))
    if not classroom().limits.joins.take((_network(), group.id)):
        raise InputError("too-many-joins")
    token = token_from(fields.get("nonce", ""), group.invite, name)
    classroom().students.add(group.id, name, token)
    keep_cookie(STUDENT_COOKIE, token, _LASTS)


def resume(token: str) -> None:
    if not classroom().students.by_token(token):
        raise InputError("bad-personal-link")
    keep_cookie(STUDENT_COOKIE, token, _LASTS)


def personal_link(token: str) -> str:
    """The token follows the #, which a browser never sends, so no log can hold it."""
    return class_origin().url + current_page().href(f"/join/resume#{token}")


def invited_to(invite: str) -> Class:
    if group := classroom().classes.by_invite(invite):
        return group
    raise InputError("bad-invite")


def _class_of_code(fields: Mapping[str, str]) -> Class:
    code, guesses = read_code(fields.get("code", "")), classroom().limits.wrong_codes
    # Paid for before looking, or the right code would stand out among the refusals.
    if not guesses.take(_network()):
        raise InputError("too-many-guesses")
    if not (group := classroom().classes.by_code(code)):
        raise InputError("wrong-code", "code")
    guesses.give_back(_network())
    return group


def _network() -> object:
    """With IPv6, one device can use every address of its network."""
    address = request.remote_addr or ""
    is_ipv6 = ":" in address and "." not in address
    return ip_network((address.partition("%")[0], 64), strict=False) if is_ipv6 else address
