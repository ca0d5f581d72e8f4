"""Making a character: its MTM by the dice, and asking the Master for it."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar, Self

from ecs import Bundle, Chance, Component, Edits, Emit, Events, Read, Res, Rolled, Rolls, Seat, View
from systems.rpg.campaign import Campaign
from systems.rpg.dice import PATIENCE, Purpose
from systems.rpg.fields import art_fault
from systems.rpg.joining import apply_as, vacancy_fault
from systems.rpg.notices import Told
from systems.rpg.orders import Order, name_fault, unless
from systems.rpg.primo.characters import Build, Gift, Mtm
from systems.rpg.primo.cups import DieWanted, RealDice, SeededCup, new_seed
from systems.rpg.primo.rules.book import Book
from systems.rpg.primo.rules.builds import CAPACITY, newcomer_faults, room_in_tools, unknown_in
from systems.rpg.primo.rules.checks import SIDES
from systems.rpg.primo.rules.shapes import shape_fault
from systems.rpg.primo.scenes import scene_of
from systems.rpg.primo.tables import tables
from systems.rpg.records import Creature
from systems.rpg.store import Desk

_MOST_COMBINED = 5


def another_gift(build: Build, book: Book) -> Gift | None:
    """From what is free. The signature flow is left for last, as it is best kept to empower."""
    flows = sorted(build.reserve, key=lambda name: name == build.signature_flow)
    room = room_in_tools(build, book) - Counter(gift.tool for gift in build.gifts)
    tools = [name for name in (*build.tools, *room) if room[name]]
    powers = build.spare_powers or build.powers
    if not (flows and tools and powers):
        return None
    return named(Gift("", flows[0], powers[0], tools[0]), build)


def named(gift: Gift, build: Build) -> Gift:
    """After its flow and its power, until its player thinks of something better."""
    name = f"{gift.flow} {gift.power.lower()}"[:36].strip()
    names = (f"{name} {number}".removesuffix(" 1") for number in range(1, 100))
    return gift.but(name=next(each for each in names if not build.gift(each)))


def unfinished(build: Build) -> str:
    return (
        unless(build.origin, "Choose an origin.")
        or unless(build.predisposition and build.signature_flow, "Choose a predisposition.")
        or unless(build.gifts, "Line up at least one gift.")
        or unless(build.mtm.colours and build.mtm.chassis, "Roll or choose your MTM.")
    )


class Present(Order):
    """With `pleads`, it goes to the Master although it breaks a rule."""

    sender: ClassVar = "player"
    name: str
    art: str
    build: Build
    pleads: bool = False

    def fault(self, view: View, _: Seat, /) -> str:
        scene, build = view.derive(scene_of), self.build
        conduct = build.uses_score, build.has_double_turn, build.attitude, build.tactic
        return (
            vacancy_fault(view)
            or shape_fault(build)
            or unless(not (any(conduct) or build.life_each), "That is for the Master's creatures.")
            or next((f"There is no “{name}”." for name in unknown_in(build, scene.book)), "")
            or unfinished(build)
            or name_fault(self.name)
            or art_fault(self.art)
            or ("" if self.pleads else next(newcomer_faults(build, scene.book, scene.house), ""))
        )

    @classmethod
    def examples(cls, _: View, seat: Seat, /) -> Iterable[Self]:
        origin = list(tables().origins)[seat % len(tables().origins)]
        build = Build(
            "Aud",
            origin,
            "elemental",
            "Fire",
            ("Fire", "Earth"),
            ("Invocation", "Cure"),
            ("Propeller",),
            (Gift("Stone dart", "Earth", "Invocation", "Propeller"),),
            mtm=Mtm(tables().colours[:1], tables().chassis[:1]),
        )
        return [cls(f"{origin} {seat}", "portraits/stranger", build)]


def present(
    order: Present, seat: Seat, campaign: Res[Campaign], store: Desk, told: Emit[Told]
) -> None:
    spent = {"Hyperio": CAPACITY - campaign.value.house.starting_hyperio}
    hero = Creature(order.name.strip(), order.art, role="hero", spent=spent, build=order.build)
    apply_as(hero, seat, store, told)


class RolledMtm(Component):
    seat: Seat
    mtm: Mtm


class MtmInHand(Component):
    seed: int
    faces: tuple[int, ...] = ()


class RollMtm(Order):
    sender: ClassVar = "player"

    def fault(self, view: View, _: Seat, /) -> str:
        return vacancy_fault(view)


def rolled_mtm(d20: Callable[[str], int], subsystems: int) -> Mtm:
    """For colour and chassis, each 20 adds one more to combine."""

    def pick(table: Sequence[str], purpose: str, wanted: int = 1) -> tuple[str, ...]:
        found: list[str] = []
        while len(found) < wanted:
            face = d20(purpose)
            if face > len(table):
                wanted = min(wanted + 1, _MOST_COMBINED)
            elif table[face - 1] not in found:
                found.append(table[face - 1])
        return tuple(found)

    book = tables()
    colours, chassis = pick(book.colours, "MTM: colour"), pick(book.chassis, "MTM: chassis")
    return Mtm(colours, chassis, pick(list(book.subsystems), "MTM: subsystem", subsystems))


class MtmRoller(Bundle):
    _campaign: Res[Campaign]
    _real: Res[RealDice]
    _rolled: Read[RolledMtm]
    _rolls: Rolls
    _edits: Edits

    def go_on(self, seat: Seat, job: MtmInHand) -> None:
        cup = SeededCup(job.seed, self._real.value.seats, job.faces)
        subsystems = self._campaign.value.house.starting_subsystems
        try:
            mtm = rolled_mtm(lambda purpose: cup.throw(seat, purpose), subsystems)
        except DieWanted as wanted:
            self._rolls.ask(seat, SIDES, job, Purpose(wanted.purpose), within=PATIENCE)
            return
        for entity, earlier in self._rolled.items():
            if earlier.seat == seat:
                self._edits.despawn(entity)
        self._edits.spawn(RolledMtm(seat, mtm))


def roll_mtm(_: RollMtm, seat: Seat, chance: Chance, roller: MtmRoller) -> None:
    roller.go_on(seat, MtmInHand(new_seed(chance.stream("mtm", seat))))


def read_real_dice(rolled: Events[Rolled], in_hand: Read[MtmInHand], roller: MtmRoller) -> None:
    for die in rolled:
        if job := in_hand.get(die.entity):
            roller.go_on(die.seat, job.but(faces=(*job.faces, die.value)))
