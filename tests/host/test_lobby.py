import queue

import pytest

from ecs.match.screens.feed import STALE
from ecs.match.screens.nodes import Dock, QrCode


async def test_a_tablet_asks_for_a_name_before_anything_else(house):
    house.begin("tally", "", "")
    visitor = house.visit()
    assert visitor.find("Join")
    assert visitor.nodes("game") == []


@pytest.mark.parametrize("name", ["", "   ", "x" * 17, "\x07\u200b"])
def test_a_bad_name_is_refused(house, name):
    visitor = house.visit()
    assert visitor.attempt("Join", name)
    assert visitor.find("Join")
    assert house.people.names == {}


def test_what_is_typed_loses_the_marks_that_would_reverse_the_words_after_it(house):
    house.join("\u202eAda\x07 \u2067B")
    assert list(house.people.names.values()) == ["Ada B"]


def test_the_table_shows_the_qr_code_to_both_long_sides(house):
    nodes = dict(house.table.nodes("host"))
    docks = [nodes["/" + path.split("/")[1]] for path in nodes if isinstance(nodes[path], QrCode)]
    assert all(isinstance(dock, Dock) for dock in docks)
    assert {dock.place for dock in docks} == {"south-west", "north-east"}
    assert house.people.code in house.table.text()


def test_the_table_opens_a_tablet_on_this_computer(house, monkeypatch):
    opened = queue.Queue()
    monkeypatch.setattr("webbrowser.open", lambda address: opened.put(address) or True)
    house.table.press("Open a tablet on this computer")
    assert opened.get(timeout=30) == f"http://table.test:1/?code={house.people.code}"


def test_the_first_to_join_chooses_and_the_rest_wait(house):
    ada, ben = house.join("Ada"), house.join("Ben")
    assert ada.find("Tally")
    assert not ben.find("Tally")
    assert "Ada is choosing a game." in ben.text()


def test_an_organiser_who_hands_on_the_post_cannot_use_an_old_screen(house):
    ada, ben = house.join("Ada"), house.join("Ben")
    kept_back = ada.aim("Tally")
    ada.press("Make Ben the organiser")
    assert ada.tap(kept_back) == STALE
    assert ben.find("Tally")


def test_the_table_can_replace_an_organiser_who_has_lost_their_phone(house):
    house.join("Ada").leave()
    again = house.join("Ada")
    assert not again.find("Tally")
    house.table.press("Who is here", "Make Ada the organiser")
    assert again.find("Tally")


def test_after_a_restart_the_first_to_come_stands_in_until_the_organiser_does(house):
    ada, ben = house.join("Ada"), house.join("Ben")
    house.restart()
    ben = house.visit(ben.token)
    assert ben.find("Tally")
    ada = house.visit(ada.token)
    assert ada.find("Tally")
    assert not ben.find("Tally")


def test_a_game_cannot_start_short_of_players_and_says_why(house):
    ada = house.join("Ada")
    ada.press("Tally")
    assert "Needs 1 more player" in ada.attempt("Start")
    assert list(house.saves.iterdir()) == []


def test_bots_are_added_at_the_last_level_changed_and_removed(house):
    house.table.press("Tally", "Add a bot", "Add a bot", "Add a bot")
    assert [each.bot for each in house.room.seating] == ["steady"] * 3
    assert house.table.attempt("Add a bot") == "Tally has only 3 seats."
    house.table.press("Steady", "Remove Sky bot")
    assert [each.bot for each in house.room.seating] == ["random", "steady"]


def test_someone_who_finds_the_seats_full_gets_the_next_free_one(house):
    house.table.press("Tally", "Add a bot", "Add a bot", "Add a bot")
    house.join("Ada")
    house.table.press("Remove Amber bot")
    assert [each.name for each in house.room.seating] == ["", "", "Ada"]


def test_someone_who_stands_up_stays_out_until_they_sit_down(house):
    house.join("Ada").press("Tally")
    ben = house.join("Ben")
    assert not ben.find("Remove Ada")
    ben.press("Remove Ben")
    ben = house.visit(ben.token)
    assert [each.name for each in house.room.seating] == ["Ada"]
    ben.press("Sit down")
    assert [each.name for each in house.room.seating] == ["Ada", "Ben"]


async def test_a_double_tap_on_start_begins_one_match(house):
    ada, ben = house.join("Ada"), house.join("Ben")
    ada.press("Tally")
    first, second = ada.aim("Start"), ada.aim("Start")
    assert (ada.tap(first), ada.tap(second)) == ("", STALE)
    assert len(list(house.saves.glob("*.save"))) == 1
    assert "Ada v Ben" in ben.text("game")


async def test_going_to_the_lobby_clears_the_game_and_offers_it_again(house):
    ada, ben = house.pair("tally")
    ada.press("Add")
    ben.press("Menu")
    assert not ben.find("Save and go to the lobby")
    ada.press("Menu", "Save and go to the lobby")
    assert ben.nodes("game") == house.table.nodes("game") == []
    house.table.press("Resume Tally, round 2")
    ben.press("Add")
    assert "Total 2" in ada.text("game")


async def test_a_finished_match_can_be_played_again_with_the_same_seats(house):
    ada, ben = house.pair("tally")
    assert not ada.find("Play again")
    for player in (ada, ben) * 3:
        player.press("Add")
    finished = house.match
    assert house.table.find("Lobby")
    ada.press("Play again")
    assert house.match.setup.seed != finished.setup.seed
    assert "Total 0\nAda v Ben\nSecret of seat 1" in ben.text("game")


async def test_a_damaged_save_is_marked_and_its_backup_can_be_resumed(house):
    ada, _ = house.pair("tally")
    ada.press("Add")
    house.close()
    [save] = house.saves.glob("*.save")
    save.write_bytes(save.read_bytes()[:5000])
    damaged = save.read_bytes()
    house.open()
    assert "This save is damaged." in house.table.text()
    house.table.press("Resume the backup of Tally, round 2")
    assert "Total 1" in house.visit(ada.token).text("game")
    assert save.read_bytes() == damaged
