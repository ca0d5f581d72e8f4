"""A player's Act and Map tabs, and the rewards that wait for them."""

from collections.abc import Iterator

from ecs import Entity
from ecs.ui import Button, Card, Column, Field, Form, Node, Row, Text
from systems.rpg.battles import NextTurn
from systems.rpg.outlooks import Sheet, Vista
from systems.rpg.primo.acting import Petition
from systems.rpg.primo.records import Flow
from systems.rpg.primo.rewards import RECORDS, Prize, Take, choices
from systems.rpg.primo.rules.scene import Body
from systems.rpg.primo.rules.shapes import LONGEST_LINE
from systems.rpg.primo.rules.trials import attempt_by
from systems.rpg.primo.rules.words import record_in_words
from systems.rpg.primo.screens import news
from systems.rpg.primo.screens.bench import option
from systems.rpg.primo.screens.intent import intent, scene_in
from systems.rpg.primo.screens.menu import deeds
from systems.rpg.primo.screens.sheet import effect_lines, own_body, real_die_switch
from systems.rpg.primo.story import Telling
from systems.rpg.primo.tables import tables
from systems.rpg.screens.controls import hint, listing, signed
from systems.rpg.screens.look import Look
from systems.rpg.screens.party_map import party_map

_REPORTS = 6


def calls(look: Look) -> str:
    """What waits for a player under Act, if anything does."""
    scene, part = scene_in(look), look.view.resource(Telling).current
    own = [body for body in scene.bodies.values() if body.was.seat == look.seat]
    if any(body.entity in scene.trial.who and not attempt_by(scene, body) for body in own):
        return scene.trial.title
    if part and part.seat == look.seat:
        return "Your part of the story"
    if look.view.all(Prize):
        return "A reward"
    return "Your turn" if scene.current in own else ""


def act_tab(look: Look, sheet: Sheet) -> list[Node | None]:
    if not sheet.is_approved:
        return [hint("The Master is looking at your character.")]
    scene, who = scene_in(look), own_body(look, sheet)
    if scene.current and scene.current.was.seat == look.seat:
        who = scene.current  # It may be a creature that the character has summoned.
    is_busy = intent(look).deed is not None or bool(intent(look).menu)
    if is_busy:
        head, *rest = deeds(look, who)
        return [_status(look, who), head, listing(rest, "deed")]
    effects = list(effect_lines(scene, who))
    latest = news.reports(look, _REPORTS)
    children = [
        news.trial(look),
        news.telling(look),
        *(_prize(look, *pair) for pair in list(look.view.query(Prize))[:1]),
        *news.petitions(look),
        None if scene.battle.round else news.situation(look),
        *latest[:1],
        Card(effects, "none", key="effects") if effects else None,
        *deeds(look, who),
        real_die_switch(look),
        *latest[1:],
    ]
    news_key = f"act {scene.trial.title} {list(look.view.all(Petition))} {scene.battle.index}"
    return [_status(look, who), listing(children, news_key)]


def _status(look: Look, who: Body) -> Node:
    scene, battle = scene_in(look), scene_in(look).battle
    is_own = scene.current is who
    title = "Free-form" if not battle.current else f"Round {battle.round}: {battle.current.name}"
    hyperio = "" if scene.house.hyperio == "narrative" else f" · Hyperio {who.hyperio}"
    lines = [
        Text(news.actions_in_words(scene, who) if is_own else title, "heading", "accent"),
        Text(f"{who.name} · Life {who.life_points}{hyperio}", "caption", "muted"),
    ]
    end = Button("End turn", style="primary", action=NextTurn.now(look.view)) if is_own else None
    return Row([Column(lines, "none", grow=True), end], "small", key="status")


def _prize(look: Look, entity: Entity, prize: Prize) -> Node:
    decline = Button("No, thank you", action=Take(entity, declines=True))
    title = Text(f"A reward: {prize.name or f'a {prize.kind}'}", "heading")
    return Card([title, *_taking(look, entity, prize), decline], tone="good", key=f"prize-{entity}")


def _taking(look: Look, entity: Entity, prize: Prize) -> Iterator[Node]:
    scene, name = scene_in(look), prize.name or intent(look).choice
    if (hero := scene.bodies.get(prize.hero)) is None:
        return
    if prize.kind == "relationship" and not prize.name:
        box = Field("With whom, and what is it?", LONGEST_LINE)
        yield Form((box,), "Take it", action=lambda words: Take(entity, words))
        return
    options = [] if prize.name else choices(scene, hero, prize.kind)
    if not options:
        yield hint(_described(look, prize, prize.name))
        yield from _take_buttons(look, hero, Take(entity, prize.name), prize)
    for each in options:
        words = _described(look, prize, each)
        yield option(each, words, is_on=each == name, action=look.to(choice=each))
        if each == name:
            yield from _take_buttons(look, hero, Take(entity, name), prize)


def _take_buttons(look: Look, hero: Body, take: Take, prize: Prize) -> Iterator[Node]:
    """A psychic flow comes with a choice of increases."""
    origin, flow = tables().origins.get(hero.build.origin), scene_in(look).book.get(Flow, take.name)
    if origin and prize.kind == "flow" and flow.category == "psychic":
        for index, increase in enumerate(origin.increases):
            label = f"Take {take.name}: {signed(increase)}"
            yield Button(label, style="primary", action=take.but(increase=index))
    else:
        yield Button("Take it", style="primary", action=take)


def _described(look: Look, prize: Prize, name: str) -> str:
    if prize.kind == "subsystem":
        return tables().subsystems[name].text if name else ""
    entries = (e for e in scene_in(look).book.entries if type(e) is RECORDS.get(prize.kind))
    return next((record_in_words(each) for each in entries if each.name == name), "")


def map_tab(look: Look) -> list[Node | None]:
    scene = scene_in(look)
    own = [body for body in scene.bodies.values() if body.was.seat == look.seat]
    if scene.battle.round and own:
        return [
            _status(look, scene.current if scene.current and scene.current in own else own[0]),
            party_map(look),
        ]
    return [Text(look.view.resource(Vista).name or "No map yet", "heading"), party_map(look)]
