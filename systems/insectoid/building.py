"""Placing a site, and paying E into it until it is a building."""

from collections.abc import Iterator

from ecs import (
    Bundle,
    Cell,
    Changed,
    Command,
    Edits,
    Emit,
    Entity,
    Offer,
    OneOf,
    Res,
    Seat,
    View,
    Write,
    reads,
)
from systems.insectoid.colonies import Colonies, shortfall
from systems.insectoid.deeds import Deed
from systems.insectoid.effort import Effort
from systems.insectoid.features import Prize, Spot
from systems.insectoid.land import Land
from systems.insectoid.news import News
from systems.insectoid.pieces import Act, Body, Charge, Health, Pieces, Site, new_piece
from systems.insectoid.rules import Rules, Traits
from systems.insectoid.scene import Scene, reads_the_scene
from systems.insectoid.sections import beside, within
from systems.insectoid.traits import traits_of
from systems.insectoid.undo import LastMove


class Build(Command):
    unit: Entity
    kind: str
    cell: Cell


class Work(Command):
    unit: Entity
    site: Entity


def share(traits: Traits, site: Site) -> int:
    """The E that a unit pays into a site: its Build, or what is left to do."""
    return min(traits.build, site.needed - site.paid)


def _site_hp(rules: Rules, traits: Traits) -> int:
    return traits.hp * rules.combat.site_percent // 100


class Working(Bundle):
    pieces: Pieces
    effort: Effort
    _sites: Write[Site]
    _news: News

    def work(self, unit: Entity, entity: Entity) -> None:
        site = self._sites[entity]
        paid = share(self.pieces.traits(unit), site)
        self.effort.spend(unit, paid, Act.WORK)
        self._sites.change(entity, paid=site.paid + paid)
        self._news.at(self.pieces.cell(entity), f"{site.paid + paid}/{site.needed}", "metal")


def build(
    command: Build, seat: Seat, rules: Res[Rules], land: Res[Land], colonies: Colonies, edits: Edits
) -> None:
    species = rules.value.species[command.kind]
    colonies.pay(seat, species.price)
    friction = int(land.value.ground.array[command.cell])
    needed = -(-species.work * (10 + max(0, friction)) // 10)
    body = Body(command.kind, species.traits, footed=friction <= rules.value.digging.footing_at)
    traits = traits_of(rules.value, body, ())
    edits.spawn(
        *new_piece(rules.value, command.kind, seat, command.cell),
        body.but(traits=traits),
        Health(_site_hp(rules.value, traits)),
        Charge(0),
        Site(0, needed),
    )
    # Placing a site costs no E, so taking the move back would build from afar for nothing.
    edits.remove(command.unit, LastMove)


def work(command: Work, _: Seat, working: Working) -> None:
    working.work(command.unit, command.site)


def finish_sites(
    worked: Changed[Site],
    pieces: Pieces,
    healths: Write[Health],
    charges: Write[Charge],
    deed: Emit[Deed],
    news: News,
    edits: Edits,
) -> None:
    for building, _, site in worked:
        if site and site.paid >= site.needed:
            body, cell = pieces.bodies[building], pieces.cell(building)
            gain = body.traits.hp - _site_hp(pieces.rules.value, body.traits)
            healths.change(building, hp=healths[building].hp + gain)
            charges[building] = Charge(body.traits.energy)
            edits.remove(building, Site)
            deed(Deed(pieces.side(building), "build", body.kind, cell))
            news.at(cell, f"{body.kind.title()} ready", "good")


@reads(Spot, Prize)
def reserved_cells(view: View) -> set[Cell]:
    """Where nothing may be built: on a feature, or beside the Meteor."""
    cells = {spot.cell for spot in view.all(Spot).values()}
    for _, spot, prize in view.query(Spot, Prize):
        if prize.kind == "meteor":
            cells.update(within(spot.cell, 1))
    return cells


@reads_the_scene
def build_offers(view: View, seat: Seat) -> Iterator[Offer]:
    scene, affordable = view.derive(Scene), []
    for kind in scene.rules.buildable:
        if short := shortfall(scene.stock, scene.rules.species[kind].price):
            yield Offer(Build, short, kind=kind)
        else:
            affordable.append(kind)
    for unit in scene.units(seat) if affordable else ():
        reserved = view.derive(reserved_cells)
        cells = [c for c in beside(unit.cell) if c not in reserved and scene.is_free(c, seat)]
        room = OneOf(cells, "Nothing can be built there.")
        why_not = unit.inability(0) or ("" if cells else "There is no room beside it.")
        for kind in affordable:
            yield Offer(Build, why_not, unit=unit.entity, kind=kind, cell=room)


@reads_the_scene
def work_offers(view: View, seat: Seat) -> Iterator[Offer]:
    scene = view.derive(Scene)
    for unit in scene.units(seat) if view.all(Site) else ():
        for other in scene.neighbours(unit.cell):
            if other.site and other.side == seat:
                why_not = unit.inability(share(unit.traits, other.site), Act.WORK)
                yield Offer(Work, why_not, unit=unit.entity, site=other.entity)
