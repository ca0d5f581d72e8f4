"""The doctor's checks. None of them sends a packet."""

import asyncio
import os
import sys
from collections.abc import Callable
from ipaddress import ip_address
from multiprocessing.connection import Connection
from urllib.parse import urlsplit

from net.addresses import CannotListen, listen, origin_of
from render.checks import Finding
from switchscreen._processes import SPAWN, start_child

PATIENCE_SECONDS = 60


def apart(check: Callable[[], Finding]) -> Finding:
    """Run a check in a child process, where a driver may crash, hang or print."""
    ours, theirs = SPAWN.Pipe(duplex=False)
    with theirs:
        process = start_child(_answer, check, theirs)
    try:
        with ours:
            if not ours.poll(PATIENCE_SECONDS):
                return Finding(False, "The check did not finish.", "Restart the computer.")
            finding: Finding = ours.recv()
            return finding
    except EOFError:
        return Finding(False, "The check crashed.", "Update or reinstall this device's driver.")
    finally:
        process.kill()
        process.join()


def network(host: str, port: int) -> Finding:
    try:
        with listen(host, port) as listener:
            origin = origin_of(listener)
    except CannotListen as problem:
        return Finding(False, "The host cannot listen there.", str(problem))
    if ip_address(urlsplit(origin).hostname or "").is_loopback:
        remedy = "Join the tablets' Wi-Fi or start a hotspot, and leave out --host."
        return Finding(False, f"Only this computer can reach {origin}.", remedy)
    return Finding(True, f"Tablets will join at {origin}, if the firewall lets them.")


def bluetooth() -> Finding:
    from net.bluetooth.condition import examine

    condition = asyncio.run(examine())
    if condition.problem:
        return Finding(False, condition.problem, condition.remedy)
    return Finding(True, "An adapter is there, and turned on.")


def _answer(check: Callable[[], Finding], connection: Connection) -> None:
    os.dup2(sys.stderr.fileno(), 1)  # Native libraries print past `sys.stdout`.
    try:
        finding = check()
    except Exception as error:
        finding = Finding(False, f"The check failed: {error!r}.", "Reinstall Switch Screen.")
    connection.send(finding)
