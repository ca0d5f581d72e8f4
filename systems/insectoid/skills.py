"""Each kind of unit has a Skill. A new one is an entry in `_SKILLS`, and one in the tables."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

from ecs import (
    Bundle,
    Cell,
    Command,
    Edits,
    Entity,
    Layer,
    Offer,
    OneOf,
    Res,
    ResMut,
    Seat,
    Turn,
    View,
    Write,
)
from systems.insectoid.attacks import Striking, foes_near
from systems.insectoid.effort import Effort
from systems.insectoid.features import TURNS_PER_ROUND, moment
from systems.insectoid.land import OBSTACLE, ROCKIEST, UNKNOWN, Land
from systems.insectoid.news import News
from systems.insectoid.pieces import Act, Corroded, Hands, Pieces
from systems.insectoid.rules import Skill
from systems.insectoid.scene import Figure, Scene, reads_the_scene
from systems.insectoid.sections import CENTER, beside, distance, within
from systems.insectoid.vision import Explored, bit


class UseSkill(Command):
    """`cell` is the unit's own, for a skill that needs no target."""

    unit: Entity
    cell: Cell


class Powers(Bundle):
    """What the skills do. Each method takes the unit, the chosen cell and the skill's numbers."""

    pieces: Pieces
    effort: Effort
    _striking: Striking
    _hands: Write[Hands]
    _land: ResMut[Land]
    _explored: ResMut[Explored]
    _turn: Res[Turn]
    _news: News
    _edits: Edits

    def haul(self, unit: Entity, cell: Cell, _: Skill) -> None:
        self._hands.change(unit, hauling=True)
        self._news.at(cell, "Haul", "accent")

    def survey(self, unit: Entity, cell: Cell, skill: Skill) -> None:
        masks = self._explored.value.masks.array.copy()
        for near in within(cell, skill.radius):
            if near in CENTER:
                masks[near] |= bit(self.pieces.side(unit))
        self._explored.set(Explored(Layer.of(masks)))

    def bore(self, _unit: Entity, cell: Cell, _: Skill) -> None:
        self._land.set(Land(self._land.value.ground.with_item(cell, ROCKIEST)))
        self._news.at(cell, "Bored", "accent")

    def frenzy(self, unit: Entity, cell: Cell, _: Skill) -> None:
        self.effort.charges.change(unit, used=self.effort.charges[unit].used & ~Act.ATTACK.value)
        self._news.at(cell, "Frenzy", "danger")

    def acid(self, unit: Entity, cell: Cell, _: Skill) -> None:
        until = moment(self._turn.value) + TURNS_PER_ROUND
        target = self.pieces.by_cell()[cell]
        self._edits.insert(target, Corroded(until))
        self._striking.expose(unit, target)
        self._news.at(cell, "Acid", "good")

    def quake(self, unit: Entity, cell: Cell, _: Skill) -> None:
        by_cell, melee = self.pieces.by_cell(), self.pieces.traits(unit).melee
        assert melee is not None
        for target in (by_cell[near] for near in beside(cell) if near in by_cell):
            if target not in self.pieces.captives:
                self._striking.strike(unit, target, melee.amount)


@dataclass(frozen=True, slots=True)
class _Behaviour:
    apply: Callable[[Powers, Entity, Cell, Skill], None]
    targets: Callable[[Scene, Figure, Skill], list[Cell]]
    no_target: str


def _fogged(scene: Scene, unit: Figure, skill: Skill) -> list[Cell]:
    return [c for c in _center_within(unit.cell, skill.reach) if scene.ground.item(c) == UNKNOWN]


@cache
def _center_within(origin: Cell, steps: int) -> list[Cell]:
    return [cell for cell in CENTER if distance(cell, origin) <= steps]


def _crags(scene: Scene, unit: Figure, skill: Skill) -> list[Cell]:
    return [cell for cell in within(unit.cell, skill.reach) if scene.ground.item(cell) == OBSTACLE]


def _foes(scene: Scene, unit: Figure, skill: Skill) -> list[Cell]:
    return [foe.cell for foe in foes_near(scene, unit, skill.reach)]


def _itself_if(
    condition: Callable[[Scene, Figure], object],
) -> Callable[[Scene, Figure, Skill], list[Cell]]:
    return lambda scene, unit, _: [unit.cell] if condition(scene, unit) else []


_SKILLS = {
    "haul": _Behaviour(
        Powers.haul,
        _itself_if(lambda _, unit: not unit.hands.hauling),
        "Its next load is double already.",
    ),
    "survey": _Behaviour(Powers.survey, _fogged, "There is no fog within its range."),
    "bore": _Behaviour(Powers.bore, _crags, "There is no crag beside it."),
    "frenzy": _Behaviour(
        Powers.frenzy,
        _itself_if(lambda _, unit: unit.charge.used & Act.ATTACK.value),
        "Attack first.",
    ),
    "acid": _Behaviour(Powers.acid, _foes, "There is no enemy within its range."),
    "quake": _Behaviour(
        Powers.quake,
        _itself_if(lambda scene, unit: foes_near(scene, unit, 1)),
        "There is no enemy beside it.",
    ),
}


def use_skill(command: UseSkill, _: Seat, powers: Powers) -> None:
    name = powers.pieces.species(command.unit).skill
    skill = powers.pieces.rules.value.skills[name]
    powers.effort.spend(command.unit, skill.cost, Act.SKILL)
    _SKILLS[name].apply(powers, command.unit, command.cell, skill)


@reads_the_scene
def skill_offers(view: View, seat: Seat) -> Iterator[Offer]:
    scene = view.derive(Scene)
    for unit in scene.units(seat):
        if name := unit.species.skill:
            skill, behaviour = scene.rules.skills[name], _SKILLS[name]
            why_not = unit.inability(skill.cost, Act.SKILL)
            cells = [] if why_not else behaviour.targets(scene, unit, skill)
            why_not = why_not or ("" if cells else behaviour.no_target)
            yield Offer(UseSkill, why_not, unit=unit.entity, cell=OneOf(cells))
