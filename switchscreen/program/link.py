"""The table's end of its connection: lines of JSON over a socket pair."""

import socket
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from assets import pictures
from render.link import NoDisplay
from render.options import TableOptions


class Opened(msgspec.Struct):
    """The table's first line: its window is open, or else the reason why not."""

    problem: str = ""


class SocketLink:
    """A `render.link.Link`. The table's first use of it tells the host that there is a window."""

    def __init__(self, connection: socket.socket) -> None:
        connection.setblocking(False)
        self._connection = connection
        self._received = bytearray()
        self._unsent = bytearray(msgspec.json.encode(Opened()) + b"\n")

    def send(self, data: bytes) -> None:
        self._unsent += data + b"\n"
        self._flush()

    def receive(self) -> list[bytes]:
        self._flush()
        is_open = self._read()
        end = self._received.rfind(b"\n") + 1
        lines = bytes(self._received[:end]).splitlines()
        del self._received[:end]
        if not (is_open or lines):
            raise EOFError
        return lines

    def _read(self) -> bool:
        try:
            while chunk := self._connection.recv(1 << 16):
                self._received += chunk
        except BlockingIOError:
            return True
        except ConnectionError:
            pass
        return False

    def _flush(self) -> None:
        if self._unsent:
            with suppress(BlockingIOError, ConnectionError):
                del self._unsent[: self._connection.send(self._unsent)]


def show_table(
    connection: socket.socket,
    size: tuple[int, int] | None,
    options: TableOptions,
    art: Mapping[str, Path],
) -> None:
    """The whole life of the table's process. It loads no plug-in, but is shown their art."""
    pictures.mount(art)
    try:
        from render.table import run_table

        run_table(SocketLink(connection), size, options)
    except NoDisplay as error:
        connection.setblocking(True)
        connection.sendall(msgspec.json.encode(Opened(str(error))) + b"\n")
