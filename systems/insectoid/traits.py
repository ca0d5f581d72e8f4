"""How Meteors, the Column, upgrades and good footings change a piece's statistics."""

from ecs import Changed, Owner, Write
from systems.insectoid.colonies import Colonies, Colony
from systems.insectoid.pieces import WILD, Body, Charge, Health, Pieces
from systems.insectoid.rules import Ability, Rules, Traits


def traits_of(rules: Rules, body: Body, upgrades: tuple[str, ...]) -> Traits:
    """A piece's statistics. Costs never change, and fractions round up."""
    species = rules.species[body.kind]
    base = species.traits
    extras = [rules.upgrades[name] for name in upgrades] if species.walks else []
    percent = 100 + body.stars * rules.meteors.boost_percent
    footing = rules.digging.footing_percent if body.footed else 100
    factor = 2 if body.doubled else 1
    damage = body.stars * rules.meteors.boost_damage + sum(extra.damage for extra in extras)

    def boosted(ability: Ability | None, bonus: int) -> Ability | None:
        return ability and Ability(ability.cost, (ability.amount + bonus) * factor)

    hp = -(-base.hp * percent * footing // 100**2) + sum(extra.hp for extra in extras)
    energy = -(-base.energy * percent // 100) + sum(extra.energy for extra in extras)
    return base.but(
        hp=hp * factor,
        energy=energy * factor,
        melee=boosted(base.melee, damage),
        ranged=boosted(base.ranged, damage),
        defence=boosted(base.defence, sum(extra.defence for extra in extras)),
    )


def refit(
    altered: Changed[Body],
    adopted: Changed[Owner],
    researched: Changed[Colony],
    pieces: Pieces,
    colonies: Colonies,
    bodies: Write[Body],
    healths: Write[Health],
    charges: Write[Charge],
) -> None:
    """Bring traits up to date. Hp and E grow with their limits."""
    stale = [piece for changes in (altered, adopted) for piece, _, _ in changes if piece in bodies]
    for _, before, after in researched:
        if before and after and before.upgrades != after.upgrades:
            stale += [piece for piece in bodies if pieces.side(piece) == after.seat]
    for piece in stale:
        side, old = pieces.side(piece), bodies[piece].traits
        upgrades = () if side == WILD else colonies[side].upgrades
        new = traits_of(pieces.rules.value, bodies[piece], upgrades)
        bodies.change(piece, traits=new)
        healths[piece] = Health(max(1, healths[piece].hp + new.hp - old.hp))
        charges.change(piece, energy=max(0, charges[piece].energy + new.energy - old.energy))
