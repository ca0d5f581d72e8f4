"""Shows a page any view of a match that the test holds, with no host to play it there."""

import msgspec

from ecs.match.screens.feed import Feed
from ecs.match.screens.messages import Time

_KEEP_THE_SOCKET = """window.WebSocket = class extends WebSocket {
    constructor(address) {
        super(address);
        window.socket = this;
    }
};"""


class Easel:
    """Make it before the tablet joins a match, whose bar stays above what is shown."""

    def __init__(self, tablet):
        self.tablet = tablet
        tablet.page.add_init_script(_KEEP_THE_SOCKET)

    def show(self, match, seat=0, focus=None):
        time = msgspec.json.encode(Time(now=match.now, running=False))
        messages = time, Feed("game").show(match.view(seat).page(focus))
        self.tablet.page.evaluate(
            "(messages) => messages.forEach((data) => socket.onmessage({ data }))",
            [message.decode() for message in messages],
        )
        self.tablet.rest()
