"""The end of a game: who won, the race for points, and everyone's missions."""

from ecs import Outcome, Seat, View
from ecs.ui import Card, Chart, Dialog, Icon, Node, Row, Text
from systems.insectoid.missions import Mission
from systems.insectoid.score import Chronicle
from systems.insectoid.screens.attention import Look


def ending(look: Look) -> Node | None:
    view, outcome = look.view, look.view.outcome
    if outcome is None or look.attention.sheet in ("board", "info"):
        return None
    rounds = view.resource(Chronicle).rounds[: view.turn.round]
    lines = tuple(zip(*rounds, outcome.scores, strict=True))
    most = max(look.scene.rules.score.goal, *outcome.scores)
    ranking = sorted(view.seats, key=lambda s: (s not in outcome.winners, -outcome.scores[s]))
    return Dialog(
        [Chart(lines, most, "Rounds"), *(_result(look, s, outcome.scores[s]) for s in ranking)],
        verdict(view, outcome),
        action=look.attention.reading("board"),
        key="ending",
    )


def verdict(view: View, outcome: Outcome) -> str:
    *first, last = [view.names[seat] for seat in outcome.winners] or ["Nobody"]
    return f"{', '.join(first)} and {last} share the planet" if first else f"{last} wins the planet"


def _result(look: Look, seat: Seat, points: int) -> Node:
    view = look.view
    heading = [
        Icon(seat=seat),
        Text(view.names[seat], "heading", seat=seat, grow=True),
        Text(f"{points} points", "heading"),
    ]
    missions = [
        Row(
            [
                Icon("check", tone="good", label="Fulfilled")
                if mission.done
                else Icon("close", tone="muted", label="Not fulfilled"),
                Text(str(mission), "caption", "plain" if mission.done else "muted", grow=True),
            ],
            gap="small",
        )
        for mission in view.all(Mission).values()
        if mission.seat == seat
    ]
    return Card([Row(heading), *missions], gap="none", seat=seat)
