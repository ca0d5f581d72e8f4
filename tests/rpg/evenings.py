"""Each starter adventure in mid-play, with long names and something of everything to show."""

import switchscreen as ss
from systems.rpg.atlas import PutOnTable
from systems.rpg.battles import StartBattle
from systems.rpg.chat import Room, Say
from systems.rpg.dice import Throw
from systems.rpg.joining import Decide, Pick
from systems.rpg.notices import Dismiss, Jot, Unread
from systems.rpg.outlooks import Roster
from systems.rpg.places import Pawn, Place, Showing
from systems.rpg.primo.turns import BeginTurns
from systems.rpg.things import Put
from tests.rpg.tale import Tale

HERO = "Wilhelmina Featherstonehaugh"
_SETTINGS = {
    "rpg": ("Jaak", "Heronsford", "The Drowned Abbot"),
    "primo": ("Cifra", "Puerto Candela", "Captain of the Cusps"),
}


class MidPlay(Tale):
    """Seat 1 plays `HERO`, and seat 2 has no character. A foe stands by the party."""

    def __init__(self, game):
        self.game, self.match = game, ss.new_match(game, 5, seed=1)
        self.after_each_input = lambda: None
        hero, place, self.foe = _SETTINGS[game]
        others = [each.name for each in self.view().resource(Roster).faces if each.name != hero]
        for seat, name in zip((1, 3, 4), (hero, *others), strict=False):
            self.do(Pick(name), seat)
            self.do(Decide(self.find(name)))
        self.revise(hero, name=HERO)
        self.place = self.find(place, Place)
        self.do(Say("Does anyone else hear that?", room=self.last(Room, 1)), 1)
        self.do(Jot("Buy rope."), 1)
        self.do(Throw("4d6dl1 + 2 for luck"), 1)

    def put_away(self):
        self.do(Dismiss(self.last(Unread)))

    def explore(self):
        self.do(PutOnTable(Showing(self.place, "battle")))
        row, column = self.cell(HERO)
        self.do(Put(self.place, Pawn((row - 1, column + 2)), self.find(self.foe)))
        return self

    def fight(self):
        self.explore()
        self.do(StartBattle() if self.game == "rpg" else BeginTurns())
        while self.current != HERO:
            self.next_turn()
        return self
