"""Using a Fight ability: its cost, its requirement, its range and its area."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

import numpy as np

from ecs import TABLE, Cell, Chance, Entity, Query, Read, Seat, View
from ecs.ui import Area
from systems.rpg.classic import CLASSIC, combat
from systems.rpg.creatures import effects_on, fighter, left_in, skills_of
from systems.rpg.dice import log_for_the_master
from systems.rpg.geometry import apart, centre, template
from systems.rpg.optics import Lenses
from systems.rpg.orders import Order, unless
from systems.rpg.outlooks import Battle, Chart, Figure, Onlookers, Sheet, Template, Vista
from systems.rpg.places import MASTER, On, Pawn, Place, Showing
from systems.rpg.proposals import Branch, Proposal
from systems.rpg.records import Effect, Skill
from systems.rpg.ruleset import Change, Fighter
from systems.rpg.store import Desk, Reading, Source, on


@dataclass(frozen=True, slots=True)
class Stance:
    """A creature that is ready to act."""

    fighter: Fighter
    cell: Cell
    skills: Sequence[Skill]
    """The plain attack, then its Fight abilities."""
    effects: Sequence[Effect]

    def skill(self, name: str) -> Skill | None:
        return next((skill for skill in reversed(self.skills) if skill.name == name), None)

    def hindrance(self, skill: Skill) -> str:
        who = self.fighter
        tags = {tag.casefold() for item in who.equipment for tag in item.tags}
        short = skill.cost - left_in(skill.pool, who.creature, who.statistics)
        return (
            unless(not who.statistics.is_down, "The fallen don't act.")
            or next((f"{each.name} stops that." for each in self.effects if each.stuns), "")
            or unless(
                skill.requires.casefold() in {"", *tags}, f"It needs a {skill.requires} equipped."
            )
            or unless(short <= 0, f"It needs {short} more {skill.pool}.")
        )


def _stance(
    who: Fighter,
    cell: Cell,
    skills: Sequence[Skill],
    effects: Sequence[tuple[Effect, int]],
) -> Stance:
    fight = [CLASSIC.plain_attack(who.equipment), *(each for each in skills if each.use == "fight")]
    return Stance(who, cell, fight, [effect for effect, _ in effects])


def true_stance(source: Source, entity: Entity) -> Stance:
    who = fighter(source, entity)
    skills, effects = skills_of(source, who.creature), effects_on(source, entity)
    return _stance(who, source.all(Pawn)[entity].cell, skills, effects)


def stance_of(view: View, entity: Entity) -> Stance | None:
    """Of any pawn on the table's Battle Map for the Master, and of their own for a player."""
    if view.resource(Vista).map != "battle":
        return None
    if entity in view.all(Pawn):
        is_there = view.all(On)[entity].place == view.resource(Showing).place
        return true_stance(view.derive(Reading), entity) if is_there else None
    sheet, figure = view.get(entity, Sheet), view.get(entity, Figure)
    if sheet is None or figure is None:
        return None
    who = Fighter(entity, sheet.creature, sheet.statistics, sheet.equipment)
    return _stance(who, figure.cell, sheet.skills, sheet.effects)


class Act(Order):
    """It changes nothing until the Master applies what comes of it."""

    sender: ClassVar = "anyone"
    actor: Entity
    skill: str
    aim: Cell

    def fault(self, view: View, seat: Seat, /) -> str:
        stance, vista = stance_of(view, self.actor), view.resource(Vista)
        skill = stance.skill(self.skill) if stance else None
        if stance is None or skill is None:
            return "That is not an ability of a pawn of yours."
        is_near = apart(stance.cell, self.aim) <= skill.range
        return (
            (turn_fault(view, self.actor) if seat != MASTER else "")
            or stance.hindrance(skill)
            or unless(self.aim in Area(0, 0, vista.rows, vista.columns), "Aim at the map.")
            or unless(is_near, f"Its range is {skill.range}.")
        )

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        current = view.resource(Battle).current
        if current and (stance := stance_of(view, current.pawn)):
            for skill in stance.skills:
                yield from (
                    cls(current.pawn, skill.name, f.cell) for f in view.all(Figure).values()
                )


def turn_fault(view: View, pawn: Entity) -> str:
    current = view.resource(Battle).current
    return unless(current and current.pawn == pawn, "Wait for your turn in a battle.") or unless(
        not view.all(Template), "The Master is looking at the last action."
    )


def act(
    order: Act,
    _: Seat,
    store: Desk,
    lenses: Lenses,
    figures: Read[Figure],
    onlookers: Query[Onlookers, Chart],
    chance: Chance,
) -> None:
    place = store.all(On)[order.actor].place
    stance = true_stance(store, order.actor)
    skill = stance.skill(order.skill)
    assert skill is not None
    aimed = template(skill.shape, stance.cell, order.aim, skill.range, skill.size)
    aimed = [cell for cell in aimed if cell in store.all(Place)[place].area]
    walls = lenses.of(place).walls
    origin = order.aim if skill.shape == "burst" else stance.cell
    is_clear = walls.sees_each(centre(origin), np.reshape([centre(c) for c in aimed], (-1, 2)))
    is_clear &= walls.sees(centre(stance.cell), centre(origin))
    cells = {cell for cell, clear in zip(aimed, is_clear, strict=True) if clear}

    def is_watched(entity: Entity) -> bool:
        return entity in figures and TABLE in figures[entity].to

    changes = [Change("pool", order.actor, skill.pool, -skill.cost)] if skill.cost else []
    if store.all(Pawn)[order.actor].hidden:
        changes.append(Change("reveal", order.actor))
    title = f"{stance.fighter.creature.name}: {skill.name}"
    told, working = list[str](), list[str]()
    for entity, pawn in sorted(on(store, place, Pawn).items(), key=lambda pair: pair[1].cell):
        target = fighter(store, entity)
        if pawn.cell in cells and not target.statistics.is_down:
            # An unseen attacker or target must not shift the rolls of those who are seen.
            is_open = is_watched(order.actor) and is_watched(entity)
            dice = chance.stream("blow" if is_open else "unseen blow")
            blow = combat.strike(stance.fighter, skill, target, store, dice)
            working += [f"{target.creature.name} {blow.summary}.", *blow.working]
            changes += blow.changes
            log_for_the_master(store.edits, f"{title}, {target.creature.name}", blow.rolls)
            told += [f"{figures[entity].name} {blow.summary}."] if is_watched(entity) else []

    if is_watched(order.actor):
        told.insert(0, f"{figures[order.actor].name}: {skill.name}.")
    elif told:
        told.insert(0, "Something unseen acts.")
    branch = Branch(" ".join(told), tuple(changes))
    lines = tuple(working or ["Nobody is there, or a wall is in the way."])
    proposal = store.edits.spawn(Proposal(title, lines, branch, is_brief=True))
    if is_watched(order.actor):
        known = next(chart for _e, each, chart in onlookers if TABLE in each.to).cells.array
        store.edits.insert(proposal, Template(tuple(cell for cell in aimed if known[cell])))
    store.did(title)
