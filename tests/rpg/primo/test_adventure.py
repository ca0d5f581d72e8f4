"""An Hour of Light is whole, and plays as the notes of its three places tell it."""

from functools import partial

import pytest

import switchscreen as ss
from ecs.ui import Area
from systems.rpg.atlas import PutOnTable
from systems.rpg.campaign import Campaign
from systems.rpg.fields import record_fault
from systems.rpg.joining import Decide, Pick
from systems.rpg.places import Door, Place, Showing
from systems.rpg.primo.house import HouseRules
from systems.rpg.primo.library import environment_as_scenery, load_volume
from systems.rpg.primo.rules.book import Book
from systems.rpg.primo.rules.builds import newcomer_faults, unknown_in
from systems.rpg.records import Creature, Item
from tests.rpg.test_adventure import Evening

VOLUMES = [load_volume(name) for name in ("catalogue", "basics", "adventure")]
PLANS = VOLUMES[-1].plans
RECORDS = [*(record for each in VOLUMES for record in each.records), *environment_as_scenery()]
BOOK = Book(RECORDS)
CREATURES = [each for each in RECORDS if isinstance(each, Creature)]
HEROES = [each for each in CREATURES if each.role == "hero"]


class Dusk(Evening):
    def __init__(self, place):
        self.match = ss.new_match("primo", 2, seed=1)
        self.after_each_input = lambda: None
        self.do(Pick("Cifra"), 1)
        self.do(Decide(self.find("Cifra")))
        self.place = self.find(place, Place)
        self.do(PutOnTable(Showing(self.place, "battle")))
        self.cifra = partial(self.succeed, "Cifra")


def test_the_editors_would_accept_every_record():
    rules = ss.new_match("primo", 2, seed=1).view(0).resource(Campaign).rules
    assert {each.name: fault for each in RECORDS if (fault := record_fault(each, rules))} == {}


def test_every_name_is_that_of_a_record():
    props = [prop for plan in PLANS for prop in plan.props]
    items = {name for prop in props for name in (prop.item, *prop.holds)}
    items |= {name for each in CREATURES for name in each.inventory}
    assert items <= {each.name for each in RECORDS if isinstance(each, Item)}
    assert {pawn.creature for plan in PLANS for pawn in plan.pawns} <= {c.name for c in CREATURES}
    assert [name for each in CREATURES if each.build for name in unknown_in(each.build, BOOK)] == []


def test_the_ready_heroes_are_legal_and_of_four_origins_and_predispositions():
    builds = [hero.build for hero in HEROES]
    assert len({b.origin for b in builds}) == len({b.predisposition for b in builds}) == 4
    assert [fault for b in builds for fault in newcomer_faults(b, BOOK, HouseRules())] == []


@pytest.mark.parametrize("plan", PLANS, ids=lambda plan: plan.name)
def test_every_cell_is_in_one_zone(plan):
    cells = sorted(cell for zone in plan.zones for cell in zone.area)
    assert cells == list(Area(0, 0, plan.rows, plan.columns))


def test_puerto_candela_gives_up_its_clues():
    tale = Dusk("Puerto Candela")
    for searched, found in (((1, 5), (1, 4)), ((11, 19), (10, 19))):
        tale.cifra("Search", tale.at(searched))
        tale.cifra("Take", tale.at(found))
    assert {"Clinic ledger", "Delivery note"} <= tale.get("Cifra").inventory.keys()
    assert tale.hidden() == {f"Cusp raider {number}" for number in (1, 2, 3, 4)}


def test_the_captains_lockers_hold_the_key_card():
    tale = Dusk("Kilometre 88")
    assert "is locked" in tale.cifra("Open", tale.at((0, 20)))
    tale.cifra("Operate", tale.at((0, 20)))
    assert "Key card" in tale.get("Cifra").inventory


def test_salto_negro_can_be_entered_and_roa_talked_down():
    tale = Dusk("Salto Negro")
    gate = next(e for e, door in tale.here(Door).items() if door.border.kind == "gate")
    tale.cifra("Force", gate)
    assert tale.here(Door)[gate].is_open
    assert "Stunned" in tale.cifra("Operate", tale.at((11, 8)))
    assert "lays down the pole" in tale.cifra("Talk", tale.find("Sabela Roa 1"))


def test_no_antagonist_has_more_life_than_the_book_allows():
    foes = [each for each in CREATURES if each.role == "enemy"]
    lives = {each.name: (each.statistics.get("Life", 0), each.build.life_each) for each in foes}
    assert set(lives.values()) == {(1, 0), (0, 2), (0, 3)}
    assert lives["Captain of the Cusps"] == (0, 2)
