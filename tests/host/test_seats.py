from ecs.match.screens.feed import STALE
from ecs.match.screens.messages import Tap, Update, from_host
from ecs.match.screens.nodes import QrCode, Row


def has_qr_code(screen):
    return any(isinstance(node, QrCode) for _, node in screen.nodes("host"))


def game_updates(screen):
    decoded = [(data, from_host.decode(data)) for data in screen.raw]
    return [data for data, each in decoded if isinstance(each, Update) and each.layer == "game"]


async def test_a_joining_client_gets_exactly_its_view(house):
    ada, ben = house.pair("tales")
    assert game_updates(ben)[0] == house.match.view(1).to_json()
    assert game_updates(house.visit(ada.token)) == [house.match.view(0).to_json()]


async def test_the_table_shows_the_qr_code_while_a_seat_is_empty(house):
    house.begin("tally", "", "")
    ada = house.join("Ada")
    assert has_qr_code(house.table)
    house.join("Ben")
    assert not has_qr_code(house.table)
    assert isinstance(ada.layers["host"].nodes[""].node, Row)


async def test_someone_without_a_seat_is_sent_nothing_of_the_game(house):
    ada, _ = house.pair("tally")
    eve = house.join("Eve")
    ada.press("Add")
    assert game_updates(eve) == []
    assert eve.tap(Tap(9, "game", ada.layers["game"].revision, "/#3")) == STALE


async def test_a_viewer_whose_view_did_not_change_is_sent_nothing(house):
    ada, ben = house.pair("tales")
    before = len(ben.raw), len(house.table.raw)
    ada.press("mite", "Menu")
    assert (len(ben.raw), len(house.table.raw)) == before


async def test_a_tap_out_of_turn_is_refused_and_changes_nothing(house):
    _, ben = house.pair("tally")
    before = house.match.digest()
    assert ben.attempt("Add") == "It is not your turn."
    assert house.match.digest() == before


async def test_two_tabs_on_one_seat_both_work(house):
    ada, ben = house.pair("tally")
    other_tab = house.visit(ada.token)
    for player in (ada, ben, other_tab):
        player.press("Add")
    assert "Total 3" in ada.text("game")
    ada.leave()
    assert list(house.room.present.values()) == ["Ada", "Ben"]


async def test_a_new_name_reaches_every_screen(house):
    ada, ben = house.pair("tally")
    ben.press("Menu", "Change name")
    assert ben.attempt("Change it", "  <b>Bo</b> ") == ""
    assert "Ada v <b>Bo</b>" in ada.text("game")


async def test_a_taken_seat_waits_for_approval_even_under_its_holders_name(house):
    house.begin("tally", "", "", "")
    ada, ben, cy = house.join("Ada"), house.join("Ben"), house.join("Cy")
    impostor = house.join("Ben")
    impostor.press("Ask for it", nth=1)
    assert impostor.nodes("game") == []
    approvers = [each for each in (ada, ben, cy, impostor, house.table) if each.find("Approve")]
    assert approvers == [ada, ben, house.table]
    ben.press("Refuse Ben")
    assert not ada.find("Approve")
    assert impostor.nodes("game") == []


async def test_an_approved_seat_leaves_its_old_device(house):
    ada, ben = house.pair("tally")
    ada.press("Add")
    kept_back = ben.aim("Add")
    eve = house.join("Eve")
    eve.press("Ask for it", nth=1)
    ben.press("Approve")
    assert "Secret of seat 1" in eve.text("game")
    assert ben.nodes("game") == []
    assert ben.tap(kept_back) == STALE


async def test_approving_grants_only_the_requests_that_were_on_the_screen(house):
    ada, _ = house.pair("tally")
    eve, fay = house.join("Eve"), house.join("Fay")
    eve.press("Ask for it", nth=1)
    approval = ada.aim("Approve")
    fay.press("Ask for it", nth=0)
    assert ada.tap(approval) == ""
    assert house.match.names == ("Ada", "Eve")


async def test_on_new_devices_everyone_taps_their_name_and_is_approved_at_once(house):
    house.begin("tally", "", "", "")
    house.join("Ada").press("Add")
    house.join("Ben")
    house.restart()
    house.table.press("Resume Tally, round 2")
    ben, ada = house.visit(), house.visit()
    ben.press("I am Ben")
    ada.press("I am Ada")
    assert ada.nodes("game") == ben.nodes("game") == []
    ben.press("Approve all")
    assert "Secret of seat 0" in ada.text("game")
    assert "Secret of seat 1" in ben.text("game")


async def test_a_restart_keeps_the_code_and_the_seats(house):
    ada, ben = house.pair("tally")
    code = house.people.code
    house.restart()
    house.table.press("Resume Tally, round 1")
    assert house.people.code == code
    assert "Secret of seat 1" in house.visit(ben.token).text("game")
    assert "Secret of seat 0" in house.visit(ada.token).text("game")


async def test_no_file_holds_a_token(house):
    ada, _ = house.pair("tally")
    house.restart()
    stored = b"".join(file.read_bytes() for file in house.folder.rglob("*") if file.is_file())
    assert b"Ada" in stored
    assert ada.token.encode() not in stored


async def test_a_page_that_reconnects_after_the_match_has_its_game_cleared(house):
    ada, _ = house.pair("tally")
    ada.leave()
    house.table.press("Menu", "Save and go to the lobby")
    house.host.connect(ada.token, ada.take)
    assert ada.nodes("game") == []
