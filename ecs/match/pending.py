"""What a match is waiting for: answers, rolls and timers."""

from typing import TypeVar

import msgspec

from ecs.errors import Refused
from ecs.match.commands import Command
from ecs.match.game import Game
from ecs.match.prompts import Die, Prompt, Silence
from ecs.match.seats import Outcome, Seat, Turn
from ecs.match.timers import Timer
from ecs.match.views import waiting_on
from ecs.values import Component, Entity
from ecs.world import ROOT, World

C = TypeVar("C", bound=Component)


def decode_command(game: Game, name: str, arguments: str) -> Command:
    """A command as a prompt or a history stores it."""
    for kind in game.commands:
        if kind.__name__ == name:
            return msgspec.json.decode(arguments, type=kind)
    raise Refused(f"{game.title} has no command {name}.")


class Pending:
    """Reads a world, secrets included, and changes nothing. Its ids are the world's."""

    def __init__(self, game: Game, world: World) -> None:
        self._game = game
        self._world = world

    def seats(self) -> tuple[Seat, ...]:
        """Those that may act now."""
        outcome, turn = self._world.get(ROOT, Outcome), self._world.resource(Turn)
        return waiting_on(outcome, turn, [prompt for _, prompt in self._all(Prompt)])

    def prompt(self, seat: Seat) -> Entity | None:
        """The one that `seat` has to answer next."""
        return next(iter(self._prompts(seat)), None)

    def rolls(self, seat: Seat) -> list[Entity]:
        return [prompt for prompt in self._prompts(seat) if self._world.get(prompt, Die)]

    def default(self, entity: Entity) -> Command | None:
        """The answer that silence gives, if `entity` is a prompt."""
        prompt, silence = self._world.get(entity, Prompt), self._world.get(entity, Silence)
        if not (prompt and silence):
            return None
        return decode_command(self._game, prompt.answer, silence.arguments)

    def first_timer(self) -> tuple[int, Entity] | None:
        """When it is due, and its entity."""
        return min(((timer.due, entity) for entity, timer in self._all(Timer)), default=None)

    def _prompts(self, seat: Seat) -> list[Entity]:
        return [entity for entity, asked in self._all(Prompt) if asked.seat == seat]

    def _all(self, kind: type[C]) -> list[tuple[Entity, C]]:
        world = self._world
        return [(each, held) for each in world.holders(kind) if (held := world.get(each, kind))]
