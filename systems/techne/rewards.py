"""What a verdict brings: Trophies and cards at once, and a move when the team goes on."""

from collections.abc import Iterator

from ecs import Command, Emit, Events, Offer, Res, ResMut, Seat, View
from systems.techne.briefing import Stagehand
from systems.techne.challenge import Challenge, Ruled, is_on
from systems.techne.hands import Hands
from systems.techne.news import Cheered, News
from systems.techne.options import Options
from systems.techne.progress import Progress, TurnBegan, TurnEnded
from systems.techne.teams import Teams


class GoOn(Command):
    """Leaves the verdict."""


def give_prizes(
    _: Events[Ruled],
    challenge: Res[Challenge],
    teams: Teams,
    hands: Hands,
    news: Emit[News],
    cheered: Emit[Cheered],
) -> None:
    played, team = challenge.value, teams[challenge.value.team]
    if not played.verdict or not played.verdict.won:
        news(News(sound="lose"))
        if played.verdict and played.verdict.rival is not None:
            hands.draw(played.verdict.rival)
        return
    news(News(sound="fanfare" if played.trophy else "win"))
    if played.needs_mirroring:
        return
    trophies = (*team.trophies, played.trophy) if played.trophy else team.trophies
    teams.change(team.number, won=team.won + 1, trophies=trophies)
    for _card in range(played.rewards.count("card")):
        hands.draw(team.number)
    if played.trophy:
        cheered(Cheered(team.number))


def go_on_offers(view: View, _: Seat) -> Iterator[Offer]:
    if is_on(view, "verdict"):
        yield Offer(GoOn)


def go_on(
    _: GoOn,
    seat: Seat,
    challenge: Res[Challenge],
    progress: ResMut[Progress],
    options: Res[Options],
    teams: Teams,
    stagehand: Stagehand,
    began: Emit[TurnBegan],
    ended: Emit[TurnEnded],
) -> None:
    played = challenge.value
    won = bool(played.verdict and played.verdict.won)
    if won and played.needs_mirroring:
        stagehand.swap_roles(played.but(is_mirrored=True))
        return
    stagehand.clear()
    goes_on = won and len(teams.of(seat).trophies) < options.value.trophies
    rewards = played.rewards if goes_on else ()
    if options.value.length == "practice":
        progress.change(phase="menu")
    elif "throw" in rewards:
        began(TurnBegan(played.team))
    elif "steps" in rewards or "jump" in rewards:
        progress.change(phase="moving", way="jump" if "jump" in rewards else "steps")
    else:
        ended(TurnEnded())
