"""The world of devices, and the order of its systems."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from time import monotonic

from ecs import Entity
from ecs.devices import Reading
from ecs.schedule import Schedule, runner
from ecs.world import ROOT, World
from switchscreen.host.devices import gestures
from switchscreen.host.devices.components import (
    Battery,
    DieInput,
    Identity,
    Latest,
    Link,
    Paired,
    TiltInput,
    display_name,
)
from switchscreen.host.devices.inputs import Playing, play_gestures
from switchscreen.host.devices.notes import relay_notes
from switchscreen.host.play import Play

MOST_DEVICES = 64


@dataclass(frozen=True, slots=True)
class Device:
    """One entity, as screens read it."""

    identity: Identity
    link: Link
    paired: Paired | None
    battery: Battery | None
    latest: Latest | None
    tilt: TiltInput | None


class DeviceWorld:
    """Devices by address. Each change is followed by a run of the systems."""

    def __init__(self) -> None:
        self._world = World([(ROOT, [Playing(None)])])
        self._entities: dict[str, Entity] = {}
        schedule = Schedule()
        schedule.add_stage("gestures")
        schedule.add(
            "gestures",
            gestures.forget_inputs,
            gestures.follow_dice,
            gestures.follow_buttons,
            gestures.follow_notes,
            gestures.follow_tilt,
            gestures.follow_batteries,
        )
        schedule.add_stage("inputs")
        schedule.add("inputs", relay_notes, play_gestures)
        self._run = runner(schedule.order(), self._world)

    def __iter__(self) -> Iterator[Device]:
        """In the order in which they came, so that none moves from under a finger."""
        return iter([device for address in self._entities if (device := self.get(address))])

    def get(self, address: str) -> Device | None:
        entity, get = self._entities.get(address, ROOT), self._world.get
        identity, link = get(entity, Identity), get(entity, Link)
        if not (identity and link):
            return None
        inputs = get(entity, Battery), get(entity, Latest), get(entity, TiltInput)
        return Device(identity, link, get(entity, Paired), *inputs)

    def meet(self, identity: Identity) -> None:
        """Add a device while there is room, or bring what it says of itself up to date."""
        address = identity.address
        with self._changing() as world:
            if address not in self._entities and len(self._entities) < MOST_DEVICES:
                self._entities[address] = world.reserve()
                world.put(self._entities[address], Link())
            if address in self._entities:
                world.put(self._entities[address], identity.but(name=display_name(identity)))

    def remove(self, address: str) -> None:
        with self._changing() as world:
            world.despawn(self._entities.pop(address))

    def set(self, address: str, component: Link | Paired) -> None:
        if address in self._entities:
            with self._changing() as world:
                world.put(self._entities[address], component)

    def unpair(self, address: str) -> None:
        with self._changing() as world:
            world.remove(self._entities[address], Paired)

    def follow(self, play: Play | None) -> None:
        """Act on another match. A throw that began in the last one answers nothing here."""
        with self._changing() as world:
            world.put(ROOT, Playing(play))
            for die in world.holders(DieInput):
                world.remove(die, DieInput)

    def sense(self, address: str, reading: Reading) -> None:
        if address in self._entities:
            with self._changing() as world:
                world.emit(gestures.Sensed(self._entities[address], reading))

    @contextmanager
    def _changing(self) -> Iterator[World]:
        world = self._world
        try:
            yield world
            play = world.resource(Playing).play
            seats = range(play.match.seats if play else 0)
            questions = {seat: tuple(play.match.rolls(seat)) for seat in seats} if play else {}
            world.put(ROOT, gestures.Moment(monotonic(), questions))
            self._run()
        except BaseException:
            world.roll_back()
            raise
        world.commit()
