"""The game's screens, and the animations that its events set off."""

from collections.abc import Iterator

from ecs import EVERYONE, Game, View, shown_by
from ecs.ui import Burst, Cue, Fly, Glide, Node, Strike, Toast
from systems.insectoid.damage import Struck
from systems.insectoid.fog import Tracked
from systems.insectoid.news import Flashed, Told
from systems.insectoid.score import Scored
from systems.insectoid.screens.attention import Attention, Look
from systems.insectoid.screens.board import piece_key
from systems.insectoid.screens.table import table
from systems.insectoid.screens.tablet import tablet
from systems.insectoid.turns import TurnBegan


def add_screens(game: Game) -> None:
    game.screen(_screen, Attention)
    game.event(Tracked, shown_by(Tracked, lambda event: event.to), _tracked)
    game.event(Struck, shown_by(Struck, lambda event: event.to), _struck)
    game.event(Flashed, shown_by(Flashed, lambda event: event.to), _flashed)
    game.event(Told, shown_by(Told, lambda event: event.to), _told)
    game.event(Scored, EVERYONE, _scored)
    game.event(TurnBegan, shown_by(TurnBegan, lambda event: (event.seat,)), _turn_began)


def _screen(view: View, attention: Attention) -> Node:
    look = Look(view, attention)
    return table(look) if look.is_table else tablet(look)


def _tracked(event: Tracked, _: View) -> Iterator[Cue]:
    if len(event.path) > 1:
        yield Glide(piece_key(event.piece), event.path)


def _struck(event: Struck, _: View) -> Iterator[Cue]:
    if event.source:
        yield Strike(event.source, event.target)
    if event.damage:
        yield Burst(event.target, f"−{event.damage}", "danger")
    else:
        yield Burst(event.target, "Blocked", "muted")


def _flashed(event: Flashed, _: View) -> Iterator[Cue]:
    yield Burst(event.cell, event.text, event.tone)


def _told(event: Told, view: View) -> Iterator[Cue]:
    subject = "" if event.subject is None else f"{view.names[event.subject]} "
    yield Toast(subject + event.text, event.tone, event.subject)


def _scored(event: Scored, view: View) -> Iterator[Cue]:
    yield Fly("trophy", f"score-{event.seat}")
    yield Toast(f"{view.names[event.seat]} scores for {event.variable.title()}.", seat=event.seat)


def _turn_began(event: TurnBegan, _: View) -> Iterator[Cue]:
    yield Toast("Your turn!", "accent", event.seat)
