"""The host's end of one screen: two layers, kept in step with the room."""

from ecs import Refused
from ecs.match.screens.feed import STALE, Feed
from ecs.match.screens.messages import GamepadSeats, Tap, Time, Update, encode
from ecs.match.screens.pages import Page, lay_out
from ecs.match.sessions import Session
from net.host import Send
from switchscreen.host.onlooker import Onlooker
from switchscreen.host.play import Play
from switchscreen.host.room import Sitting, Stage
from switchscreen.host.screens import draw


class Client:
    """Which game screen it gets follows from its person's seat, never from what it sends."""

    def __init__(self, onlooker: Onlooker, send: Send, tab: str) -> None:
        self.onlooker = onlooker
        self._send = send
        self._tab = tab
        self._host_feed = Feed("host")
        self._game_feed = Feed("game")
        self._watching: tuple[Play, Session] | None = None
        self._stage: Stage = onlooker.room.stage
        self._standing: object = None
        self._time: Time | None = None
        self._gamepads: GamepadSeats | None = None

    def begin(self) -> None:
        """Send everything. A page that has reconnected may still show a game that is gone."""
        has_been_here = self.onlooker.person in self.onlooker.room.people.names
        if has_been_here and self._entitlement() is None:
            self._send(encode(Update("game", 0, whole=True)))
        # The bar comes first, or a slow tablet would frame its board in room that it then loses.
        self._show_host_layer()
        self.refresh()

    def refresh(self) -> None:
        """Send what has changed, if anything has."""
        room = self.onlooker.room
        if room.stage is not self._stage:
            self._stage = room.stage
            self.onlooker.close_panel()
        self._follow_game()
        self._show_host_layer()
        time = self._watching[0].time if self._watching else Time(0, running=False)
        if time != self._time:
            self._time = time
            self._send(encode(time))
        if self.onlooker.is_table:
            self._seat_gamepads()

    def tap(self, tap: Tap) -> None:
        if tap.layer == "host":
            self._host_feed.target(tap).effect(tap)
        elif self._watching:
            play, session = self._watching
            play.tap(session, tap)
        else:
            raise Refused(STALE)

    async def picture(self, stamp: str) -> bytes:
        """The file of a cutout on the game's screen, or else nothing."""
        if self._watching and (cutout := self._game_feed.cutout(stamp)):
            return await self.onlooker.room.cutter.cut(self._watching[0].match.game.name, cutout)
        return b""

    def stop_watching(self) -> None:
        if self._watching:
            play, session = self._watching
            play.sessions.close(session)
            self._game_feed.expire()
            self._watching = None

    def _entitlement(self) -> Play | None:
        """The match that this client may look at."""
        stage, onlooker = self.onlooker.room.stage, self.onlooker
        may_look = onlooker.is_table or onlooker.seat is not None
        return stage.play if isinstance(stage, Sitting) and may_look else None

    def _follow_game(self) -> None:
        play, viewer = self._entitlement(), self.onlooker.seat
        if self._watching and (self._watching[0], self._watching[1].viewer) != (play, viewer):
            self.stop_watching()
            if play is None and (blank := self._game_feed.show(Page(), whole=True)):
                self._send(blank)
        if play and not self._watching:
            self._watching = (
                play,
                play.sessions.open(viewer, self._game_feed, self._send, self._tab),
            )

    def _seat_gamepads(self) -> None:
        gamepads = GamepadSeats(self.onlooker.room.pairing.gamepad_seats)
        if gamepads != self._gamepads:
            self._gamepads = gamepads
            self._send(encode(gamepads))

    def _show_host_layer(self) -> None:
        # A button is drawn only for those who may press it, so it must die with that right.
        standing = self._stage, self.onlooker.room.seating, self.onlooker.is_in_charge
        if standing != self._standing:
            self._standing = standing
            self._host_feed.expire()
        if update := self._host_feed.show(lay_out(draw(self.onlooker))):
            self._send(update)
