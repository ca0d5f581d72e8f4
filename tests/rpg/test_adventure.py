"""The Silent Bell plays as the notes of its three places tell it."""

import switchscreen as ss
from systems.rpg.atlas import PutOnTable
from systems.rpg.battles import EndBattle, StartBattle
from systems.rpg.geometry import extent
from systems.rpg.joining import Decide, Pick
from systems.rpg.places import Door, Pawn, Place, Prop, Showing, Veil, Zone
from systems.rpg.proposals import Overrule, Proposal
from systems.rpg.records import Creature
from systems.rpg.screens.look import Attention
from systems.rpg.store import Reading, on
from systems.rpg.things import Remove, title_of
from tests.rpg.tale import Tale

HEROES = "Jaak", "Brannoc Hale", "Ysolde Fenn", "Sister Oriel"


class Evening(Tale):
    """The Master lets each check pass."""

    def __init__(self, place):
        self.match = ss.new_match("rpg", 5, seed=1)
        self.after_each_input = lambda: None
        for seat, name in enumerate(HEROES, 1):
            self.do(Pick(name), seat)
            self.do(Decide(self.find(name)))
        self.place = self.find(place, Place)
        self.do(PutOnTable(Showing(self.place, "battle")))

    def here(self, kind):
        return on(self.view().derive(Reading), self.place, kind)

    def at(self, cell, kind=Prop):
        return next(entity for entity, each in self.here(kind).items() if cell in extent(each))

    def jaak(self, verb, target=None, **more):
        return self.succeed("Jaak", verb, target, **more)

    def succeed(self, actor, verb, target, **more):
        self.attempt(actor, verb, target, **more)
        if not self.proposal.passed:
            self.do(Overrule(self.last(Proposal)))
        text = self.proposal.branch.text
        self.apply()
        return text

    def hidden(self):
        things = self.here(Pawn) | self.here(Prop)
        return {title_of(self.view().derive(Reading), e) for e, t in things.items() if t.hidden}

    def show(self, *names):
        for entity in self.here(Pawn):
            if self.view().all(Creature)[entity].name in names:
                self.alter(entity, Pawn, hidden=False)

    def offered(self):
        """The details under the buttons of the Event Machine's Object set."""
        page = self.view().page(Attention(tab="Event Machine"))
        return {getattr(placed.node, "detail", "") for placed in page.nodes.values()}


def test_heronsford():
    tale = Evening("Heronsford")
    tower = tale.at((5, 15), Door)
    assert "is locked" in tale.jaak("Open", tower)
    tale.jaak("Lock Picking", tower)
    tale.jaak("Open", tower)
    tale.jaak("Search", tale.at((2, 15)))
    tale.jaak("Take", tale.at((3, 16)))
    assert "alder leaf" in tale.sheet().items[-1].details[-1].text
    for actor, verb in (("Jaak", "Search"), ("Ysolde Fenn", "Tracking")):
        assert "upstream" in tale.succeed(actor, verb, tale.at((4, 19), Zone))
    tale.walk("Jaak", (10, 19))
    tale.show("Drowned Monk 1", "Drowned Monk 2", "Drowned Monk 3")
    tale.do(StartBattle())
    assert tale.order == ["Jaak", "Ysolde Fenn", *HEROES[1::2], *["Drowned Monk"] * 3]
    tale.do(EndBattle())
    assert "Old Perrin has it" in tale.offered()
    tale.jaak("Take", tale.find("Old Perrin"), carried="Ariyria")
    for _ in range(2):
        tale.jaak("Alchemy", reagents=("Ampoule", "Cobalt", "Ariyria"))
    assert tale.get("Jaak").inventory["Healing Potion"] == 4


def test_alder_house():
    tale = Evening("Alder House")
    tale.jaak("Take", tale.find("Dame Ketter"), carried="Skeleton Key")
    tale.jaak("Search", tale.at((12, 9)))
    assert tale.hidden() == {"Tib Harrow", "Empty Armour 1", "Empty Armour 2"}
    library = tale.at((9, 15), Door)
    for verb, target in (("Operate", library), ("Open", library), ("Open", tale.at((9, 19)))):
        tale.jaak(verb, target)
    tale.jaak("Read", tale.find("Jaak"), carried="Marrick's Journal")
    tale.carry("Jaak", (7, 21))
    tale.jaak("Move", tale.at((6, 21)))
    tale.jaak("Open", tale.at((6, 21), Door))
    tale.show("Tib Harrow")
    tale.walk("Jaak", (4, 21))
    assert "Tib Harrow" in tale.names_seen()


def test_the_sunken_abbey():
    tale = Evening("The Sunken Abbey")
    asleep = tale.hidden()
    tale.jaak("Operate", tale.at((11, 24)))
    assert tale.hidden() == asleep
    for verb in ("Lock Picking", "Open"):
        tale.jaak(verb, tale.at((14, 25)))
    tale.jaak("Read", tale.at((4, 6)))
    assert tale.here(Door)[tale.at((3, 6), Door)].border.kind == "door"
    tale.do(Remove(tale.at((4, 15), Veil)))
    tale.jaak("Take", tale.find("Reeve Marrick"), carried="Silver Clapper")
    assert "Tolled" in tale.jaak("Operate", tale.at((4, 23)))
    assert "The Drowned Abbot 1 has it" not in tale.offered()
    tale.revise("The Drowned Abbot 1", spent={"Hp": 60})
    assert "The Drowned Abbot 1 has it" in tale.offered()
    tale.jaak("Take", tale.find("The Drowned Abbot 1"), carried="Ruby")
    assert {"Dawnblade", "Silver Clapper", "Ruby"} <= tale.get("Jaak").inventory.keys()
