"""The defender's choice: pay E to block some of a blow."""

from collections.abc import Iterator
from typing import Literal

from ecs import (
    Bundle,
    Changed,
    Command,
    Component,
    Edits,
    Emit,
    Entity,
    Event,
    Events,
    Offer,
    OneOf,
    Prompts,
    Read,
    Res,
    Seat,
    Sender,
    View,
    Write,
)
from systems.insectoid.attacks import Blow
from systems.insectoid.colonies import Colonies, Stance
from systems.insectoid.effort import Effort
from systems.insectoid.options import Options
from systems.insectoid.pieces import WILD, Corroded, Pieces, Position
from systems.insectoid.rules import Ability, Traits
from systems.insectoid.scene import Scene


class Defend(Command):
    """With `always`, the same answer stands for later attacks."""

    pay: bool
    always: bool = False


class SetStance(Command):
    defend: Literal["ask", "always", "never"]


class Threat(Component):
    """What a prompt to defend is about. Only the defender sees it."""

    defender: Seat
    attacker: Entity
    target: Entity
    damage: int


class Hit(Event):
    """A blow, and how much of it is blocked."""

    attacker: Entity
    target: Entity
    damage: int
    blocked: int


def usable_defence(traits: Traits, energy: int, *, helpless: bool) -> Ability | None:
    """The defence that a piece can put up. A site is helpless, and so is a corroded piece."""
    defence = traits.defence
    return defence if defence and energy >= defence.cost and not helpless else None


class Defending(Bundle):
    pieces: Pieces
    colonies: Colonies
    stances: Write[Stance]
    _effort: Effort
    _corroded: Read[Corroded]
    _hit: Emit[Hit]

    def defence(self, piece: Entity) -> Ability | None:
        helpless = piece in self._corroded or piece in self.pieces.sites
        energy = self._effort.energy(piece)
        return usable_defence(self.pieces.traits(piece), energy, helpless=helpless)

    def take(self, attacker: Entity, target: Entity, damage: int, *, pay: bool) -> None:
        """Let a blow land. A defence that costs nothing always applies."""
        defence = self.defence(target)
        if defence and (pay or not defence.cost):
            self._effort.spend(target, defence.cost)
            self._hit(Hit(attacker, target, damage, defence.amount))
        else:
            self._hit(Hit(attacker, target, damage, 0))


def meet_blows(
    blows: Events[Blow], defending: Defending, prompts: Prompts, options: Res[Options]
) -> None:
    """Ask the defender, if there is a choice and a rival attacks; else follow their stance."""
    pieces = defending.pieces
    for blow in blows:
        side, defence = pieces.side(blow.target), defending.defence(blow.target)
        stance = Stance() if side == WILD else defending.stances[defending.colonies.entity(side)]
        is_rival = side != WILD and pieces.side(blow.attacker) not in (WILD, side)
        if is_rival and defence and defence.cost and stance.defend == "ask":
            threat = Threat(side, blow.attacker, blow.target, blow.damage)
            patience = options.value.patience(pieces.rules.value)
            prompts.ask(side, Defend(pay=True), threat, within=patience)
        else:
            defending.take(blow.attacker, blow.target, blow.damage, pay=stance.defend != "never")


def defend(
    command: Defend, seat: Seat, sender: Sender, threats: Read[Threat], defending: Defending
) -> None:
    threat = threats[sender.prompt]
    defending.take(threat.attacker, threat.target, threat.damage, pay=command.pay)
    if command.always:
        stance = Stance("always" if command.pay else "never")
        defending.stances[defending.colonies.entity(seat)] = stance


def drop_idle_threats(
    _gone: Changed[Position], threats: Read[Threat], positions: Read[Position], edits: Edits
) -> None:
    """A Quake that fells a Castle may take the attacker or the target with it. Nobody is asked."""
    for prompt, threat in threats.items():
        if threat.attacker not in positions or threat.target not in positions:
            edits.despawn(prompt)


def set_stance(command: SetStance, seat: Seat, colonies: Colonies, stances: Write[Stance]) -> None:
    stances[colonies.entity(seat)] = Stance(command.defend)


def defend_offers(*_: object) -> Iterator[Offer]:
    yield Offer(Defend, pay=OneOf((True, False)), always=OneOf((False, True)))


def stance_offers(view: View, seat: Seat) -> Iterator[Offer]:
    if not view.derive(Scene).colonies[seat].fallen:
        (stance,) = view.all(Stance).values()
        others = [choice for choice in ("ask", "always", "never") if choice != stance.defend]
        yield Offer(SetStance, defend=OneOf(others, "That is your standing order already."))
