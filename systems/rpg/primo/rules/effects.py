"""What happens to a creature: harm, healing, hyperio and conditions."""

from systems.rpg.plurals import counted
from systems.rpg.primo.characters import MASTERLY
from systems.rpg.primo.lasting import Lasting
from systems.rpg.primo.records import Condition
from systems.rpg.primo.rules.scene import Body, Scene

INCAPACITATED, INHIBITED = "Incapacitated", "Inhibited"
OF_THE_MIND = "Destabilized", INCAPACITATED, "Rejected"
"""What a Psychic character can add to a gift, and at last resist."""


def hurt(scene: Scene, target: Body, amount: int, by: Body | None = None) -> None:
    if by and any(each.against == by.entity for each in target.having("parry")) and amount:
        scene.say(f"{target.name} parries 1.")
        amount -= 1
    if not amount or not target.life:
        return
    lost = min(_past_shields(scene, target, amount), target.life - bool(target.having("steadfast")))
    target.life -= lost
    if lost:
        target.drop(target.having("wound"))
        target.effects.append(Lasting(target.entity, "wound", amount=lost, until="rest"))
    fall = "" if target.life else ", and falls unconscious"
    scene.say(f"{target.name} loses {counted(amount, 'life point')}{fall}.")
    end(scene, target, [each for each, rule in scene.conditions(target) if rule.ends_when_hurt])


def _past_shields(scene: Scene, target: Body, amount: int) -> int:
    for shield in target.having("shield"):
        taken = min(shield.amount, amount)
        amount -= taken
        for body in scene.bodies.values() if shield.site else [target]:
            shared = [e for e in body.having("shield") if e.site == shield.site]
            for each in shared if shield.site else [shield]:
                if each.amount > taken:
                    body.swap(each, each.but(amount=each.amount - taken))
                else:
                    # A vehicle that is wrecked goes no farther.
                    body.drop([each, *(e for e in body.having("strides") if e.site == each.site)])
    return amount


def heal(scene: Scene, target: Body, amount: int) -> None:
    wakes = ", and wakes" if amount and not target.life else ""
    target.life = min(target.life + amount, max(target.life, target.number("Life")))
    scene.say(f"{target.name} is healed by {amount}{wakes}.")


def charge(scene: Scene, target: Body, amount: int) -> None:
    """What the MTM cannot hold is lost."""
    target.hyperio = max(0, min(target.hyperio + amount, target.number("Hyperio")))
    scene.say(f"{target.name} {'gains' if amount > 0 else 'loses'} {abs(amount)} hyperio.")


def afflict(scene: Scene, target: Body, effect: Lasting) -> None:
    """A condition that the same cause has given already starts afresh."""
    condition = scene.book.get(Condition, effect.name)
    if not condition.is_good and not effect.delay and _is_turned_away(scene, target, condition):
        return
    same = (effect.name, effect.cause, effect.delay, effect.until)
    target.drop(
        each
        for each in target.effects
        if each.kind == "condition" and (each.name, each.cause, each.delay, each.until) == same
    )
    target.effects.append(effect)
    when = "will be" if effect.delay else "is"
    length = f" for {counted(effect.turns, 'turn')}" if effect.until == "turns" else ""
    scene.say(f"{target.name} {when} {effect.name}{length}.")


def _is_turned_away(scene: Scene, target: Body, condition: Condition) -> bool:
    if condition.name == INCAPACITATED and target.having("steadfast"):
        scene.say(f"{target.name} shrugs off being {condition.name}.")
        return True
    guards = [*(target.having("ward") if condition.restricts else ()), *target.having("decoy")]
    if guards:
        target.drop(guards[:1])
        scene.say(f"{target.name} is protected from being {condition.name}.")
    return bool(guards)


def end(scene: Scene, target: Body, conditions: list[Lasting]) -> None:
    target.drop(conditions)
    for each in conditions:
        scene.say(f"{target.name} is no longer {each.name}.")


def bad_conditions(scene: Scene, target: Body) -> list[Lasting]:
    return [each for each, condition in scene.conditions(target) if not condition.is_good]


def pulse(scene: Scene, target: Body, effect: Lasting) -> None:
    """One tick of harm, healing or charge."""
    if effect.kind == "harm":
        by = None if effect.cause is None else scene.bodies.get(effect.cause)
        hurt(scene, target, effect.amount, by)
    elif effect.kind == "heal":
        heal(scene, target, effect.amount)
    else:
        charge(scene, target, effect.amount)


def start_pulsing(scene: Scene, target: Body, effect: Lasting) -> None:
    """Without a delay the first tick is now. Outside turn-based mode they all are."""
    now = effect.turns if not scene.battle.round else int(not effect.delay)
    for _ in range(now):
        pulse(scene, target, effect)
    if effect.turns > now:
        target.effects.append(effect.but(turns=effect.turns - now))
        if not now:
            scene.say(f"It will reach {target.name} in {counted(effect.delay, 'turn')}.")


def tech_lasts(user: Body) -> int:
    """How many times as long an effect lasts when this creature has spent hyperio on it."""
    return 2 if user.build.has("technological", MASTERLY) else 1
