"""Who may act. It follows from public state alone, so it gives no hand away."""

from ecs import Read, Res, ResMut, Seat, Turn
from systems.techne.challenge import Challenge, Lane, Pending
from systems.techne.progress import Progress
from systems.techne.teams import Team


def give_floor(
    progress: Res[Progress],
    challenge: Res[Challenge],
    teams: Read[Team],
    lanes: Read[Lane],
    pending: Read[Pending],
    turn: ResMut[Turn],
) -> None:
    phase = progress.value.phase
    acting, excused = {progress.value.team}, set[Seat]()
    referees: tuple[Seat, ...] = ()
    if waiting := next(iter(pending.values()), None):
        last_player, _ = waiting.cards[-1]
        acting = {team.number for team in teams.values()} - {last_player}
        excused = set(waiting.passed)
    elif phase in ("teams", "menu"):
        acting = {team.number for team in teams.values()}
        if phase == "teams":
            excused = {seat for team in teams.values() for seat in team.ready}
            excused -= {seat for team in teams.values() for seat in team.undecided}
    elif phase == "playing":
        acting |= {lane.team for lane in lanes.values() if lane.status == "open"}
        referees = challenge.value.referees
    seats = {seat for team in teams.values() if team.number in acting for seat in team.seats}
    turn.set(Turn(tuple(sorted(seats.union(referees) - excused)), progress.value.round))
