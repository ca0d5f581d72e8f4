import json

import pytest

from ecs.files.file import File
from switchscreen.imports.reading import read_file
from switchscreen.imports.shelf import PackShelf
from switchscreen.saves.reading import read_save
from switchscreen.saves.replaying import verify


def file(house):
    return house.folder / "games" / "party" / "memories.json"


def store(house, text):
    file(house).parent.mkdir(parents=True, exist_ok=True)
    file(house).write_text(text)


def entry(*numbers):
    return {"Asked": {"version": 2, "data": {"numbers": list(numbers)}}}


def remembered(house):
    [asked] = house.match.memories()
    return asked.numbers


def add(house, *amounts):
    for amount in amounts:
        [seat] = house.match.waiting_on()
        [command] = [each for each in house.match.legal(seat) if each.amount == amount]
        house.room.stage.play.submit(seat, command)


def begin(house, seed=None):
    house.begin("party", "", "", seed=seed)


async def test_a_memory_is_written_as_it_changes_and_only_then(house):
    begin(house)
    add(house, 2, 1)
    assert json.loads(file(house).read_text()) == entry(2, 1)
    written = file(house).stat().st_ino
    house.table.press("Menu", "Pause")
    assert file(house).stat().st_ino == written


async def test_a_memory_comes_to_play_again_and_after_a_restart_to_the_lobby(house):
    begin(house)
    add(house, 2, 2, 2)
    house.table.press("Play again")
    add(house, 1)
    house.restart()
    house.join("Ada"), house.join("Ben")
    house.table.press("Party", "Start")
    assert remembered(house) == (2, 2, 2, 1)


async def test_a_seeded_match_neither_gets_the_memory_nor_replaces_it(house):
    store(house, json.dumps(entry(2, 2)))
    begin(house, seed=7)
    add(house, 1)
    house.restart()
    house.table.press("Resume Party, round 2")
    add(house, 1)
    assert remembered(house) == (1, 1)
    assert json.loads(file(house).read_text()) == entry(2, 2)


async def test_a_resumed_match_writes_its_memory_once_that_changes(house):
    begin(house)
    add(house, 1)
    house.restart()
    store(house, json.dumps(entry(9)))
    house.table.press("Resume Party, round 2")
    assert json.loads(file(house).read_text()) == entry(9)
    add(house, 2)
    assert json.loads(file(house).read_text()) == entry(1, 2)


async def test_an_older_memory_is_migrated_and_another_plugins_is_left_alone(house):
    other = {"Scores": {"version": 3, "data": {"best": 4}}}
    store(house, json.dumps({"Asked": {"version": 1, "data": {"heard": [5]}}} | other))
    begin(house)
    add(house, 1)
    assert json.loads(file(house).read_text()) == entry(5, 1) | other


@pytest.mark.parametrize(
    "damage",
    [
        '{"Asked": {"vers',
        '{"Asked": {"version": 2, "data": {"numbers": "many"}}}',
        '{"Asked": {"version": 1, "data": {}}}',
        '{"Asked": {"version": 3, "data": {}}}',
    ],
)
async def test_a_memory_that_cannot_be_read_is_set_aside_and_play_goes_on(house, caplog, damage):
    for _ in range(2):
        store(house, damage)
        begin(house)
    add(house, 1)
    assert json.loads(file(house).read_text()) == entry(1)
    assert [each.read_text() for each in file(house).parent.glob("*.damaged*")] == [damage] * 2
    assert "It is kept as memories.damaged." in caplog.text


async def test_play_goes_on_when_a_memory_cannot_be_written(house, caplog):
    (house.folder / "games").write_text("Not a folder.")
    begin(house)
    add(house, 1, 2)
    assert remembered(house) == (1, 2)
    assert "could not be written" in caplog.text


@pytest.mark.parametrize("seed", [None, 7])
async def test_packs_come_to_every_match_and_its_save_replays_without_them(house, seed):
    game, shelf = house.room.catalog["party"], PackShelf(house.folder)
    shelf.add(read_file(File("friends.guests", b"Ada Ben", ""), [game]))
    store(house, json.dumps(entry(2)))
    begin(house, seed)
    add(house, 1, 2)
    assert ("Guests", 1, '{"names":["Ada","Ben"]}') in house.match.setup.carried
    digest = house.match.digest()
    shelf.remove(shelf.packs(game)[0].path)
    file(house).unlink()
    house.restart()
    verify(read_save(*house.saves.glob("*.save")), house.room.catalog)
    house.table.press("Resume Party, round 3")
    assert house.match.digest() == digest
