"""A bad network between a page and the real host."""

import json


class Wiretap:
    """Passes on a tablet's messages, except those of the types in `losing`, in either direction.

    It works from the next time that the page loads. A new connection loses `next_losing`.
    """

    def __init__(self, tablet):
        self.losing = set()
        self.next_losing = set()
        self.amending = {}
        """New fields for the next message of a type."""
        self.taps = []
        self.sockets = []
        self._page = tablet.page
        tablet.page.route_web_socket("**/socket", self._connect)

    def cut(self):
        """Close the connection, and wait for the page to be back."""
        count = len(self.sockets)
        self.sockets[-1].close()
        self.wait_until(lambda: len(self.sockets) > count)
        self._page.locator("body[data-link=joined]").wait_for()

    def wait_until(self, condition):
        for _ in range(1500):
            if condition():
                return
            self._page.wait_for_timeout(20)  # Messages pass only while Playwright is waiting.
        raise AssertionError("The wait ran out.")

    def _connect(self, socket):
        self.losing, self.next_losing = self.next_losing, set()
        self.sockets.append(socket)
        host = socket.connect_to_server()
        socket.on_message(lambda frame: self._pass(frame, host))
        host.on_message(lambda frame: self._pass(frame, socket))

    def _pass(self, frame, onward):
        message = json.loads(frame)
        message |= self.amending.pop(message["type"], {})
        if message["type"] == "Tap":
            self.taps.append(message)
        if message["type"] not in self.losing:
            onward.send(json.dumps(message))
