"""The game's screens, and the sounds and notices that its events set off."""

from collections.abc import Iterator

from ecs import EVERYONE, Game, View, shown_by
from ecs.ui import Chime, Confetti, Cue, Node, Toast
from systems.techne.news import Cheered, News
from systems.techne.progress import TurnBegan
from systems.techne.screens.look import Attention, Look
from systems.techne.screens.table import table
from systems.techne.screens.tablet import tablet


def add_screens(game: Game) -> None:
    game.screen(_screen, Attention)
    game.event(News, shown_by(News, lambda news: news.to), _news)
    game.event(Cheered, EVERYONE, _cheered)
    game.event(TurnBegan, EVERYONE, _turn_began)


def _screen(view: View, attention: Attention) -> Node:
    look = Look(view, attention)
    return table(look) if view.viewer is None else tablet(look, view.viewer)


def _news(news: News, view: View) -> Iterator[Cue]:
    if news.sound:
        yield Chime(news.sound)
    if news.text:
        look = Look(view, Attention())
        subject = "" if news.team is None else f"{look.name(look.teams[news.team])} "
        yield Toast(subject + news.text, news.tone, news.team)


def _cheered(cheered: Cheered, _: View) -> Iterator[Cue]:
    yield Confetti(cheered.team)


def _turn_began(began: TurnBegan, view: View) -> Iterator[Cue]:
    if view.viewer is not None and Look(view, Attention()).in_turn:
        yield Toast("Your turn!", "accent", began.team)
