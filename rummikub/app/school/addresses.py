"""The addresses at which other devices can reach this computer."""

import ipaddress
import socket

import psutil

_EVERYWHERE = ("", "0.0.0.0", "::")
# Containers, virtual machines and VPNs add adapters that no tablet can reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "virtualbox", "vmnet", "vmware", "tun", "wg")


def url(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def own(host: str, port: int) -> str:
    return url("localhost" if host in _EVERYWHERE else host, port)


def for_pupils(host: str, port: int) -> list[str]:
    """The likeliest first. There is none while the server listens only on loopback."""
    if host not in _EVERYWHERE:
        return [] if is_loopback(host) else [url(host, port)]
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (any(word in name.lower() for word in _VIRTUAL), each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET and not is_loopback(each.address)
        if not ipaddress.ip_address(each.address).is_link_local
    ]
    return [url(address, port) for _virtual, address in sorted(found, key=lambda each: each[0])]
