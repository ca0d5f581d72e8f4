"""The game's screens, and the animations that its events set off."""

from collections.abc import Iterator
from functools import partial

from ecs import EVERYONE, UNSEEN, Game, View, shown_by
from ecs.ui import Burst, Chime, Cue, Glide, Node, Toast
from systems.rpg.chat import Messaged
from systems.rpg.dice import Landed
from systems.rpg.notices import Told
from systems.rpg.screens.look import Attention, Kit, Look, name_of
from systems.rpg.screens.party_map import pawn_key
from systems.rpg.screens.table import table
from systems.rpg.screens.tablet import tablet
from systems.rpg.walking import Walked


def add_screens(game: Game, kit: Kit, focus: type[Attention]) -> None:
    game.screen(partial(_screen, kit), focus)
    game.event(Told, shown_by(Told, lambda told: told.to), _told)
    game.event(Messaged, shown_by(Messaged, lambda messaged: messaged.to), _messaged)
    game.event(Landed, shown_by(Landed, lambda landed: landed.thrown.to), _landed)
    game.event(Walked, EVERYONE, _walked)


def _screen(kit: Kit, view: View, attention: Attention) -> Node:
    look = Look(view, attention, kit)
    return table(look) if view.viewer is None else tablet(look)


def _told(told: Told, _: View) -> Iterator[Cue]:
    if told.sound:
        yield Chime(told.sound)
    yield Burst(told.cell, told.text, told.tone) if told.cell else Toast(told.text, told.tone)


def _messaged(messaged: Messaged, view: View) -> Iterator[Cue]:
    yield Toast(f"{name_of(view, messaged.sender)} writes.", seat=messaged.sender)


def _landed(landed: Landed, view: View) -> Iterator[Cue]:
    seat, result = landed.thrown.seat, landed.thrown.result
    if view.viewer not in (None, seat):
        yield Toast(f"{name_of(view, seat)} rolls {result.total}.", seat=seat)


def _walked(walked: Walked, _: View) -> Iterator[Cue]:
    if walked.pawn != UNSEEN and len(walked.path) > 1:
        yield Glide(pawn_key(walked.pawn), walked.path)
