import asyncio

import pytest

from ecs import File, Refused, ui
from net.host import Site
from tests.host.albums import pixel, png, stamp_on


def stored(house):
    return [path for path in house.folder.glob("[ai]*/**/*") if path.is_file()]


async def test_an_import_is_played_for_its_seat_and_outlasts_the_host(albums):
    master, player = albums.pair("album")
    master = albums.visit(master.token, tab="phone")
    master.press("Tools")
    master.leave()  # Behind the file picker.
    async with albums.served():
        assert await albums.upload(master, png(), "faded.png") == (200, b"It is faded.")
    assert [step.input.seat for step in albums.match.history] == [0]
    assert len(stored(albums)) == 1
    albums.restart()
    albums.table.press("Resume Shown 0 times")
    player = albums.visit(player.token)
    assert pixel(await albums.host.picture(player.token, stamp_on(player)), 4) == (1, 0, 0, 1)


async def test_only_a_screen_that_shows_the_node_can_send_to_it(albums):
    master, player = albums.pair("album")
    async with albums.served():
        assert (await albums.upload(master, png()))[0] == 403
        master.press("Tools")
        assert (await albums.upload(player, png()))[0] == 403
        assert (await albums.upload(albums.visit(), png()))[0] == 403
        assert (await albums.upload(master, png(), path="/download"))[0] == 403
        albums.table.press("Menu", "Pause")
        assert await albums.upload(master, png()) == (403, b"The game is paused.")
    assert not albums.match.history


async def test_a_bad_file_or_a_refused_command_gives_its_reason_and_leaves_nothing(albums):
    master, _ = albums.pair("album")
    master.press("Tools")
    game = albums.match.game
    (name,) = game.importers[0].read(File("a.png", png())).attachments
    albums.paste(name)
    async with albums.served():
        torn = await albums.upload(master, b"torn", "a.png")
        again = await albums.upload(master, png(), "a.png")
    assert torn == (409, b"a.png was not imported. It is torn.\nGlue it first.")
    assert again == (409, b"a.png was not imported. That print is in the album already.")
    assert (len(albums.match.history), stored(albums)) == (1, [])


async def test_play_goes_on_during_a_reading_and_a_seat_lost_meanwhile_plays_nothing(
    albums, tmp_path
):
    master, _ = albums.pair("album")
    master.press("Tools")
    (file := tmp_path / "upload").write_bytes(png())
    slot = albums.host.slot(master.token, Site("game", "/upload"))
    reading = asyncio.ensure_future(slot.take(ui.Uploaded("a.png", file)))
    await asyncio.sleep(0)
    master.press("Show")
    albums.room.stage.claims.vacate(0)
    with pytest.raises(Refused, match="no longer yours"):
        await reading
    assert (len(albums.match.history), stored(albums), file.exists()) == (1, [], False)
