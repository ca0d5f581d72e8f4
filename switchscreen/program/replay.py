"""Shows a saved match on the table, as the table saw it."""

import asyncio
from pathlib import Path

from ecs import TABLE, Catalog, Refused, ui
from ecs.match.history import Played
from ecs.match.screens.feed import Feed
from ecs.match.screens.messages import Tap, Time, encode
from ecs.match.screens.pages import lay_out
from net.host import Screen, Send
from render.options import TableOptions
from switchscreen.host.guarded import GuardedSessions
from switchscreen.host.screens.sitting import ENDS, rim_dock
from switchscreen.media.cutter import Cutter
from switchscreen.program.stopping import Stop
from switchscreen.program.table import open_table
from switchscreen.saves.reading import Saved
from switchscreen.saves.replaying import Diverged, repeat, rewind

PACE_SECONDS = 0.7
SPEEDS = (1, 2, 4, 8)


def run_replay(
    saved: Saved,
    catalog: Catalog,
    data_folder: Path,
    size: tuple[int, int] | None,
    options: TableOptions,
) -> None:
    """Return when the table's window is closed, or on Ctrl-C or SIGTERM."""
    Stop().run(_show(Replay(saved, catalog, data_folder), size, options))


class Replay:
    """The table's screen for one save: the game, which takes no taps, and controls over it."""

    def __init__(self, saved: Saved, catalog: Catalog, data_folder: Path) -> None:
        self._cutter = Cutter(data_folder)
        self._saved = saved
        self._catalog = catalog
        self._sessions = GuardedSessions(rewind(saved, catalog))
        self._is_playing = True
        self._speed = SPEEDS[0]
        self._problem = ""
        self._feeds = Feed("game"), Feed("host")
        self._send: Send = lambda _: None

    def connect(self, send: Send) -> Screen:
        self._send, self._feeds = send, (Feed("game"), Feed("host"))
        self._watch(GuardedSessions(self._sessions.match))
        return self

    def tap(self, tap: Tap) -> None:
        if tap.layer == "game":
            raise Refused("This is a replay.")
        self._feeds[1].target(tap).effect(tap)
        self._show_controls()

    async def picture(self, stamp: str) -> bytes:
        cutout = self._feeds[0].cutout(stamp)
        return await self._cutter.cut(self._saved.header.setup.game, cutout) if cutout else b""

    def close(self) -> None:
        self._cutter.close()
        self._send = lambda _: None

    async def run(self) -> None:
        while True:
            await asyncio.sleep(PACE_SECONDS / self._speed)
            if self._is_playing and not self._why_stopped:
                self._step()
                self._show_controls()

    @property
    def _why_stopped(self) -> str:
        is_at_end = len(self._sessions.match.history) == len(self._saved.history)
        return self._problem or ("That is the end of the replay." if is_at_end else "")

    def _watch(self, sessions: GuardedSessions) -> None:
        self._sessions = sessions
        sessions.open(TABLE, self._feeds[0], lambda message: self._send(message))
        self._show_controls()

    def _step(self) -> None:
        """Go on to the next command, or to a wait that the table would notice."""
        match = self._sessions.match
        before = match.view(TABLE)
        for recorded in self._saved.history[len(match.history) :]:
            try:
                repeat(match, recorded)
            except Diverged as difference:
                self._problem = f"The replay stops here. {difference}"
                return
            self._sessions.publish()
            if isinstance(recorded.input, Played) or match.view(TABLE) is not before:
                return

    def _step_by_hand(self) -> None:
        self._is_playing = False
        self._step()

    def _toggle(self) -> None:
        self._is_playing = not self._is_playing

    def _change_speed(self) -> None:
        self._speed = SPEEDS[(SPEEDS.index(self._speed) + 1) % len(SPEEDS)]

    def _start_again(self) -> None:
        self._problem = ""
        self._watch(GuardedSessions(rewind(self._saved, self._catalog)))

    def _show_controls(self) -> None:
        match, why_not = self._sessions.match, self._why_stopped
        label, icon = ("Pause", "pause") if self._is_playing else ("Play", "play")
        buttons: list[ui.Node] = [
            ui.Button("Start again", "undo", style="icon", action=self._start_again),
            ui.Button(label, icon, style="icon", action=self._toggle, why_not=why_not),
            ui.Button("Step", "next", style="icon", action=self._step_by_hand, why_not=why_not),
        ]
        caption = ui.Text(why_not or f"Replay, round {match.round}", "caption", align="center")
        progress = ui.Meter(len(match.history), max(len(self._saved.history), 1))
        speed = ui.Button(f"Speed {self._speed}×", action=self._change_speed)
        docks = [rim_dock(place, buttons, ui.Card([caption, progress, speed])) for place in ENDS]
        if update := self._feeds[1].show(lay_out(ui.Stage(docks))):
            self._send(update)
        self._send(encode(Time(match.now, running=False)))


async def _show(replay: Replay, size: tuple[int, int] | None, options: TableOptions) -> None:
    async with open_table(size, options) as table:
        running = asyncio.create_task(replay.run())
        try:
            await table.serve(replay.connect)
        finally:
            running.cancel()
