"""The Master's Story tab: situations, checks, tellings, rewards, subjects and rehearsals."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Literal, get_args

from ecs import Entity
from ecs.ui import Button, Card, Field, Form, Node, Panes, Row, Text
from systems.rpg.catalogue import Revise
from systems.rpg.orders import LONGEST_TEXT
from systems.rpg.places import Place, Showing
from systems.rpg.primo.antagonists import Generate, Rank
from systems.rpg.primo.records import CHARACTERISTICS, Agenda, Situation
from systems.rpg.primo.rewards import Award, Prize, Reward, Take, choices
from systems.rpg.primo.rules.shapes import LONGEST_LINE
from systems.rpg.primo.screens import news
from systems.rpg.primo.screens.composer import EDGES, name_of
from systems.rpg.primo.screens.intent import intent, scene_in
from systems.rpg.primo.screens.rehearsal import rehearsal
from systems.rpg.primo.story import (
    UPSHOTS,
    BeginTelling,
    CallCheck,
    Circumstance,
    OpenSituation,
    Settle,
    Upshot,
    price_of,
)
from systems.rpg.records import Creature
from systems.rpg.screens.controls import (
    chips,
    grid,
    hint,
    listing,
    paragraphs,
    section,
    stepper,
    switch,
    toggles,
)
from systems.rpg.screens.look import Look
from systems.rpg.screens.shelves import creating


def story_tab(look: Look) -> list[Node | None]:
    page = intent(look).story
    buttons = [
        Button(name, selected=name == page, action=look.to(story=name, chosen=()), grow=True)
        for name in _PAGES
    ]
    body = listing([*news.petitions(look), *_PAGES[page](look)], page)
    return [Panes([listing(grid(buttons, 3), "tools"), body], 64, flows=True, grow=True, key=page)]


def _situations(look: Look) -> Iterator[Node | None]:
    now = look.view.resource(Circumstance).name
    new = Button("New situation", "plus", action=creating(look, "Situation"))
    end = Button("End the situation", detail="Tech tools go back to sleep", action=OpenSituation())
    yield Row([new, end], "small", wrap=True)
    place = look.view.resource(Showing).place
    notes = "" if place is None else look.view.all(Place)[place].text

    def due(pair: tuple[Entity, Situation]) -> tuple[bool, int, str]:
        """The open one, and then those that the place's notes name, in their order."""
        name = pair[1].name
        return name != now, (notes + name).index(name), name

    for entity, each in sorted(look.view.query(Situation), key=due):
        opening = Button(
            "Put it to the players",
            spoken=f"{each.name}: put it to the players",
            action=OpenSituation(entity),
        )
        edit = Button(f"Edit {each.name}", "pencil", style="icon", action=look.to(record=entity))
        yield Card(
            [
                Row([Text(each.name, "heading", grow=True), edit]),
                *paragraphs(each.text, "caption"),
                Text(" · ".join(each.aspects), "caption", "accent"),
                *(Text(line, "caption", "muted") for line in each.notes.splitlines()),
                Row([opening]),
            ],
            tone="accent" if each.name == now else None,
            key=f"situation-{entity}",
        )


def _party(look: Look) -> dict[Entity, str]:
    return {entity: look.view.all(Creature)[entity].name for entity in look.party}


def _who(look: Look, title: str, names: Mapping[Entity, str], chosen: tuple[Entity, ...]) -> Node:
    choose = toggles(names, chosen, lambda others: look.to(chosen=others), title)
    return section(title, choose if names else hint("Nobody has a character yet."))


def _check(look: Look, *, is_combined: bool) -> Iterator[Node | None]:
    scene, draft = scene_in(look), intent(look).trial.but(is_combined=is_combined)
    if scene.trial.title:
        yield from (news.trial(look), _settling(look))
        return
    seen = {e: name_of(look, body) for e, body in scene.bodies.items() if body.was.is_seen}
    who = tuple(e for e in intent(look).chosen if e in seen and not is_combined) or tuple(
        _party(look)
    )
    if is_combined:
        yield hint(
            "The turns wait. Whoever joins in gives up a turn and rolls; you say how it ends."
        )
    else:
        yield _who(look, "Who rolls", seen, who)
    names = toggles(
        {name: name for name in CHARACTERISTICS},
        draft.characteristics,
        lambda chosen: look.to(trial=draft.but(characteristics=chosen[-2:])),
        "With",
    )
    ways = {False: "Their sum", True: "The better one"}
    either = chips(ways, draft.is_either, lambda way: look.to(trial=draft.but(is_either=way)))
    is_pair = len(draft.characteristics) == 2
    yield section("With one or two, if not their signature", names, either if is_pair else None)
    yield stepper(
        look, "Threshold", draft.threshold, lambda n: look.to(trial=draft.but(threshold=n))
    )
    yield chips(EDGES, draft.edge, lambda edge: look.to(trial=draft.but(edge=edge)))
    if not is_combined:
        yield switch(
            "A defense check",
            draft.is_defense,
            look.to(trial=draft.but(is_defense=not draft.is_defense)),
        )
    box = Field("What is tried", LONGEST_LINE)
    yield Form(
        (box,),
        "Call for it",
        action=lambda title: CallCheck(draft.but(title=title, who=who)),
        key="call",
    )


def _settling(look: Look) -> Node:
    scene = scene_in(look)
    upshot: Upshot = next((each for each in UPSHOTS if each == intent(look).choice), "success")
    box = Field("What comes of it, for the journal", LONGEST_TEXT, lines=2)
    return section(
        "How does it end?",
        chips(UPSHOTS, upshot, lambda each: look.to(choice=each)),
        hint(f"By the rolls, a cost would be {price_of(scene)}.") if scene.trial.attempts else None,
        Form((box,), "Settle it", action=partial(Settle, upshot), key="settle"),
        Button("Call it off", action=Settle()),
    )


def _telling(look: Look, kind: Literal["montage", "scenario"]) -> Iterator[Node | None]:
    if underway := news.telling(look):
        yield underway
        return
    party = _party(look)
    heroes = tuple(each for each in intent(look).chosen if each in party) or tuple(party)[:1]
    if kind == "montage":
        yield hint("No dice. Each tells how they get through, and sets their neighbour a problem.")
        first = next(iter(heroes), None)
        yield section("Who begins", chips(party, first, lambda each: look.to(chosen=(each,))))
    else:
        yield hint(
            "A memory, or a scene apart. Those in it react, and each of the others adds to it."
        )
        yield _who(look, "Who is in it", party, heroes)
    box = Field("How it begins", LONGEST_LINE, lines=2)
    yield Form(
        (box,), f"Begin the {kind}", action=lambda text: BeginTelling(kind, text, heroes), key=kind
    )


def _rewards(look: Look) -> Iterator[Node]:
    party, scene, kind = _party(look), scene_in(look), intent(look).reward
    for entity, prize in look.view.query(Prize):
        words = (
            f"{party.get(prize.hero, 'Someone')} has yet to take {prize.name or f'a {prize.kind}'}."
        )
        yield Row([Text(words, grow=True), Button("Withdraw", action=Take(entity, declines=True))])
    hero = next((each for each in intent(look).chosen if each in party), next(iter(party), None))
    if hero is None:
        yield hint("Nobody has a character yet.")
        return
    yield section("For", chips(party, hero, lambda each: look.to(chosen=(each,))))
    kinds = {each: each.capitalize() for each in get_args(Reward)}
    yield section("A reward of", chips(kinds, kind, lambda each: look.to(reward=each)))
    names = choices(scene, scene.bodies[hero], kind, with_secrets=True)
    is_chosen = bool(names) or kind == "relationship"
    yield Button(
        "Let them choose" if is_chosen else "Give it", style="primary", action=Award(hero, kind)
    )
    if kind == "relationship":
        yield Form(
            (Field("Or write it", LONGEST_LINE),), "Give it", action=partial(Award, hero, kind)
        )
    elif names:
        yield section(
            "Or give", chips({name: name for name in names}, None, partial(Award, hero, kind))
        )


def _subjects(look: Look) -> Iterator[Node]:
    ranks = chips({rank: rank.title() for rank in get_args(Rank)}, None, Generate)
    yield Row([Button("New subject", "plus", action=creating(look, "Subject"))])
    yield section("Or generate one", ranks, hint("To put it on the map, tap a cell under Battle."))
    for entity, agenda in look.view.query(Agenda):
        edit = Button(f"Edit {agenda.name}", "pencil", style="icon", action=look.to(record=entity))
        steps = [
            Button(
                step,
                "check" if number <= agenda.achieved else "",
                selected=number <= agenda.achieved,
                action=Revise(entity, agenda.but(achieved=number - (number == agenda.achieved))),
            )
            for number, step in enumerate(agenda.plan, 1)
        ]
        yield Card(
            [
                Row([Text(agenda.name, "heading", grow=True), edit]),
                Text(f"Goal: {agenda.goal}"),
                *steps,
                Text(f"Fear: {agenda.fear}", "caption"),
                *(Text(f"Follower: {each}", "caption", "muted") for each in agenda.followers),
            ],
            key=f"subject-{entity}",
        )


_PAGES: Mapping[str, Callable[[Look], Iterable[Node | None]]] = {
    "Situation": _situations,
    "Check": partial(_check, is_combined=False),
    "Combined action": partial(_check, is_combined=True),
    "Montage": partial(_telling, kind="montage"),
    "Scenario": partial(_telling, kind="scenario"),
    "Reward": _rewards,
    "Subjects": _subjects,
    "Try a fight": rehearsal,
}
