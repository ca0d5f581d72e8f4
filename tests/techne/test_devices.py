"""A Bluetooth die and button, through the stand-in for BlueZ."""

from systems.techne.moving import Go, TakeOn, routes
from systems.techne.progress import Progress
from systems.techne.teams import Ready
from tests.coroutines import runner  # noqa: F401
from tests.devices import gadgets
from tests.devices.conftest import bluez, brisk, bus, den, until  # noqa: F401


def test_a_partners_die_moves_the_team_and_their_button_starts(bluez, den, runner):  # noqa: F811
    def progress():
        return den.match.view(None).resource(Progress)

    async def turn():
        die, tag = bluez.add(gadgets.die(sides=6)), bluez.add(gadgets.itag())
        den.begin("techne", *[""] * 8)
        play = den.room.stage.play
        await den.adopt(die, tag, seat=den.match.names[1])
        for seat in range(8):
            play.submit(seat, Ready())
        bluez.notify(die, gadgets.ROLLING, gadgets.rolled(4))
        await until(lambda: progress().phase == "moving")
        play.submit(0, Go(min(den.match.view(0).derive(routes))))
        play.submit(0, TakeOn())
        bluez.notify(tag, "01")
        await until(lambda: progress().phase != "briefing")

    runner.run(turn())
    assert progress().die == 4
    assert progress().phase in ("reading", "playing")
