"""What happens between and around the games of one evening."""

from ecs import ui


def names(house):
    return [each.name or each.bot for each in house.room.seating]


def leave_match(house):
    house.table.press("Menu", "Save and go to the lobby")


async def test_a_seat_is_moved_up_by_its_holder_or_the_organiser_and_by_nobody_else(house):
    house.table.press("Tall Tales")
    ada, ben, cy = (house.join(name) for name in ("Ada", "Ben", "Cy"))
    assert not ben.find("Move Cy up")
    assert not ada.find("Move Ada up")
    cy.press("Move Cy up")
    ada.press("Move Cy up", "Start")
    assert house.match.names == ("Cy", "Ada", "Ben")


async def test_nobody_moves_up_into_the_masters_seat(house):
    house.table.press("Rpg & Tablet")
    house.join("Ada")
    house.join("Ben").press("Move Ben up")
    assert names(house) == ["", "Ben", "Ada"]
    assert not house.table.find("Move Ben up")


async def test_two_people_swap_seats_in_mid_game_with_approval(house):
    house.begin("tales", "", "")
    ada, ben = house.join("Ada"), house.join("Ben")
    ada.press("Menu", "Seats", "Free Ada's seat")
    ben.press("Menu", "Seats", "Free Ben's seat")
    ben.press("Ask for it")
    assert ben.text("game") == ""
    ada.press("Approve")
    ada.press("Ask for it", nth=1)
    house.table.press("Approve")
    assert house.match.names == ("Ben", "Ada")


async def test_the_table_says_when_the_game_waits_for_someone_who_has_left(house):
    house.begin("tales", "", "")
    ada, ben = house.join("Ada"), house.join("Ben")
    ben.leave()
    assert "away" not in house.table.text()
    ada.leave()
    house.table.press("Ada is away", "Let a bot play")
    assert house.room.seating[0].bot
    assert "Ada is away" not in house.table.text()


async def test_a_late_arrival_waits_and_is_seated_in_the_next_game(house):
    house.begin("tales", "", "")
    *_, late = (house.join(name) for name in ("Ada", "Ben", "Cy"))
    assert "wait for the next game" in late.text()
    leave_match(house)
    house.table.press("Insectoid Planet", "Start")
    assert house.match.names == ("Ada", "Ben", "Cy")


async def test_older_saves_are_in_a_dialog_where_they_are_put_away_and_brought_back(house):
    for game in ("insectoid", "tales", "tales"):
        house.begin(game, "", "")
        leave_match(house)
    oldest, files = "Resume Insectoid Planet, round 1", sorted(house.saves.iterdir())
    assert not house.table.find(oldest)
    house.table.press("All saves")
    assert house.table.find(oldest)

    def label(start):
        buttons = (node for _, node in house.table.nodes("host") if isinstance(node, ui.Button))
        return next(each.label for each in buttons if each.label.startswith(start))

    house.table.press(label("Put away Insectoid"))
    house.restart()
    house.table.press("All saves")
    assert not house.table.find(oldest)
    assert set(files) <= set(house.saves.iterdir())
    house.table.press(label("Bring back Insectoid"), oldest)
    assert house.match.game.name == "insectoid"


async def test_the_lobby_turns_to_whoever_asks(house):
    def side():
        return next(n.place for _, n in house.table.nodes("host") if isinstance(n, ui.Facing))

    house.table.press("Turn to me")
    assert side() == "north"
    house.table.press("Tall Tales", "Turn to me")
    assert side() == "south"


def test_the_table_says_who_would_have_no_seat(house):
    for name in "Ada", "Ben", "Cy", "Dee", "Eve", "Fu":
        house.join(name)
    assert "Seats 4 of the 6 here" in house.table.text()
    house.table.press("Insectoid Planet")
    assert "No seat for Eve, Fu. Insectoid Planet has only 4 seats." in house.table.text()
