"""Two evenings that differ only in a secret send the players and the table the same bytes.

Every tab of a player's tablet is open at once, so that each is compared.
"""

import pytest

from ecs.match.sessions import Sessions
from switchscreen.testing import Screen
from switchscreen.ui import Area
from systems.rpg.actions import Act
from systems.rpg.atlas import Bring
from systems.rpg.battles import EndBattle, StartBattle
from systems.rpg.chat import Room, Say, SetRoom
from systems.rpg.dice import Throw
from systems.rpg.notices import Jot, Show
from systems.rpg.painting import Enclose, Fence, Paint
from systems.rpg.places import Door, Light, Pawn, Prop, Veil, Zone
from systems.rpg.plans import Imports, Lamp, Plan
from systems.rpg.proposals import Discard, Proposal
from systems.rpg.records import Creature, Detail, Handout, Item, Skill
from systems.rpg.screens.look import Attention
from systems.rpg.sheets import Equip
from systems.rpg.things import Put
from tests.rpg.tale import HALL, IN_THE_VAULT, TABLE, Tale

TABS = "Info", "Ability", "Equip", "Object", "Chat", "Map", "Dice", "Notes"
BLAST = Skill("Blast", damage="1d6", range=9, shape="burst", size=1)
SNIPER = Creature("Sniper", role="enemy", statistics={"Hp": 900}, skills=("Blast",))


def hidden_enemies(tale):
    """Copies of the orc that the party fights, in the blast's way and behind the door."""
    for cell, hidden in (((3, 4), True), ((4, 3), True), (IN_THE_VAULT, False)):
        tale.do(Put(tale.place, Pawn(cell, hidden), tale.find("Orc")))
    tale.alter(tale.last(Pawn), Pawn, cell=(0, 11))


def an_ambush_that_the_master_thinks_better_of(tale):
    tale.do(Put(tale.place, Pawn((4, 0), hidden=True), tale.create(SNIPER)))
    tale.do(Act(tale.last(Pawn), "Blast", (3, 1)))
    tale.do(Discard(tale.last(Proposal)))


def an_enemys_numbers(tale):
    tale.set_statistics("Orc", Hp=900, Pwr=50)


def the_unseen_part_of_the_map(tale):
    tale.do(Paint(tale.place, "L", ((0, 6), (2, 6), (5, 11))))
    tale.do(Enclose(tale.place, "=", Area(1, 8, 2, 2)))
    tale.do(Fence(tale.place, (8.0, 1.0, 9.0, 1.0), "door"))
    tale.put(Prop("Chest", (2, 6), {"Cobalt": 1}))
    tale.put(Light(Lamp(7.5, 2.5, 9)))
    tale.put(Veil(Area(3, 8, 2, 2)))


def what_is_hidden_in_plain_view(tale):
    door = tale.all(Door)[0]
    tale.alter(min(tale.view().all(Door)), Door, border=door.border.but(lock=18))
    tale.do(Fence(tale.place, (6.0, 4.0, 6.0, 5.0), "secret door"))
    tale.put(Prop("Bookshelf", (3, 2), hidden=True))
    tale.put(Zone(Area(0, 0, 6, 6), "Cursed ground"))
    tale.revise("Torch", Item, details=(Detail(1, "It is a mimic."),), properties={"Weight": 3})


def the_masters_preparations(tale):
    tale.do(Bring(Imports((Plan("The next dungeon", 9, 9),))))
    tale.create(Item("A surprise"))
    tale.undo()
    tale.attempt("Rogue", "Break", min(tale.view().all(Door)))
    tale.do(Discard(tale.last(Proposal)))


def another_players_sheet(tale):
    tale.set_statistics("Mage", Cra=9, Mp=99)
    tale.revise("Mage", inventory={"Shortbow": 1}, skills=("Cat's Eye",), experience=50)
    if "Shortbow" not in tale.get("Mage").equipped:
        tale.do(Equip("Shortbow"), 2)


def others_talk(tale):
    tale.do(Say("Trust nobody.", 2))
    tale.do(Say("Nor you.", 3), 2)
    tale.do(SetRoom("Plotters", (2, 3)))
    tale.do(Say("At midnight.", room=tale.last(Room)))
    tale.do(Jot("I am the traitor."), 2)
    if not tale.all(Handout):
        tale.create(Handout("Orders", "Betray them."))
    tale.do(Show(tale.last(Handout), (2,)))


def secret_rolls(tale):
    for seat in (0, 2):
        tale.do(Throw("3d20", is_secret=True), seat)


SECRETS = [
    hidden_enemies,
    an_ambush_that_the_master_thinks_better_of,
    an_enemys_numbers,
    the_unseen_part_of_the_map,
    what_is_hidden_in_plain_view,
    the_masters_preparations,
    another_players_sheet,
    others_talk,
    secret_rolls,
]


def story(tale):
    """What everyone sees happen. It yields wherever the secret may come between."""
    yield
    tale.do(Put(tale.place, Pawn((3, 3)), tale.find("Orc")))
    tale.walk("Rogue", (4, 1), seat=1)
    tale.do(Say("Quiet, now.", room=min(tale.view(1).all(Room))), 1)
    for seat in (0, 1, 2):
        tale.do(Throw("1d100"), seat)
    yield
    tale.do(StartBattle())
    for _ in range(2):
        tale.do(Act(tale.find("Rogue"), "Blast", (3, 3)))
        tale.apply()
        tale.next_turn()
    yield
    tale.do(EndBattle())


def sent(secret, plan):
    tale = Tale(plan, skills=("Blast",), inventory={"Torch": 1}, equipped=("Torch",))
    tale.create(BLAST)
    tale.create(Creature("Orc", role="enemy", statistics={"Hp": 500}))
    sessions = Sessions(tale.match)
    screens = {tab: Screen(sessions, 1) for tab in TABS} | {"table": Screen(sessions, TABLE)}
    for tab in TABS:
        screens[tab].session.focus = Attention(tab=tab)
    tale.after_each_input = sessions.publish
    sessions.refresh()
    for _ in story(tale):
        secret(tale)
    return {name: screen.received for name, screen in screens.items()}


@pytest.fixture(scope="module", params=[HALL, HALL.but(is_dark=True)], ids=["day", "dark"])
def plain(request):
    return request.param, sent(lambda _: None, request.param)


@pytest.mark.parametrize("secret", SECRETS, ids=lambda secret: secret.__name__)
def test_a_secret_changes_no_byte(plain, secret):
    plan, expected = plain
    assert sent(secret, plan) == expected


def test_what_is_no_secret_does(plain):
    plan, expected = plain
    changed = sent(lambda tale: tale.put(Prop("Chest", (2, 0))), plan)
    assert [name for name in expected if changed[name] != expected[name]] == ["Map", "table"]
