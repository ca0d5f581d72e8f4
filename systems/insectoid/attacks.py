"""Attacking: beside the piece with Mtk, or two cells away with Rtk."""

from collections.abc import Iterator

from ecs import Bundle, Command, Edits, Emit, Entity, Event, Offer, Res, Seat, Turn, View
from systems.insectoid.effort import Effort
from systems.insectoid.features import TURNS_PER_ROUND, moment
from systems.insectoid.pieces import Act, Pieces
from systems.insectoid.rules import Ability, Traits
from systems.insectoid.scene import Figure, Scene, reads_the_scene
from systems.insectoid.sections import distance, section_at, within
from systems.insectoid.vision import Exposed

RANGED_DISTANCE = 2


class Attack(Command):
    attacker: Entity
    target: Entity


class Blow(Event):
    """An attack on its way, before any defence."""

    attacker: Entity
    target: Entity
    damage: int


def weapon(traits: Traits, steps: int) -> Ability | None:
    """The attack that hits something so many steps away."""
    return {1: traits.melee, RANGED_DISTANCE: traits.ranged}.get(steps)


class Striking(Bundle):
    pieces: Pieces
    _turn: Res[Turn]
    _blow: Emit[Blow]
    _edits: Edits

    def strike(self, attacker: Entity, target: Entity, damage: int) -> None:
        self._blow(Blow(attacker, target, damage))
        self.expose(attacker, target)

    def expose(self, attacker: Entity, target: Entity) -> None:
        """A piece that does harm out of a home is shown to everyone for a round."""
        if section_at(self.pieces.cell(target)) and not section_at(self.pieces.cell(attacker)):
            self._edits.insert(attacker, Exposed(moment(self._turn.value) + TURNS_PER_ROUND))


def attack(command: Attack, _: Seat, striking: Striking, effort: Effort) -> None:
    pieces, attacker, target = striking.pieces, command.attacker, command.target
    used = weapon(pieces.traits(attacker), distance(pieces.cell(attacker), pieces.cell(target)))
    assert used is not None
    effort.spend(attacker, used.cost, Act.ATTACK)
    striking.strike(attacker, target, used.amount)


def foes_near(scene: Scene, piece: Figure, steps: int) -> list[Figure]:
    """The pieces of other sides within some steps, but for captives."""
    near = (scene.at[cell] for cell in within(piece.cell, steps) if cell in scene.at)
    return [other for other in near if other.side != piece.side and not other.captive]


@reads_the_scene
def attack_offers(view: View, seat: Seat) -> Iterator[Offer]:
    scene = view.derive(Scene)
    for piece in scene.pieces(seat):
        for foe in foes_near(scene, piece, RANGED_DISTANCE if piece.traits.ranged else 1):
            if used := weapon(piece.traits, distance(piece.cell, foe.cell)):
                why_not = piece.inability(used.cost, Act.ATTACK)
                yield Offer(Attack, why_not, attacker=piece.entity, target=foe.entity)
