import json

import pytest

from ecs import ui


def options(house):
    return json.loads(house.match.setup.options)


def shown(screen):
    """What each setting's button says it is."""
    buttons = (node for _, node in screen.nodes("host") if isinstance(node, ui.Button))
    return {button.label: button.detail for button in buttons if button.detail}


def stored(house):
    return house.folder / "games" / "party" / "settings.json"


def gather(house):
    house.table.press("Party")
    return house.join("Ada"), house.join("Ben")


async def test_the_table_and_the_organiser_change_settings_and_the_others_read_them(house):
    ada, ben = gather(house)
    house.table.press("Length", "Three trophies")
    ada.press("Your packs", "Not used", "Time limit", "45 minutes")
    assert shown(ada) == shown(house.table)
    assert shown(ada)["Length"] == "Three trophies"
    assert "Length\nThree trophies\nTime limit\n45 minutes" in ben.text()
    assert not ben.find("Length")
    ada.press("Start")
    assert options(house).items() >= {"length": "short", "minutes": 45, "packs": False}.items()


async def test_each_choice_of_a_tuple_is_turned_on_and_off(house):
    ada, _ = gather(house)
    ada.press("Left out", "Story", "Rebus", "Mime", "Cube")
    assert shown(ada)["Left out"] == "4 of 18"
    ada.press("Mime", "Cube", "Done")
    assert shown(ada)["Left out"] == "Rebus, Story"
    ada.press("Start")
    assert options(house)["left_out"] == ["rebus", "story"]


async def test_a_refused_combination_says_why_and_is_neither_started_nor_kept(house):
    ada, _ = gather(house)
    ada.press("Time limit", "90 minutes", "Length", "Three trophies")
    assert ada.text().count("A short game lasts an hour at most.") == 2
    assert house.table.attempt("Start") == "A short game lasts an hour at most."
    assert json.loads(stored(house).read_text()) == {"minutes": 90}
    house.table.press("Time limit", "45 minutes", "Start")
    assert options(house)["length"] == "short"


async def test_an_organiser_who_hands_on_the_post_loses_the_dialog(house):
    ada, _ = gather(house)
    ada.press("Length")
    tap = ada.aim("Three trophies")
    house.table.press("Who is here", "Make Ben the organiser")
    assert ada.tap(tap)
    assert shown(house.table)["Length"] == "Six trophies"


async def test_choices_outlive_the_host_and_play_again_keeps_them(house):
    house.table.press("Party", "Timers", "Longer", "Left out", "Quiz", "Done")
    house.restart()
    ada, ben = gather(house)
    ada.press("Start")
    first = house.match
    for player in (ada, ben) * 3:
        player.press("Add")
    ada.press("Play again")
    assert house.match is not first
    assert options(house).items() >= {"timers": 150, "left_out": ["quiz"]}.items()


async def test_a_choice_that_is_no_longer_offered_is_dropped(house):
    stored(house).parent.mkdir(parents=True)
    earlier = {"timers": 150, "minutes": [7], "left_out": ["chess", "quiz", {}], "gone": 1}
    stored(house).write_text(json.dumps(earlier))
    house.table.press("Party")
    expected = {"Timers": "Longer", "Time limit": "No limit", "Left out": "Quiz"}
    assert shown(house.table).items() >= expected.items()


@pytest.mark.parametrize("damage", ["{", "[]"])
async def test_damaged_settings_are_set_aside(house, caplog, damage):
    stored(house).parent.mkdir(parents=True)
    stored(house).write_text(damage)
    house.table.press("Party", "Timers", "Longer")
    assert stored(house).with_suffix(".damaged").read_text() == damage
    assert "settings.json cannot be used" in caplog.text


async def test_settings_that_cannot_be_kept_still_apply(house, caplog):
    (house.folder / "games").write_text("Not a folder.")
    ada, _ = gather(house)
    ada.press("Timers", "Longer", "Start")
    assert options(house)["timers"] == 150
    assert "could not be kept" in caplog.text


async def test_18_people_get_a_seat_each_and_the_next_looks_on(house):
    house.table.press("Party")
    people = [house.join(f"Guest {number}") for number in range(19)]
    house.table.press("Start")
    assert house.match.seats == 18
    assert "Secret of seat 17" in people[17].text("game")
    assert len(people[18].find("Ask for it")) == 18
