import asyncio

import pytest

from tests.host.conftest import House
from tests.program import PATIENCE, ROOT


class Extended(House):
    plugins = tuple(ROOT / "examples" / f"{n}.py" for n in ("acid_rain", "homebody", "shake_die"))


@pytest.fixture
def house(tmp_path, runner):
    house = Extended(tmp_path)
    yield house
    house.close()


async def test_the_lobby_lists_plug_ins(house):
    assert "Plug-ins: Acid rain, Homebody" in house.table.text()
    assert "Plug-ins for devices: Shake die" in house.table.text()


async def test_an_extension_is_switched_off_by_touch_and_stays_off(house):
    house.table.press("Insectoid Planet", "Add a bot", "Add a bot")
    assert [each.bot for each in house.room.seating] == ["homebody"] * 2
    house.table.press("Homebody", nth=-1)
    assert [each.bot for each in house.room.seating] == ["hard"] * 2
    house.restart()
    house.table.press("Insectoid Planet", "Add a bot", "Add a bot", "Start")
    assert house.match.setup.plugins == ("insectoid", "acid_rain")
    async with asyncio.timeout(PATIENCE):
        while not house.match.history:  # The bots' process has the same variant of the game.
            await asyncio.sleep(0.01)
