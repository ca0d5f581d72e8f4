"""Vehicles: whoever wakes one drives it, and those whom it shelters ride along."""

from ecs import Cell
from ecs.ui import Area
from systems.rpg.geometry import apart, around
from systems.rpg.primo.lasting import Lasting
from systems.rpg.primo.rules.scene import Body, Scene

_ROOM_TO_SIT = 2


def _seat_of(scene: Scene, body: Body) -> list[Lasting]:
    """What a vehicle gives to someone who is in it."""
    vehicles = [cell for cell, fixture in scene.fixtures.items() if fixture.rules.is_vehicle]
    return [each for each in body.effects if each.site in vehicles]


def carry_along(scene: Scene, mover: Body) -> dict[Body, Cell]:
    """After a move: a driver brings the vehicle and its passengers, and a passenger gets out.

    The answer is where each passenger came from.
    """
    seat = _seat_of(scene, mover)
    site = next((each.site for each in seat if each.kind == "strides"), None)
    if site is None:
        if seat:
            mover.drop(seat)
            scene.say(f"{mover.name} gets out.")
        return {}
    riders = [b for b in scene.bodies.values() if any(e.site == site for e in _seat_of(scene, b))]
    passengers = {body: body.cell for body in riders if body is not mover}
    near = around(Area(*mover.cell, 1, 1), _ROOM_TO_SIT)
    for body in passengers:
        cells = sorted(scene.free_cells(mover.cell, near), key=lambda c: apart(c, mover.cell))
        in_the_zone = (cell for cell in cells if scene.in_one_zone(cell, mover.cell))
        body.cell = next(in_the_zone, mover.cell)
        scene.say(f"{body.name} rides along.")
    # Under a pawn, nobody would see it.
    spots = (
        *(c for c in scene.free_cells(mover.cell, near) if apart(c, mover.cell) == 1),
        mover.cell,
    )
    _park(scene, site, next((cell for cell in spots if cell not in scene.fixtures), site), riders)
    return passengers


def _park(scene: Scene, site: Cell, cell: Cell, riders: list[Body]) -> None:
    scene.fixtures[cell] = scene.fixtures.pop(site).but(cell=cell)
    scene.driven[site] = cell
    for body in riders:
        body.effects = [e.but(site=cell) if e.site == site else e for e in body.effects]
