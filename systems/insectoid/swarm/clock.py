"""The swarm's heartbeat. Everything but a meteor happens on a tick."""

from ecs import Edits, Emit, Event, Events, Expired, Res, ResMut, Seats, Timers, Turn
from systems.insectoid.rules import Rules
from systems.insectoid.swarm.state import Options, Tick

TICKS_PER_ROUND = 12


class Ticked(Event):
    pass


def start(
    options: Res[Options], seats: Res[Seats], tick: ResMut[Tick], turn: ResMut[Turn], timers: Timers
) -> None:
    tick.set(Tick())
    turn.set(Turn(tuple(seats.value.all)))
    timers.start(options.value.tick_milliseconds)


def beat(
    expired: Events[Expired],
    rules: Res[Rules],
    options: Res[Options],
    seats: Res[Seats],
    tick: ResMut[Tick],
    turn: ResMut[Turn],
    timers: Timers,
    edits: Edits,
    ticked: Emit[Ticked],
) -> None:
    """The seats in turn are those that hold a meteor. Every few rounds, all of them do again."""
    for timer in expired:
        edits.despawn(timer.entity)
    timers.start(options.value.tick_milliseconds)
    tick.set(Tick(tick.value.count + 1))
    rounds, ticks = divmod(tick.value.count, TICKS_PER_ROUND)
    if not ticks:
        turn.change(round=rounds + 1)
        if not rounds % rules.value.meteors.rounds:
            turn.change(seats=tuple(seats.value.all))
    ticked(Ticked())
