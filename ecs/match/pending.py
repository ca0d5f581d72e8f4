"""What a match is waiting for: answers, rolls and timers."""

import msgspec

from ecs.errors import Refused
from ecs.match.commands import Command
from ecs.match.game import Game
from ecs.match.gates import waiting_on
from ecs.match.prompts import Die, Prompt, Silence
from ecs.match.seats import Outcome, Seat, Turn
from ecs.match.timers import Timer
from ecs.values import Entity
from ecs.world import ROOT, World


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
        return waiting_on(outcome, turn, self._world.column(Prompt).values())

    def prompt(self, seat: Seat) -> Entity | None:
        """The one that `seat` has to answer next."""
        prompts = self._prompts(seat)
        return prompts[0] if prompts else None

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
        timers = self._world.column(Timer)
        return min((timer.due, entity) for entity, timer in timers.items()) if timers else None

    def _prompts(self, seat: Seat) -> list[Entity]:
        return [each for each, asked in self._world.column(Prompt).items() if asked.seat == seat]
