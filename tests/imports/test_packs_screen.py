"""The Packs screen and the upload route, on a real host with a real worker."""

import asyncio
import tempfile
from contextlib import asynccontextmanager

import aiohttp
import pytest

from ecs.match.opening import carried_in
from net.addresses import listen, origin_of
from net.limits import Limits
from net.server import serving
from switchscreen.imports.shelf import PackShelf
from tests.host.conftest import House
from tests.imports.bringing import HEADER, PLUGIN, read
from tests.tablet_client import PATIENCE


class PackHouse(House):
    plugins = (PLUGIN,)

    def stock(self, data, name):
        PackShelf(self.folder).add(read(data, name))

    def charts(self):
        atlases = PackShelf(self.folder).carried(self.room.catalog["sky"])
        return [(chart.title, chart.stars) for atlas in atlases for chart in atlas.charts]

    def litter(self):
        return [*self.folder.glob("temporary/*"), *self.folder.glob("packs/.*")]


@pytest.fixture
def house(tmp_path, runner, monkeypatch):
    (tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    house = PackHouse(tmp_path)
    yield house

    async def close():
        house.room.pack_desk.close()
        house.close()

    runner.run(close())


@pytest.fixture
def ada(house):
    organiser = house.join("Ada")
    organiser.press("Packs")
    return organiser


@asynccontextmanager
async def uploading(house, ada, **limits):
    ((layer, path),) = ada.find("Add a file")
    with listen("127.0.0.1", 0) as listener:
        async with serving(house.host, listener, Limits(**limits)), aiohttp.ClientSession() as web:

            async def upload(data, name="night.json", token=ada.token, path=path, **headers):
                query = {"layer": layer, "path": path, "name": name}
                headers["Authorization"] = f"Bearer {token}"
                address = f"{origin_of(listener)}/upload"
                async with web.post(address, params=query, data=data, headers=headers) as response:
                    return response.status

            yield upload


async def tidied(house):
    async with asyncio.timeout(PATIENCE):
        while house.litter():
            await asyncio.sleep(0.01)


async def test_a_file_is_previewed_renamed_and_only_then_stored(house, ada):
    house.stock('{"stars": 1}', "Dusk.json")
    async with uploading(house, ada) as upload:
        assert await upload(b'{"stars": 7}') == 204
    assert "Reading night.json" in ada.text()
    await ada.sees("7 stars for Sky", "host")
    ada.press("Rename")
    assert ada.attempt("Use this title", "dusk") == ""
    await ada.sees("It will replace", "host")
    assert house.charts() == [("Dusk", 1)]
    ada.press("Add")
    assert "Replaced “dusk”: 7 stars." in ada.text()
    assert house.charts() == [("dusk", 7)]
    assert house.litter() == []


async def test_a_fault_is_shown_with_its_row_even_after_a_reconnect(house, ada):
    async with uploading(house, ada) as upload:
        ada.leave()
        assert await upload(f"{HEADER}\nWhy?,,B".encode(), "quiz.csv") == 204
    await house.visit(ada.token).sees("Row 2: the right answer is missing.", "host")
    assert house.litter() == []


async def test_cancelling_a_reading_leaves_nothing_behind(house, ada):
    async with uploading(house, ada) as upload:
        assert await upload(b'{"stars": 7}') == 204
    ada.press("Cancel")
    await tidied(house)
    assert ada.find("Add a file")
    assert house.charts() == []


async def test_only_the_organiser_may_upload_and_only_from_our_page(house, ada):
    ben = house.join("Ben")
    assert not ben.find("Packs")
    async with uploading(house, ada) as upload:
        assert await upload(b"cat", token="guess") == 401
        assert await upload(b"cat", token=ben.token) == 403
        assert await upload(b"cat", Origin="http://elsewhere.test") == 403
        assert await upload(b"cat", path=ada.find("Invite")[0][1]) == 403
    assert ada.attempt("Add a file") == "Choose the file on a tablet."
    assert house.room.pack_desk.arrival is None


async def test_a_file_from_someone_who_lost_the_post_meanwhile_is_dropped(house, ada):
    async def body():
        yield b"cat,"
        while not house.litter():
            await asyncio.sleep(0.01)
        house.table.press("Who is here", "Make Ben the organiser")
        yield b"dog"

    house.join("Ben")
    async with uploading(house, ada) as upload:
        assert await upload(body()) == 403
    assert house.litter() == []


async def test_a_file_that_is_too_large_or_stalls_is_refused(house, ada):
    async def body(size, then_waits):
        yield bytes(size)
        await asyncio.sleep(PATIENCE * then_waits)

    async with uploading(house, ada, upload_bytes=1000) as upload:
        assert await upload(bytes(1001)) == 413
        assert await upload(body(1001, False)) == 413
    async with uploading(house, ada, silence_seconds=0.05) as upload:
        assert await upload(body(10, True)) == 408
    async with uploading(house, ada, uploads_per_person=0) as upload:
        assert await upload(b"cat") == 429
    assert house.litter() == []


async def test_the_table_switches_a_pack_off_and_on_and_removes_it(house):
    house.stock('{"stars": 1}', "Dusk.json")
    house.table.press("Packs", "On")
    assert house.charts() == []
    house.table.press("Off", "Remove Dusk", "Keep")
    assert house.charts() == [("Dusk", 1)]
    house.table.press("Remove Dusk", "Remove")
    assert list(house.folder.glob("packs/sky/*")) == []


async def test_a_new_match_gets_the_packs_and_the_screen_closes(house, ada):
    house.stock('{"stars": 1}', "Dusk.json")
    house.table.press("Sky")
    house.table.press("Start")
    (atlas,) = carried_in(house.match.game, house.match.setup)
    assert [chart.title for chart in atlas.charts] == ["Dusk"]
    house.room.return_to_lobby()
    house.host.refresh()
    assert not ada.find("Add a file")


async def test_a_damaged_pack_is_marked(house):
    house.stock('{"stars": 1}', "Dusk.json")
    next(house.folder.glob("packs/sky/*")).write_bytes(b"PK")
    house.table.press("Packs")
    assert "It is damaged." in house.table.text()
