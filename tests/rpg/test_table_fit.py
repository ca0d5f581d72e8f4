"""No word on the table is cut off, too small or in something's way, at any size."""

import pytest

from ecs.match.screens.feed import Feed
from systems.rpg.atlas import PutOnTable
from systems.rpg.dice import Throw
from systems.rpg.notices import Show
from systems.rpg.people import Player
from systems.rpg.places import Showing
from systems.rpg.primo.acting import Do
from systems.rpg.primo.records import Situation
from systems.rpg.primo.rules.deed import Ruling
from systems.rpg.primo.rules.doings import Doing
from systems.rpg.primo.rules.invoking import Invoke
from systems.rpg.primo.rules.scene import Trial
from systems.rpg.primo.story import BeginTelling, CallCheck, OpenSituation, Settle
from systems.rpg.records import Handout
from systems.rpg.screens.showing import READ_ME
from tests.render.proofs import blemishes
from tests.rpg.evenings import HERO, MidPlay
from tests.rpg.tale import TABLE

SIZES = (1280, 720), (1920, 1080), (3840, 2160)


def shared_scenes(tale):
    """The name of each, while the table shows it."""
    yield "a Game Map"
    handouts = [each for each in tale.all(Handout) if each.name != READ_ME]
    longest = max(handouts, key=lambda each: len(each.text))
    tale.do(Show(tale.find(longest.name, Handout), (TABLE,)))
    yield "a handout"
    tale.put_away()
    tale.do(Throw("1d20", by_hand=True), 1)
    yield "a real die"
    tale.match.land(1, 20, 17)
    tale.fight()
    yield "a battle"
    tale.do(PutOnTable(Showing(tale.place, "battle", true_scale=True)))
    yield "true scale"
    tale.undo()


def primos_scenes(tale):
    tale.do(OpenSituation(tale.find("The lamps come on", Situation)))
    yield "a situation"
    yield from shared_scenes(tale)
    bodies = tale.view().all(Player)
    hero = tale.find(HERO)
    tale.do(Do(Doing(hero, Invoke("Long division"), tuple(bodies)), Ruling(waives=True)))
    yield "an attack"
    tale.do(CallCheck(Trial("Cut the canoe loose in the dark", ("Aud", "Mae"), who=tuple(bodies))))
    yield "a check"
    tale.do(Settle("cost", "The rope is lost."))
    tale.do(BeginTelling("montage", "The road north is flooded, and night is near.", (hero,)))
    yield "a montage"


SCENES = {"rpg": shared_scenes, "primo": primos_scenes}


@pytest.mark.parametrize("game", SCENES)
def test_every_word_on_the_table_can_be_read(game):
    tale, found = MidPlay(game), {}
    for scene in SCENES[game](tale):
        messages = [Feed("game").show(tale.view(TABLE).page())]
        found |= {(scene, size): blemishes(messages, size) for size in SIZES}
    assert {where: faults for where, faults in found.items() if faults} == {}
