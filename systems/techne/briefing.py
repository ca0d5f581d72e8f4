"""From a space to a challenge that is ready to start: which one, and who does what."""

from collections.abc import Mapping

from ecs import Bundle, Chance, Edits, Events, Read, Res, ResMut, Resource, Seat
from systems.techne.board import Board
from systems.techne.challenge import Challenge, Deadline, Lane
from systems.techne.challenges.drawing import Stamp, Stroke
from systems.techne.moving import wants
from systems.techne.options import Options
from systems.techne.progress import Arrived, Progress
from systems.techne.rules import Reward, Rules
from systems.techne.teams import Teams


class Programme(Resource):
    """How often each challenge has come up."""

    counts: Mapping[str, int]


class Stagehand(Bundle):
    """Clears the last challenge away, and sets the next one up."""

    _rules: Res[Rules]
    _options: Res[Options]
    _challenge: ResMut[Challenge]
    _progress: ResMut[Progress]
    _teams: Teams
    _lanes: Read[Lane]
    _deadlines: Read[Deadline]
    _strokes: Read[Stroke]
    _stamps: Read[Stamp]
    _edits: Edits

    def open(
        self, name: str, team: int, level: int, difficulty: str, *rewards: Reward, trophy: str = ""
    ) -> None:
        rule, percent = self._rules.value.challenges[name], self._options.value.time_percent
        self.swap_roles(Challenge(name, rule, team, level, difficulty, rewards, trophy, percent))

    def swap_roles(self, challenge: Challenge) -> None:
        """Brief a challenge with the team's next member as P1."""
        team = self._teams[challenge.team]
        self._teams.change(team.number, played=team.played + 1)
        self.brief(challenge.but(performer=team.played % team.size))

    def brief(self, challenge: Challenge) -> None:
        self.clear()
        number = self._challenge.value.number + 1 if self._challenge else 1
        self._challenge.set(
            challenge.but(
                number=number, referees=self._referees(challenge), extra_time=0, verdict=None
            )
        )
        self._progress.change(phase="briefing", team=challenge.team)

    def clear(self) -> None:
        for entity in (*self._lanes, *self._deadlines, *self._strokes, *self._stamps):
            self._edits.despawn(entity)

    def _referees(self, challenge: Challenge) -> tuple[Seat, ...]:
        """The next team listens for fouls. Where its members may guess, only one of them does."""
        rivals = self._teams.after(challenge.team)
        if challenge.difficulty in ("all_vs_all", "blind"):
            return (rivals.seat_of(rivals.played),)
        return rivals.seats if challenge.rule.format == "taboo" else ()


def open_challenge(
    _: Events[Arrived],
    progress: Res[Progress],
    teams: Teams,
    board: Res[Board],
    rules: Res[Rules],
    options: Res[Options],
    programme: ResMut[Programme],
    chance: Chance,
    stagehand: Stagehand,
) -> None:
    """Of the challenges that suit the space, take one that has come up least."""
    team = teams[progress.value.team]
    space, counts = board.value.spaces[team.space], programme.value.counts
    suitable = [
        name
        for name, rule in rules.value.on_offer(space.category, options.value.left_out).items()
        if space.difficulty in ("", *rule.difficulties)
    ]
    name = min(chance.stream("challenge").shuffled(suitable), key=lambda n: counts.get(n, 0))
    programme.set(Programme({**counts, name: counts.get(name, 0) + 1}))
    if wants(team, board.value, team.space):
        stagehand.open(name, team.number, space.level, "", "trophy", trophy=space.category)
    else:
        reward = "card" if space.is_station else space.reward
        stagehand.open(name, team.number, space.level, space.difficulty, reward)
