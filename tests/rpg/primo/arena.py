"""A scene for tests of the rules: three zones in a row, each six cells wide.

column 0      6      12     18
       | Yard | Hall | Roof |

Ada stands at (2, 2), and a foe of 20 life points beside her. Every number is 0 unless a test says
otherwise. An attack rolls 20 and any other check 1, once the faces that a test gives have run out.
"""

from ecs.ui import Area
from systems.rpg.outlooks import Battle, Combatant
from systems.rpg.places import Zone
from systems.rpg.primo.characters import BARE_HANDS, Build, Gift, Mtm
from systems.rpg.primo.house import HouseRules
from systems.rpg.primo.lasting import Lasting
from systems.rpg.primo.library import load_volume
from systems.rpg.primo.rules import rounds
from systems.rpg.primo.rules.book import Book
from systems.rpg.primo.rules.doings import Doing, act_of, objection, perform
from systems.rpg.primo.rules.invoking import Invoke
from systems.rpg.primo.rules.scene import Body, Fixture, Presence, Scene

CATALOGUE = load_volume("catalogue")
BOOK = Book(CATALOGUE.records)
ZONES = [Zone(Area(0, 6 * n, 8, 6), name) for n, name in enumerate(("Yard", "Hall", "Roof"))]
TWO_MORE = "Water", "Air"
"""They make a gift of Fire one of three flows, for one secondary action."""


class Faces:
    def __init__(self, faces):
        self.left, self.asked = list(faces), []

    def d20(self, thrower, purpose):
        self.asked.append((thrower.name, purpose))
        return self.left.pop(0) if self.left else 20 if purpose.startswith("Attack") else 1

    def below(self, bound):
        return 0


class Arena:
    """Ada's one gift is called "Gift". It is her turn, unless `turns` is false."""

    def __init__(
        self, power="Manifestation", tool="Blunt blade", flow="Fire", turns=True, house=None, **ada
    ):
        self.scene = Scene(BOOK, house or HouseRules(), {}, ZONES, ground=Area(0, 0, 8, 18))
        self.scene.battle = Battle(round=int(turns))
        self.ada = self.add("Ada", (2, 2), is_friend=True, gift=(flow, power, tool), **ada)
        self.foe = self.add("Foe", (2, 3))

    def add(
        self, name, cell, is_friend=False, life=20, hyperio=1, numbers=None, subsystem=None,
        gift=("Earth", "Invocation", "Blunt blade"), **build,
    ):  # fmt: skip
        flow, power, tool = gift
        plain = Build(
            flows=tuple(dict.fromkeys((flow, *TWO_MORE, "Spirit", "Void"))),
            powers=(power,),
            tools=() if tool == BARE_HANDS else (tool,),
            gifts=(Gift("Gift", flow, power, tool),),
            mtm=Mtm(subsystems=(subsystem,) if subsystem else ()),
        )
        numbers = {"Life": 20, "Hyperio": 3, "Defense": 8, **(numbers or {})}
        entity, scene = len(self.scene.bodies) + 1, self.scene
        seat = entity if is_friend else None
        was = Presence(name, "", cell, is_friend, seat, life, hyperio, numbers, plain.but(**build))
        scene.bodies[entity] = body = Body.of(entity, was)
        if scene.battle.round:
            order = (*scene.battle.order, Combatant(entity, name, "", seat))
            scene.battle = scene.battle.but(order=order)
        return body

    def ally(self, cell=(3, 2), **more):
        return self.add(f"Ally at {cell}", cell, is_friend=True, **more)

    def foes(self, *cells, **more):
        return [self.add(f"Foe at {cell}", cell, **more) for cell in cells]

    def fixture(self, feature, cell=(1, 2)):
        self.scene.fixtures[cell] = Fixture(feature, feature, cell)
        return cell

    def give(self, body, condition, **fields):
        body.effects.append(
            Lasting(body.entity, "condition", condition, until="rest").but(**fields)
        )

    def _doing(self, deed, targets, by):
        return Doing((by or self.ada).entity, deed, tuple(each.entity for each in targets))

    def refusal(self, deed, *targets, by=None):
        return objection(self.scene, self._doing(deed, targets, by))

    def do(self, deed, *targets, by=None, faces=(), ruling=None):
        """The dice that were asked for."""
        assert (ruling and ruling.waives) or self.refusal(deed, *targets, by=by) == ""
        cup = Faces(faces)
        perform(self.scene, cup, self._doing(deed, targets, by), ruling)
        assert cup.left == []
        return cup.asked

    def cast(self, *targets, by=None, faces=(), **choices):
        return self.do(Invoke("Gift", **choices), *(targets or [self.foe]), by=by, faces=faces)

    def contest(self, deed, *targets, by=None):
        return deed.contest(act_of(self.scene, self._doing(deed, targets, by)))

    def turn_of(self, body=None):
        """Pass turns until its next one, or Ada's."""
        rounds.pass_turn(self.scene)
        while self.scene.current is not (body or self.ada):
            rounds.pass_turn(self.scene)

    def over_rounds(self, count, measure):
        """Now, and as each of Ada's next turns begins."""
        values = [measure()]
        for _ in range(count):
            self.turn_of()
            values.append(measure())
        return values


def conditions(body):
    return [each.name for each in body.having("condition")]
