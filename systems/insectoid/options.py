"""What a group chooses before it plays."""

from typing import Literal

from ecs import Resource, Setting
from systems.insectoid.rules import Rules

_FACTORS = {"normal": 1, "longer": 2, "longest": 6}


class Options(Resource):
    timers: Literal["normal", "longer", "longest"] = "normal"

    def patience(self, rules: Rules) -> int:
        """The milliseconds that a defender has to answer an attack."""
        return rules.combat.defend_milliseconds * _FACTORS[self.timers]


def timers_setting(rules: Rules) -> Setting:
    seconds = rules.combat.defend_milliseconds // 1000
    return Setting(
        "timers",
        "Time to answer an attack",
        {name: f"{seconds * factor} seconds" for name, factor in _FACTORS.items()},
        "A player who is attacked chooses on their tablet whether to defend. Silence means yes.",
    )
