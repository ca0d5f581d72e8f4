import pytest

import switchscreen
from switchscreen.cli.hosting import opening_seats
from switchscreen.cli.mistakes import Mistake
from tests.host.albums import ALBUM


def names(house):
    return [each.name if each.person else "" for each in house.room.seating]


def campaign(albums):
    """Ada is the organiser and a player. Ben is the Master."""
    ada, ben = albums.join("Ada"), albums.join("Ben")
    ada.press("Album")
    ben.press("Be the Master")
    ada.press("Start")
    return ada, ben


def set_pin(master, pin):
    master.press("Menu", "The Master's PIN")
    return master.attempt("Set the PIN", pin)


async def test_the_lobby_needs_a_master_who_may_start_alone(albums):
    ada = albums.join("Ada")
    ada.press("Album")
    assert "Master\nEmpty" in albums.table.text()
    assert ada.attempt("Start") == "Needs a Master."
    ada.press("Be the Master", "Remove Ada")
    assert names(albums) == ["", "Ada"]
    ada.press("Be the Master", "Start", "Show")
    assert names(albums) == ["Ada", "", "", ""]
    assert "Vacant [1, 2, 3]" in ada.text("game")
    assert albums.match.automated == ()
    albums.join("Ben")
    assert "Vacant [2, 3]" in ada.text("game")


async def test_from_the_command_line_the_first_to_join_is_the_master(albums):
    game = albums.room.catalog["album"]
    albums.room.begin(game, opening_seats(game, 0, None), {})
    assert albums.join("Ada").find("Show")
    assert [bool(each.bot) for each in opening_seats(game, 1, 2)] == [False, False, False, True]
    with pytest.raises(Mistake, match="a person takes the Master's"):
        opening_seats(game, 4, 0)


def test_a_match_with_no_host_has_no_vacant_seat():
    assert switchscreen.new_match("album", seats=2, plugins=[ALBUM]).view(0).vacant == ()


async def test_a_seat_that_was_held_is_given_only_with_approval(albums):
    ada, ben = campaign(albums)
    albums.join("Cy").press("Menu", "Seats", "Free Cy's seat")
    assert "Vacant [2, 3]" in ben.text("game")
    albums.join("Di")
    eve = albums.join("Eve")
    eve.press("Ask for it", nth=2)
    assert (names(albums), eve.text("game")) == (["Ben", "Ada", "", "Di"], "")
    ada.press("Approve")
    assert names(albums)[2] == "Eve"


async def test_only_a_master_who_is_connected_can_give_that_seat_away(albums):
    ada, ben = campaign(albums)
    ada.press("Menu", "Seats")
    assert len(ada.find("Let a bot play")) == 3
    assert not ada.find("Free Ben's seat")
    tablet = albums.join("Ben")
    tablet.press("Ask for it")
    assert (ada.find("Approve"), albums.table.find("Approve")) == ([], [])
    ben.leave()
    late = ada.aim("Approve")
    ben = albums.visit(ben.token)
    assert "The Master is back" in ada.tap(late)
    ben.press("Approve")
    assert tablet.find("Show")
    assert not ben.find("Show")


async def test_with_a_pin_nothing_else_gives_the_masters_seat_even_after_a_restart(albums):
    ada, ben = campaign(albums)
    assert set_pin(ben, "12") == "A PIN is 4 to 12 digits."
    assert ben.attempt("Set the PIN", "86420135") == ""
    albums.restart()
    assert not any(b"86420135" in file.read_bytes() for file in albums.saves.iterdir())
    ada = albums.visit(ada.token)
    ada.press("Resume Shown 0 times")
    tablet = albums.visit()
    tablet.press("I am Ben")
    assert not ada.find("Approve")
    assert len(tablet.find("Ask for it")) == 1
    assert tablet.attempt("Take the Master's seat", "0000") == "That is not the Master's PIN."
    assert tablet.attempt("Take the Master's seat", "86420135") == ""
    assert tablet.find("Show")
    tablet.press("Menu", "The Master's PIN", "Remove the PIN")
    assert albums.room.seating[0].pin == ""


async def test_guesses_at_the_pin_run_out_whoever_makes_them(albums):
    ada, ben = campaign(albums)
    assert set_pin(ben, "2468") == ""
    for guess in range(5):
        assert "not the" in albums.join("Ben").attempt("Take the Master's seat", f"{guess:04}")
    ada.press("Menu", "Save and go to the lobby", "Resume Shown 0 times")
    assert "Too many" in albums.join("Ben").attempt("Take the Master's seat", "2468")
