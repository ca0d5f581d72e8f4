"""The campaign as a whole: its title, its ruleset, what it starts with, and its end."""

from collections.abc import Iterable, Mapping
from typing import Literal, Self

from ecs import Edits, Outcome, Res, ResMut, Resource, Seat, Seats, Setting, Turn, View
from systems.rpg.classic import CLASSIC
from systems.rpg.orders import Order, name_fault
from systems.rpg.primo.house import HouseRules
from systems.rpg.primo.ruleset import Primo
from systems.rpg.records import Handout
from systems.rpg.ruleset import Ruleset

_RULESETS: Mapping[str, Ruleset] = {"classic": CLASSIC, "primo": Primo()}


class Campaign(Resource):
    title: str = "A new campaign"
    ruleset: str = "classic"
    house: HouseRules = HouseRules()

    @property
    def rules(self) -> Ruleset:
        return _RULESETS[self.ruleset]


class Options(Resource):
    start: Literal["adventure", "empty"] = "adventure"


START = Setting(
    "start", "Start with", {"adventure": "The starter adventure", "empty": "An empty campaign"}
)


def stock_catalogue(
    campaign: ResMut[Campaign],
    options: Res[Options],
    seats: Res[Seats],
    turn: ResMut[Turn],
    edits: Edits,
) -> None:
    """Everyone may always act: it is the Master who says whose turn it is."""
    turn.set(Turn(tuple(seats.value.all)))
    records = list(campaign.value.rules.basics())
    if options.value.start == "adventure":
        adventure = campaign.value.rules.adventure()
        campaign.change(title=adventure.title)
        records += [Handout("For the Master: read me first", adventure.introduction)]
        records += adventure.records
    for record in records:
        edits.spawn(record)


class Retitle(Order):
    title: str

    def fault(self, _: View, __: Seat, /) -> str:
        return name_fault(self.title)

    @classmethod
    def examples(cls, _: View, __: Seat, /) -> Iterable[Self]:
        return [cls("Another tale")]


def retitle(order: Retitle, _: Seat, campaign: ResMut[Campaign]) -> None:
    campaign.change(title=order.title.strip())


class Conclude(Order):
    """Ends the campaign for good. Everyone wins."""


def conclude(_: Conclude, __: Seat, seats: Res[Seats], outcome: ResMut[Outcome]) -> None:
    outcome.set(Outcome(tuple(seats.value.all), (0,) * seats.value.count))
