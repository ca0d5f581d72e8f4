import asyncio
import json
from zipfile import ZipFile

import pytest

from ecs import BadFile
from switchscreen.exports import manifest
from switchscreen.exports.packing import export_save
from switchscreen.exports.unpacking import unpack
from switchscreen.media.store import AttachmentStore
from switchscreen.saves.reading import read_save
from switchscreen.saves.seating import Occupant
from tests.host.albums import ALBUM, pixel, png, stamp_on
from tests.program import run

NODE = {"layer": "game", "path": "/download"}


def prepare(albums):
    master, player = albums.pair("album")
    store = AttachmentStore(albums.folder, "album")
    store.write("../../print", png())
    store.write("unused", png("blue"))
    albums.paste("../../print")
    master.press("Show", "Menu", "The Master's PIN")
    assert master.attempt("Set the PIN", "2468") == ""
    return master, player


def exported(albums):
    prepare(albums)
    export_save(albums.room.stage.play.save, albums.folder / "out", albums.folder, (ALBUM,))
    return albums.folder / "out"


def rewrite(path, changes):
    with ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()} | changes
    with ZipFile(path, "w") as archive:
        for name, data in members.items():
            if data is not None:
                archive.writestr(name, data)


async def test_a_download_opens_with_its_pictures_at_another_table(albums, tmp_path):
    master, player = prepare(albums)
    async with albums.served():
        assert (await albums.request(master, "POST", "/download", params=NODE))[0] == 403
        master.press("Tools")
        assert (await albums.request(player, "POST", "/download", params=NODE))[0] == 403
        _, address = await albums.request(master, "POST", "/download", params=NODE)
        status, file = await albums.request(None, "GET", address.decode())
        assert status == 200
        assert (await albums.request(None, "GET", address.decode()))[0] == 404
    (tmp_path / "other").mkdir()
    other = type(albums)(tmp_path / "other")
    try:
        ada = other.join("Ada")
        ada.press("Packs")
        path = ada.find("Add an exported match")[0][1]
        async with other.served():
            assert (await other.upload(ada, file, layer="host", path=path))[0] == 204
        await ada.sees("A match of Album, with 1 picture\nAda, Ben", "host")
        assert not list(other.saves.glob("*.save"))
        ada.press("Add", "Resume Shown 1 times")
        assert other.room.seating[:3] == (Occupant(name="Ada"), Occupant(name="Ben"), Occupant())
        ada.press("Ask for it", "Approve")
        assert other.match.digest() == albums.match.digest()
        assert pixel(await other.host.picture(ada.token, stamp_on(ada)), 28) == (1, 0, 0, 1)
        assert not list((other.folder / "incoming").iterdir())
    finally:
        other.close()


async def test_an_address_that_is_not_used_runs_out(albums):
    master, _ = prepare(albums)
    master.press("Tools")
    async with albums.served(download_seconds=0):
        _, address = await albums.request(master, "POST", "/download", params=NODE)
        await asyncio.sleep(0)
        assert (await albums.request(None, "GET", address.decode()))[0] == 404


async def test_the_commands_export_and_import_and_overwrite_no_save(albums, tmp_path):
    prepare(albums)
    save, out = albums.room.stage.play.save, tmp_path / "campaign"
    options = "--plugin", ALBUM, "--data-dir", albums.folder
    assert "not an earlier export" in run("export", save, "--out", save, *options).stderr
    assert "with 1 picture" in run("export", save.name, "--out", out, *options).stdout
    with ZipFile(out) as archive:
        assert archive.namelist() == [manifest.MANIFEST, manifest.SAVE, "attachments/0"]
        inside = archive.read(manifest.SAVE)
    master = albums.room.seating[0]
    assert not any(secret.encode() in inside for secret in (master.person, master.pin))
    result = json.loads(run("import", out, "--json", *options).stdout)
    assert (result["kind"], result["name"], result["pictures"]) == ("match", "Shown 1 times", 1)
    (copy,) = set(albums.saves.glob("*.save")) - {save}
    assert read_save(copy).rows == read_save(save).rows


async def test_a_picture_that_the_data_folder_lacks_is_left_out_with_a_warning(albums, tmp_path):
    albums.pair("album")
    albums.paste("lost")
    result = export_save(albums.room.stage.play.save, tmp_path / "out", albums.folder, (ALBUM,))
    assert result.attachments == 0
    assert "lacks them: 1 of its pictures" in result.warnings[0]


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({manifest.MANIFEST: '{"format": 2}'}, "newer version"),
        ({manifest.MANIFEST: "{"}, "It is damaged"),
        ({manifest.SAVE: "nonsense"}, "The save in it is damaged"),
        ({"attachments/0": None}, "It is damaged"),
        ({"../escaped": "x"}, "'../escaped', which is no part"),
        ({"attachments/0": bytes(2 << 20)}, "larger than 1 MB"),
    ],
    ids=["newer", "manifest", "save", "lacking", "stray", "large"],
)
async def test_a_faulty_export_is_refused_with_its_cause(albums, monkeypatch, changes, reason):
    rewrite(file := exported(albums), changes)
    monkeypatch.setattr(manifest, "MOST_MEMBER_BYTES", 1 << 20)
    (staging := albums.folder / "staging").mkdir()
    with pytest.raises(BadFile, match=reason):
        unpack(file, staging, (ALBUM,))
    assert not (albums.folder / "escaped").exists()


async def test_an_export_that_was_cut_short_or_lacks_its_plug_in_says_so(albums):
    file = exported(albums)
    (staging := albums.folder / "staging").mkdir()
    with pytest.raises(BadFile, match="needs the plug-in"):
        unpack(file, staging, ())
    file.write_bytes(file.read_bytes()[:-200])
    assert manifest.is_export(file)
    with pytest.raises(BadFile, match="cut short"):
        unpack(file, staging, (ALBUM,))
