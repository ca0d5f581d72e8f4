"""The game's numbers, and its table of challenges. They are in `assets/techne/rules.toml`."""

from collections.abc import Mapping
from functools import cache
from typing import Literal, TypeAlias

import msgspec

from assets import ROOT
from ecs import Resource, Value

Reward: TypeAlias = Literal["card", "steps", "throw", "jump", "trophy"]

HARDEST = 5
SECOND = 1000

_PERFORMED = ("word", "five_words", "taboo", "song")


class Blurb(Value):
    title: str
    text: str


class ChallengeRule(Value):
    title: str
    category: str
    brief: tuple[str, ...]
    format: str
    """How it is posed and answered: see `challenges/`."""
    tablet: Literal["performer", "team", "nobody"]
    seconds: int
    hurried: int
    difficulties: tuple[str, ...]
    pool: str = ""
    levels: tuple[int, ...] = (1, 2, 3, 4, 5)
    """The level of the content at each level of the challenge."""
    table: Literal["clock", "canvas", "stamps", "piano"] = "clock"
    goal: int = 1
    harder: tuple[int, ...] = (0, 0, 0, 0, 0)
    more: int = 0
    serial: bool = False
    """One item follows another."""
    one_try: bool = False
    multiple_choice: bool = False
    misses: tuple[int, ...] = ()

    @property
    def is_performed(self) -> bool:
        """Whether one player knows a secret, and another says it aloud."""
        return self.format in _PERFORMED


class BoardRules(Value):
    station_levels: tuple[int, ...]
    stations_apart: int
    forks: int
    levels: tuple[int, ...]
    difficulty_percent: int
    extra_steps: int
    rewards: tuple[tuple[Reward, ...], ...]


class HandRules(Value):
    first_cards: tuple[int, ...]
    wait: int
    clock: int
    deck: Mapping[str, int]
    bet: Mapping[Reward, tuple[Reward, ...]]


class Rules(Resource):
    board: BoardRules
    hands: HandRules
    categories: Mapping[str, str]
    cards: Mapping[str, Blurb]
    difficulties: Mapping[str, Blurb]
    challenges: Mapping[str, ChallengeRule]

    def on_offer(self, category: str, left_out: tuple[str, ...]) -> dict[str, ChallengeRule]:
        """A category's challenges. One that has none left borrows from all the others."""
        kept = {name: rule for name, rule in self.challenges.items() if name not in left_out}
        return {name: rule for name, rule in kept.items() if rule.category == category} or kept


@cache
def load_rules() -> Rules:
    return msgspec.toml.decode((ROOT / "techne" / "rules.toml").read_bytes(), type=Rules)
