"""The tables of `assets/insectoid/rules.toml`, with types."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

import msgspec

from assets import ROOT
from ecs import Cell, Resource, Value

Goods: TypeAlias = Literal["energy", "metal", "plasma"]
GOODS: tuple[Goods, ...] = ("energy", "metal", "plasma")

Variable: TypeAlias = Literal["swarm", "colony", "harvest", "war", "meteors", "missions"]
Objective: TypeAlias = Literal["build", "own", "destroy", "capture", "gather", "reach"]


class Table(Value, forbid_unknown_fields=True):
    """A table of the file, in which a misspelt key is an error."""


class Amounts(Table):
    """So much of each of the goods: a price, or a stock."""

    energy: int = 0
    metal: int = 0
    plasma: int = 0

    def __getitem__(self, goods: Goods) -> int:
        amount: int = getattr(self, goods)
        return amount

    def __str__(self) -> str:
        return ", ".join(f"{self[goods]} {goods.title()}" for goods in GOODS if self[goods])


class Ability(Table, array_like=True):
    cost: int
    amount: int


class Traits(Table):
    """A piece's statistics. `move`, `dig` and `build` are in E."""

    hp: int
    energy: int = 0
    move: int = 0
    dig: int = 0
    build: int = 0
    melee: Ability | None = None
    ranged: Ability | None = None
    defence: Ability | None = None
    sight: int = 0
    drain: int = 0
    burrows: bool = False


class Species(Table):
    role: Literal["unit", "building", "monster", "den"]
    about: str
    traits: Traits
    price: Amounts = Amounts()
    skill: str = ""
    work: int = 0
    repair: int = 0
    receives: tuple[Goods, ...] = ()
    makes: tuple[str, ...] = ()
    income: int = 0
    researches: bool = False
    scores: bool = True
    litter: int = 0
    scent: int = 0

    @property
    def walks(self) -> bool:
        return self.traits.move > 0


class Skill(Table):
    cost: int
    about: str
    reach: int = 0
    radius: int = 0


class Upgrade(Table):
    price: Amounts
    about: str
    hp: int = 0
    energy: int = 0
    damage: int = 0
    defence: int = 0


class Start(Table):
    units: tuple[str, ...]
    stock: Amounts
    extra_energy: tuple[int, int, int, int]


class Economy(Table):
    loads: Amounts
    extract_cost: int
    lift_cost: int
    production_cost: int
    carrying_percent: int


class Digging(Table):
    deepest: int
    smooth_at: int
    smooth_percent: int
    footing_at: int
    footing_percent: int
    cache_percent: int
    caches: Amounts


class MeteorRules(Table):
    rounds: int
    boost_percent: int
    boost_damage: int
    most_stars: int
    comet: int


class Rounds(Table):
    invasion: int
    column: int
    last: int


class Combat(Table):
    defend_milliseconds: int
    site_percent: int


class Dens(Table):
    rounds: int
    most_alive: int


class Scoring(Table):
    goal: int
    levels: Mapping[Variable, tuple[int, int, int]]
    most_of_a_kind: int


class HomeSource(Table):
    goods: Goods
    reserve: int
    cell: Cell


class HomePlan(Table):
    castle: Cell
    units: tuple[Cell, ...]
    sources: tuple[HomeSource, ...]


class CenterPlan(Table):
    radiants: int
    dens: int
    comets: int
    sources: tuple[Goods, ...]


class MapPlan(Table):
    obstacle_percent: int
    rocky_percent: int
    reserves: Mapping[Goods, tuple[int, int]]
    steps: Mapping[Goods, tuple[int, ...]]
    center: CenterPlan
    home: HomePlan


class Goal(Table):
    objective: Objective
    element: str
    effort: int
    amounts: tuple[int, ...]
    placed: bool = False


class MissionRules(Table):
    hand: tuple[int, int]
    each: tuple[int, int]
    sections: Mapping[Literal["near", "center", "far"], int]
    goals: tuple[Goal, ...]


class Rules(Resource, forbid_unknown_fields=True):
    """A match keeps the tables that it began with."""

    start: Start
    economy: Economy
    digging: Digging
    meteors: MeteorRules
    rounds: Rounds
    combat: Combat
    dens: Dens
    score: Scoring
    map: MapPlan
    species: Mapping[str, Species]
    skills: Mapping[str, Skill]
    upgrades: Mapping[str, Upgrade]
    missions: MissionRules

    @property
    def buildable(self) -> list[str]:
        return [kind for kind, species in self.species.items() if species.work]


def load_rules() -> Rules:
    return msgspec.toml.decode((ROOT / "insectoid" / "rules.toml").read_bytes(), type=Rules)
