"""Whose go it is: the refusals that hold whatever a game offers."""

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING

from ecs.match.commands import Command
from ecs.match.prompts import Prompt
from ecs.match.reads import reads
from ecs.match.seats import Outcome, Seat, Turn

if TYPE_CHECKING:
    from ecs.match.game import CommandRule
    from ecs.match.views import View


def waiting_on(
    outcome: Outcome | None, turn: Turn, prompts: Collection[Prompt]
) -> tuple[Seat, ...]:
    """Nobody once it is over; else the seats that are asked something; else those in turn."""
    if outcome:
        return ()
    return tuple(sorted({prompt.seat for prompt in prompts})) if prompts else turn.seats


@reads(Outcome, Turn, Prompt)
class Gates:
    """Get them with `view.derive(Gates)`."""

    def __init__(self, view: "View") -> None:
        self.waiting = waiting_on(view.outcome, view.turn, view.all(Prompt).values())
        self._view = view
        self._refusals: dict[Seat, dict[type[Command], str]] = {}

    def refusals(self, seat: Seat) -> Mapping[type[Command], str]:
        """For each kind of command, why none is open to `seat`; or "" if the offers decide."""
        if seat not in self._refusals:
            self._refusals[seat] = self._work_out(seat)
        return self._refusals[seat]

    def _work_out(self, seat: Seat) -> dict[type[Command], str]:
        view, commands = self._view, self._view.game.commands
        if reason := self._idleness(seat):
            return dict.fromkeys(commands, reason)
        prompt = view.prompt(seat)
        answer = None if prompt is None else view.all(Prompt)[prompt].answer
        return {kind: self._refusal(kind, rule, seat, answer) for kind, rule in commands.items()}

    def _idleness(self, seat: Seat) -> str:
        view = self._view
        if view.outcome:
            return "The game is over."
        if seat in self.waiting:
            return ""
        if view.all(Prompt):
            return f"Waiting for {' and '.join(view.names[each] for each in self.waiting)}."
        return "It is not your turn."

    def _refusal(
        self, kind: type[Command], rule: "CommandRule", seat: Seat, answer: str | None
    ) -> str:
        if answer is None and rule.prompted:
            return "Nobody is asking you that."
        if answer is not None and answer != kind.__name__:
            return "Answer the question first."
        if self._view.viewer is not None:
            return ""
        if seat in self._view.automated:
            return "A bot is playing that seat."
        return "" if rule.table else "Do that on your tablet."
