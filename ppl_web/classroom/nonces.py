"""Tokens that nobody can guess."""

import secrets
from base64 import urlsafe_b64encode
from hashlib import sha256

_LEAST_NONCE = 22


def new_nonce() -> str:
    return secrets.token_urlsafe(16)


def token_from(nonce: str, *values: object) -> str:
    """An unguessable token that is the same if a form is sent twice, given that form's nonce."""
    seed = nonce if len(nonce) >= _LEAST_NONCE else new_nonce()
    return urlsafe_b64encode(sha256(repr((seed, values)).encode()).digest()[:18]).decode()
