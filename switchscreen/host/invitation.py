"""The address to join, and its QR code."""

import logging
import threading
import webbrowser

import segno

log = logging.getLogger(__name__)


class Invitation:
    def __init__(self, origin: str, code: str) -> None:
        self.origin = origin
        self.code = code
        self.address = f"{origin}/?code={code}"
        matrix = segno.make_qr(self.address, error="m").matrix
        self.rows = tuple("".join(map(str, row)) for row in matrix)

    def open_here(self) -> None:
        """Open a tablet in this computer's browser, which may take its time to start."""
        threading.Thread(target=self._open, daemon=True).start()

    def _open(self) -> None:
        if not webbrowser.open(self.address):
            log.warning("No browser was found. Open %s in one.", self.address)
