"""The address at which others reach this site."""

import re
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

# Adapters of virtual machines, containers and tunnels, which a phone in the room cannot reach.
_VIRTUAL = re.compile(
    r"virtual|vbox|vmnet|vmware|hyper-v|docker|podman|tailscale|wireguard|zerotier|vpn"
    r"|^(veth|virbr|br-|bridge\d{3}|lx[cd]br|cni|u?tun|tap|wg|zt)",
    re.IGNORECASE,
)
_VIRTUALBOX = ip_network("192.168.56.0/24")

_lan_url = ""


def site_url(request: HttpRequest) -> str:
    """For invitations: the host's own browser may well be on localhost."""
    if settings.PUBLIC_URL:
        return settings.PUBLIC_URL
    if _lan_url and not _serves_others(split_domain_port(request.get_host())[0]):
        return _lan_url
    return request.build_absolute_uri("/").rstrip("/")


def _serves_others(host: str) -> bool:
    try:
        ip = ip_address(host.strip("[]"))
    except ValueError:
        # A name without a dot, such as the machine's own, may be known only there.
        return "." in host and not host.endswith(".localhost")
    return not (ip.is_loopback or ip.is_unspecified)


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def announce_lan(url: str) -> None:
    global _lan_url
    _lan_url = url


def lan_addresses(version: int = 4) -> list[str]:
    """This machine's IPv4 or IPv6 addresses, the likeliest for a home network first."""
    found = [
        (ip_address(entry.ip if isinstance(entry.ip, str) else entry.ip[0]), adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
    ]
    found.sort(key=lambda pair: _unlikeliness(*pair))
    usable = [ip for ip, _name in found if not ip.is_loopback and not ip.is_link_local]
    return [str(ip) for ip in usable if ip.version == version]


def _unlikeliness(ip: IPv4Address | IPv6Address, adapter: str) -> tuple[int, ...]:
    is_virtual = bool(_VIRTUAL.search(adapter)) or ip in _VIRTUALBOX
    # A machine is number 1 mostly in a network that it has made itself.
    is_gateway = ip.packed[-1] == 1
    # Home routers hand out 192.168, and then 10; 172 is mostly a container bridge.
    return is_virtual, not ip.is_private, is_gateway, {192: 0, 10: 1}.get(ip.packed[0], 2)
