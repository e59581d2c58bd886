"""The address at which others reach this site."""

from ipaddress import IPv4Address

import ifaddr
from django.conf import settings
from django.http import HttpRequest

_lan_url = ""


def site_url(request: HttpRequest) -> str:
    """For invitations: the host's own browser may well be on localhost."""
    return settings.PUBLIC_URL or _lan_url or request.build_absolute_uri("/").rstrip("/")


def announce_lan(url: str) -> None:
    global _lan_url
    _lan_url = url


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest for a home network first."""
    found = [
        IPv4Address(entry.ip)
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)
    ]
    usable = [ip for ip in found if not ip.is_loopback and not ip.is_link_local]
    # Home routers hand out 192.168, and then 10; 172 is mostly a container bridge.
    usable.sort(key=lambda ip: (not ip.is_private, {192: 0, 10: 1}.get(ip.packed[0], 2)))
    return [str(ip) for ip in usable]
