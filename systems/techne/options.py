"""What a group chooses before it plays."""

from collections.abc import Mapping
from typing import Annotated, Literal

import msgspec

from ecs import Resource, Setting
from systems.techne.added import ADDED
from systems.techne.rules import load_rules

_PERCENT = {"normal": 100, "longer": 150, "double": 200}


class Options(Resource):
    length: Literal["full", "short", "timed", "practice"] = "full"
    minutes: Annotated[int, msgspec.Meta(ge=1, le=600)] = 60
    timers: Literal["normal", "longer", "double"] = "normal"
    packs: Literal["mixed", "only", "off"] = "mixed"
    left_out: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        known = [*load_rules().challenges, *ADDED]
        if unknown := [name for name in self.left_out if name not in known]:
            raise ValueError(f"There is no challenge {unknown[0]!r}. There are {', '.join(known)}.")
        if set(self.left_out) >= set(load_rules().challenges):
            raise ValueError("Leave at least one challenge in.")

    @property
    def trophies(self) -> int:
        """How many win the game."""
        return 3 if self.length == "short" else 6

    @property
    def time_percent(self) -> int:
        return _PERCENT[self.timers]


def settings(titles: Mapping[str, str]) -> tuple[Setting, ...]:
    """The last lists the challenges, which are given by name."""
    return (
        Setting(
            "length",
            "Game",
            {"full": "6 Trophies", "short": "3 Trophies", "timed": "Timed", "practice": "Practice"},
            "Practice opens any one challenge, with no board.",
        ),
        Setting(
            "minutes",
            "If timed",
            {minutes: f"{minutes} min" for minutes in (20, 30, 45, 60, 90)},
            "A timed game finishes its round, and the most Trophies win.",
        ),
        Setting("timers", "Timers", {"normal": "Normal", "longer": "×1½", "double": "×2"}),
        Setting(
            "packs",
            "Your packs",
            {"mixed": "Mix them in", "only": "Use them first", "off": "Leave them out"},
        ),
        Setting(
            "left_out",
            "Leave out",
            dict(titles.items()),
            "Challenges that your group can't do, or would rather not.",
        ),
    )
