"""Paying for an action out of a piece's own E."""

from ecs import Bundle, Entity, Write
from systems.insectoid.pieces import Act, Charge

_ALREADY = {
    Act.RECHARGE: "It has been recharged this turn.",
    Act.EXTRACT: "It has extracted this turn.",
    Act.WORK: "It has worked on a site this turn.",
    Act.ATTACK: "It has attacked this turn.",
    Act.PRODUCE: "It has produced this turn.",
    Act.SKILL: "It has used its skill this turn.",
}
_HATCH = int(Act.HATCH)


def inability(charge: Charge, cost: int, act: Act | None = None) -> str:
    """Why a piece cannot do something that costs E, or "" if it can."""
    if charge.used & _HATCH:
        return "It has just hatched, and acts next turn."
    if act and charge.used & act:
        return _ALREADY[act]
    return f"Needs {cost - charge.energy} more E." if charge.energy < cost else ""


class Effort(Bundle):
    charges: Write[Charge]

    def energy(self, piece: Entity) -> int:
        return self.charges[piece].energy

    def can(self, piece: Entity, cost: int, act: Act | None = None) -> bool:
        return not inability(self.charges[piece], cost, act)

    def spend(self, piece: Entity, cost: int, act: Act | None = None) -> None:
        charge = self.charges[piece]
        self.charges[piece] = Charge(charge.energy - cost, charge.used | (act or 0))
