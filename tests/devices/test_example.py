"""The die of `examples/shake_die.py`, through real bleak."""

import runpy

from tests.devices.bluez import Gadget
from tests.devices.conftest import DICE_GAME, Den, until
from tests.program import ROOT

EXAMPLE = ROOT / "examples" / "shake_die.py"


class Workshop(Den):
    plugins = (DICE_GAME, EXAMPLE)


async def test_the_home_made_die_rolls_for_its_seat(bluez, tmp_path):
    names = runpy.run_path(str(EXAMPLE))
    characteristics = {names["FROM_DIE"]: b"", names["TO_DIE"]: b""}
    die = bluez.add(Gadget("Shake 1", characteristics, (names["UART"],)))
    den = Workshop(tmp_path)
    try:
        den.begin("race", "", "")
        await den.adopt(die)
        den.ask(6)
        bluez.notify(die, b"80%\n~\n=7 \xff\n".hex(), b"=4\n".hex())
        await until(lambda: den.log)
        assert den.log == ("leg 0: 4 on a d6",)
    finally:
        await den.shut()
