"""How the `hard` bot fights with the pieces that are already in range."""

from systems.insectoid.attacks import RANGED_DISTANCE, Attack, foes_near, weapon
from systems.insectoid.bots.mind import Commands
from systems.insectoid.bots.worth import Strategist
from systems.insectoid.capture import Capture
from systems.insectoid.defence import usable_defence
from systems.insectoid.meteors import Enhance
from systems.insectoid.pieces import Act
from systems.insectoid.scene import Figure
from systems.insectoid.sections import distance
from systems.insectoid.skills import UseSkill


def punch(piece: Figure) -> int:
    """The damage of its best attack."""
    best = piece.traits.ranged or piece.traits.melee
    return best.amount if best else 0


def harm(damage: int, foe: Figure) -> int:
    """What a blow takes from a foe that defends when it can."""
    defence = usable_defence(foe.traits, foe.charge.energy, helpless=bool(foe.site))
    return max(0, damage - (defence.amount if defence else 0))


def fight(mind: Strategist) -> Commands:
    for piece in mind.scene.pieces(mind.seat):
        foes = foes_near(mind.scene, piece, RANGED_DISTANCE if piece.traits.ranged else 1)
        if not foes or not punch(piece):
            continue
        for foe in sorted(foes, key=lambda foe: foe.hp * 4 - mind.bounty(foe)):
            yield from _engage(mind, piece, foe)


def _engage(mind: Strategist, piece: Figure, foe: Figure) -> Commands:
    used = weapon(piece.traits, distance(piece.cell, foe.cell))
    if used is None or not mind.bounty(foe):
        return
    damage, is_wanted_alive = harm(used.amount, foe), mind.mission_step("capture", foe.kind)
    if foe.walks and (is_wanted_alive or damage < foe.hp):
        yield Capture(foe.entity)
    if not damage or (is_wanted_alive and damage >= foe.hp):
        return
    skill = piece.species.skill
    can_do_both = skill and piece.charge.energy >= used.cost + mind.rules.skills[skill].cost
    if piece.inability(0, Act.ATTACK):
        if skill == "frenzy" and can_do_both:
            yield UseSkill(piece.entity, piece.cell)
        if skill == "quake" and all(n.side != mind.seat for n in mind.scene.neighbours(piece.cell)):
            yield UseSkill(piece.entity, piece.cell)
        return
    if skill == "acid" and can_do_both and damage < foe.hp <= used.amount:
        yield UseSkill(piece.entity, foe.cell)
    yield Attack(piece.entity, foe.entity)
    yield from mind.refill(piece, used.cost, keep=0)


def enhance(mind: Strategist) -> Commands:
    """Meteors go to the hardest hitter; until there is one, to the Scout, for its range."""
    if mind.scene.colonies[mind.seat].meteors:
        for unit in sorted(mind.units, key=lambda unit: (-punch(unit), -unit.traits.energy)):
            yield Enhance(unit.entity)
