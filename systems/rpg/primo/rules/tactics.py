"""A plain way to fight, for rehearsals and for the scripted Master.

It heals an ally who is nearly down, and otherwise harms the nearest opponent as much as it can. It
makes no use of conditions, subsystems or the environment.
"""

from collections.abc import Iterator

from ecs import Dice
from systems.rpg.geometry import apart
from systems.rpg.primo.records import Power, Tool
from systems.rpg.primo.rules.budget import actions_left
from systems.rpg.primo.rules.doings import AnyDeed, Doing, act_of, objection
from systems.rpg.primo.rules.invoking import Invoke
from systems.rpg.primo.rules.maneuvers import GetReady, Strike
from systems.rpg.primo.rules.moving import move_beside, move_into
from systems.rpg.primo.rules.reach import tools_of
from systems.rpg.primo.rules.reserve import reserve_of
from systems.rpg.primo.rules.scene import Actions, Body, Scene
from systems.rpg.primo.rules.technology import Awaken

_NEARLY_DOWN = 2


def next_doing(scene: Scene, dice: Dice) -> Doing | None:
    """For whoever's turn it is, or None to end it."""
    who = scene.current
    if who is None or not who.life or actions_left(scene, who) == Actions():
        return None
    return next((each for each in _wishes(scene, who, dice) if not objection(scene, each)), None)


def _wishes(scene: Scene, who: Body, dice: Dice) -> Iterator[Doing]:
    others = [body for body in scene.bodies.values() if body.was.is_seen and body.was.fights]
    foes = [b for b in others if b.opposes(who) and b.life and not scene.is_untargetable(b)]
    if not foes:
        return
    foes = sorted(dice.shuffled(foes), key=lambda foe: apart(who.cell, foe.cell))
    for tool in {gift.tool: None for gift in who.build.gifts}:
        yield Doing(who.entity, Awaken(tool))
    if actions_left(scene, who).primaries:
        hurt = [b for b in others if not b.opposes(who) and b.life <= _NEARLY_DOWN]
        for patient in hurt:
            if patient.life < patient.number("Life"):
                yield from _gifts(scene, who, [patient], heals=True)
        yield from _gifts(scene, who, foes, heals=False)
    # A gift that only wants reach is worth more than a strike.
    is_beside = apart(who.cell, foes[0].cell) <= 1
    if is_beside or not actions_left(scene, who).primaries or not who.build.gifts:
        yield from _strikes(scene, who, foes[0])
    if not is_beside:
        yield from (Doing(who.entity, move) for move in _approaches(scene, who, foes[0]))
        yield from _strikes(scene, who, foes[0])
    yield Doing(who.entity, GetReady())


def _gifts(scene: Scene, who: Body, targets: list[Body], *, heals: bool) -> Iterator[Doing]:
    """The strongest first, with a flow from the reserve if the target is worth it."""
    wanted = "heal" if heals else "harm"
    powers = {gift: scene.book.get(Power, gift.power) for gift in who.build.gifts}
    gifts = [gift for gift, power in powers.items() if wanted in power.does]
    gifts.sort(key=lambda g: -(powers[g].base + powers[g].per_flow * powers[g].turns))
    for gift in gifts:
        for area in scene.book.get(Tool, gift.tool).areas:
            plain = Invoke(gift.name, (), area, heals)
            casting = plain.casting(act_of(scene, Doing(who.entity, plain, (targets[0].entity,))))
            aim, mark = casting.aim, targets[0]
            is_wasted = heals and not casting.invocation.amount_on(mark.life)
            if is_wasted or (not heals and any(not b.opposes(who) for b in aim.threatened())):
                continue
            spare = reserve_of(who)[:1] if not heals and mark.life > casting.amount else []
            for count in range(1 if aim.is_sweeping else min(aim.most, len(targets)), 0, -1):
                chosen = tuple(target.entity for target in targets[:count])
                if spare:
                    yield Doing(who.entity, plain.but(flows=tuple(spare)), chosen)
                yield Doing(who.entity, plain, chosen)


def _strikes(scene: Scene, who: Body, foe: Body) -> Iterator[Doing]:
    for tool in tools_of(who):
        for area in scene.book.get(Tool, tool).areas:
            yield Doing(who.entity, Strike(tool, area), (foe.entity,))


def _approaches(scene: Scene, who: Body, foe: Body) -> Iterator[AnyDeed]:
    """Up to the foe, or else into the zone that is nearest to it."""
    if move := move_beside(scene, who, foe.cell):
        yield move
    moves = filter(None, (move_into(scene, who, zone.property) for zone in scene.zones))
    nearer = [move for move in moves if apart(move.to, foe.cell) < apart(who.cell, foe.cell)]
    yield from sorted(nearer, key=lambda move: apart(move.to, foe.cell))
