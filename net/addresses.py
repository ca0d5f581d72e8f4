"""Where the server listens, and the address by which tablets reach it."""

import errno
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address

import ifaddr

ALL_INTERFACES = "0.0.0.0"
LOOPBACK = "127.0.0.1"
_VIRTUAL = (
    "docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg", "tailscale",
    "zt", "hyper-v", "virtualbox", "vmware",
)  # fmt: skip
"""How the names of adapters begin that lead to containers and tunnels, not to the room."""


class CannotListen(Exception):
    """The port or the address is not to be had. The message says what to do."""


def listen(host: str, port: int) -> socket.socket:
    """A listening socket. Port 0 picks a free one."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        remedies = {
            errno.EADDRINUSE: f"Port {port} is in use. Close the program that has it, "
            "or choose another with --port.",
            errno.EACCES: f"Port {port} is reserved. Choose one above 1023 with --port.",
        }
        unknown = f"{host!r} is not an address of this computer. Mend --host, or leave it out."
        raise CannotListen(remedies.get(getattr(error, "errno", 0), unknown)) from error


def origin_of(listener: socket.socket) -> str:
    """`http://HOST:PORT`, as another device in the room has to write it."""
    host, port = listener.getsockname()[:2]
    if ip_address(host).is_unspecified and listener.family == socket.AF_INET:
        host = lan_address(ifaddr.get_adapters())
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_address(adapters: Iterable[ifaddr.Adapter]) -> str:
    """The address most likely to be on the room's network. No packet is sent to find it."""

    def unlikeliness(candidate: tuple[str, IPv4Address]) -> tuple[bool, ...]:
        name, address = candidate
        is_virtual = name.lower().startswith(_VIRTUAL)
        return address.is_loopback, is_virtual, address.is_link_local, not address.is_private

    candidates = [
        (adapter.nice_name, IPv4Address(own.ip))
        for adapter in adapters
        for own in adapter.ips
        if own.is_IPv4
    ]
    return str(min(candidates, key=unlikeliness)[1]) if candidates else LOOPBACK
