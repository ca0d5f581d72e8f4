"""The three ways in which a game ends."""

from ecs import Changed, Events, Outcome, Query, Res, ResMut, Write
from systems.insectoid.colonies import Colony
from systems.insectoid.missions import Mission
from systems.insectoid.rules import Rules
from systems.insectoid.score import Score
from systems.insectoid.turns import RoundEnded


def declare_winner(
    _scored: Changed[Score],
    _shaken: Changed[Colony],
    ended: Events[RoundEnded],
    colonies: Query[Colony, Score],
    rules: Res[Rules],
    missions: Write[Mission],
    outcome: ResMut[Outcome],
) -> None:
    """The goal reached, one colony left, or the last round over. Equal leaders share the win."""
    standing = {colony.seat: score.points for _, colony, score in colonies if not colony.fallen}
    best = max(standing.values(), default=0)
    is_late = any(event.round >= rules.value.rounds.last for event in ended)
    if best >= rules.value.score.goal or len(standing) <= 1 or is_late:
        winners = tuple(seat for seat, points in standing.items() if points == best)
        outcome.set(Outcome(winners, tuple(score.points for _, _, score in colonies)))
        for mission in missions:
            missions.change(mission, shown=True)
