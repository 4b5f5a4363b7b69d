"""The address at which a class reaches this server. Finding it opens no connection."""

from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr
from flask import current_app, request

from ppl_web.settings import Settings, http_origin

_EVERY_INTERFACE = ("0.0.0.0", "::")
_VIRTUAL_ADAPTERS = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vbox",
    "vmnet",
    "vmware",
    "virtual",
    "hyper-v",
)


class Origin(NamedTuple):
    """A scheme, host and port, to go before what `href` gives."""

    url: str
    reachable: bool
    """False where only this machine can open it."""


def is_local(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def network_host() -> str | None:
    """This machine's likeliest address on the classroom network."""
    found = [
        (any(mark in adapter.nice_name.lower() for mark in _VIRTUAL_ADAPTERS), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
        and not is_local(each.ip)
        and not ip_address(each.ip).is_link_local
    ]
    return min(found, key=lambda pair: pair[0])[1] if found else None


def configured_origin(settings: Settings) -> Origin:
    """As far as the settings tell."""
    if settings.public_url:
        parts = urlsplit(settings.public_url)
        return Origin(f"{parts.scheme}://{parts.netloc}", not is_local(parts.hostname or ""))
    host = settings.host
    if host in _EVERY_INTERFACE:
        host = network_host() or "127.0.0.1"
    return Origin(http_origin(host, settings.port), not is_local(host))


def public_url() -> str:
    return current_app.extensions["settings"].public_url or ""


def class_origin() -> Origin:
    """For a link that others will open. One that this request came by is known to work."""
    settings: Settings = current_app.extensions["settings"]
    asked = Origin(
        request.host_url.rstrip("/"), not is_local(urlsplit(request.host_url).hostname or "")
    )
    if asked.reachable and not settings.public_url:
        return asked
    configured = configured_origin(settings)
    return configured if configured.reachable or settings.public_url else asked
