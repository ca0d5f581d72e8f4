from ecs import File
from ecs.match.screens.messages import Fetch, Fetched, encode, from_host
from switchscreen.imports.reading import read_file
from switchscreen.imports.shelf import PackShelf
from switchscreen.media.store import AttachmentStore
from tests.host.albums import pixel, png, stamp_on
from tests.host.test_table_line import wired

RED, CLEAR = (1, 0, 0, 1), (0, 0, 0, 0)


async def test_a_tablet_can_fetch_what_is_on_its_own_screen_and_nothing_else(albums):
    master, player = albums.pair("album")
    AttachmentStore(albums.folder, "album").write("print", png())
    albums.paste("print")
    whole, half = stamp_on(master), stamp_on(player)
    async with albums.served():
        assert pixel((await albums.fetch(master, whole))[1], 28) == RED
        status, file = await albums.fetch(player, half)
        assert (status, pixel(file, 4), pixel(file, 28)) == (200, RED, CLEAR)
        assert (await albums.fetch(player, whole))[0] == 404
        assert (await albums.fetch(albums.visit(), half))[0] == 404
        assert (await albums.fetch(None, half))[0] == 401
        master.press("Show")
        assert (await albums.fetch(player, half))[0] == 200
        master.press("Show", "Show", "Show")
        assert (await albums.fetch(player, half))[0] == 404
        albums.paste("lost")
        assert (await albums.fetch(player, stamp_on(player)))[0] == 404


async def test_the_table_fetches_over_its_link_even_from_a_pack_that_was_removed(albums):
    master, _ = albums.pair("album")
    shelf, reading = PackShelf(albums.folder), read_file(File("a.png", png()), [albums.match.game])
    shelf.add(reading)
    shelf.remove(shelf.packs(reading.game)[0].path)
    albums.paste(*reading.imported.attachments)
    async with wired(albums.host.connect_table) as table:

        def fetched():
            messages = map(from_host.decode, table.raw)
            return {each.stamp: each.picture for each in messages if isinstance(each, Fetched)}

        await table.until(lambda: table.nodes("game"))
        for screen in (table, master):
            table.link.send(encode(Fetch(stamp_on(screen))))
        await table.until(lambda: len(fetched()) == 2)
        assert fetched()[stamp_on(master)] == b""
        assert [pixel(fetched()[stamp_on(table)], x) for x in (4, 28)] == [RED, CLEAR]
