"""What is going on, for everyone: the turn's actions, checks, tellings, requests and reports."""

from collections.abc import Iterator
from functools import partial

from ecs import Entity
from ecs.ui import Button, Card, Field, Form, Node, Row, Text
from systems.rpg.orders import LONGEST_TEXT
from systems.rpg.primo.acting import Answer, Do, Petition
from systems.rpg.primo.characters import EXPERT
from systems.rpg.primo.mastery import Redo, last_attack
from systems.rpg.primo.records import Power
from systems.rpg.primo.rules.budget import Cost, actions_left
from systems.rpg.primo.rules.checks import Degree, chance_to_pass
from systems.rpg.primo.rules.doings import Doing, objection
from systems.rpg.primo.rules.scene import Body, Scene
from systems.rpg.primo.rules.trials import Attempt, attempt_by, has_passed, reckoning_for
from systems.rpg.primo.rules.ventures import Venture
from systems.rpg.primo.screens.composer import name_of, percent
from systems.rpg.primo.screens.intent import scene_in
from systems.rpg.primo.stagehand import Report, Working
from systems.rpg.primo.story import Circumstance, Tell, Telling
from systems.rpg.screens.controls import paper, paragraphs
from systems.rpg.screens.look import Look

_VERDICTS: dict[Degree, str] = {"full": "Hit", "half": "Half", "none": "Miss"}


def actions_in_words(scene: Scene, who: Body) -> str:
    left = actions_left(scene, who)
    strides = f", and {left.strides} to move" if left.strides else ""
    return f"{Cost(left.primaries, left.secondaries)} left{strides}".capitalize()


def situation(look: Look) -> Node | None:
    now = look.view.resource(Circumstance)
    aspects = Text(" · ".join(now.aspects), "caption", "accent") if now.aspects else None
    words = paragraphs(now.text, "caption")
    return paper(Text(now.name, "heading"), *words, aspects, key="situation") if now.name else None


def trial(look: Look) -> Node | None:
    """Whoever may roll for someone sees their odds first."""
    scene = scene_in(look)
    if not (check := scene.trial).title:
        return None
    kind = (
        "Combined action" if check.is_combined else "Defense check" if check.is_defense else "Check"
    )
    bar = f"{'reach' if scene.house.ties_succeed else 'beat'} {check.threshold}"
    rolled_with = (" or " if check.is_either else " + ").join(check.characteristics)
    lines: list[Node] = [
        Text(f"{kind}: {check.title}", "heading"),
        Text(f"{rolled_with or 'Signature'}, to {bar}", "caption", "accent"),
    ]
    for body in (scene.bodies[each] for each in check.who if each in scene.bodies):
        lines += _attempt(look, body)
    return Card(lines, tone="accent", key="trial")


def _attempt(look: Look, body: Body) -> Iterator[Node]:
    scene, name = scene_in(look), name_of(look, body)
    attempt, check = attempt_by(scene, body), scene.trial
    may_roll = look.is_master or (look.view.viewer is not None and body.was.seat == look.seat)
    if attempt:
        passed = has_passed(scene, attempt)
        verdict = f"{name} {'passes' if passed else 'fails'} with {attempt.total}"
        yield Text(verdict, tone="good" if passed else "danger")
        if may_roll and not passed and body.build.has("sidereal", EXPERT):
            yield Button("Try again", "die", action=Do(Doing(body.entity, Attempt(is_retry=True))))
    elif may_roll:
        reckoning, ties = reckoning_for(scene, body), scene.house.ties_succeed
        odds = percent(chance_to_pass(reckoning.check, check.threshold, ties_succeed=ties))
        verb = "Join in, and give up a turn" if check.is_combined else "Roll"
        yield Button(
            f"Roll for {name}" if look.is_master else verb,
            "die",
            detail=f"{reckoning.words()} · {odds}",
            style="plain" if look.is_master else "primary",
            action=Do(Doing(body.entity, Attempt())),
        )
    elif not check.is_combined:
        yield Text(f"{name} is to roll", tone="muted")


def telling(look: Look) -> Node | None:
    told = look.view.resource(Telling)
    if (part := told.current) is None:
        return None
    lines = [
        Text(f"{told.kind.title()}: {told.opening}", "heading"),
        *(
            Text(f"{each.name}: {each.words}", "caption")
            for each in told.parts[: told.index][-2:]
            if each.words
        ),
        Text(f"{part.name}: {part.cue}", seat=part.seat),
    ]
    done: Node | None = None
    if look.view.viewer == part.seat:
        box = Field("Tell it aloud. A line for the journal, if you like", LONGEST_TEXT)
        done = Form(
            (box,), "I have told it", action=partial(Tell, told.index), key=f"part-{told.index}"
        )
    elif look.is_master:
        done = Button(f"{part.name} has told it", "next", action=Tell(told.index))
    return Card([*lines, done], tone="accent", key="telling")


def petitions(look: Look) -> Iterator[Node]:
    scene = scene_in(look)
    for entity, petition in look.view.query(Petition):
        deed, rule = petition.doing.deed, objection(scene, petition.doing)
        names = [
            name_of(look, scene.bodies[e]) for e in petition.doing.targets if e in scene.bodies
        ]
        about = scene.book.get(Power, deed.power).adventure if isinstance(deed, Venture) else ""
        buttons: list[Node | None] = [Button("Take it back", action=Answer(entity, grants=False))]
        if look.is_master:
            allow = "Overrule, and allow it" if rule else "Allow it"
            buttons = [
                Button(allow, "check", style="primary", action=Answer(entity), grow=True),
                Button("As a free action", action=Answer(entity, is_free=True))
                if scene.current and scene.current.entity == petition.doing.actor
                else None,
                Button("Say no", action=Answer(entity, grants=False)),
            ]
        lines = [
            Text(petition.title if look.is_master else "The Master is deciding", "heading"),
            None if look.is_master else Text(petition.title, "caption"),
            Text(f"On {', '.join(names)}", "caption") if names else None,
            Text(about, "caption", "muted") if about else None,
            Text(rule, "caption", "danger") if rule else None,
        ]
        yield Card(
            [*lines, Row(buttons, "small", wrap=True)], tone="accent", key=f"petition-{entity}"
        )


def reports(look: Look, count: int, most_lines: int = 99) -> list[Node]:
    """The newest first."""
    return [
        _report(look, *pair, most_lines)
        for pair in reversed(list(look.view.query(Report))[-count:])
    ]


def _report(look: Look, entity: Entity, report: Report, most_lines: int) -> Node:
    lines = (look.view.get(entity, Working) or report).lines[-most_lines:]
    second_thoughts = [
        Button(word, spoken=f"Make it a {word.lower()}", action=Redo(entity, verdict), grow=True)
        for verdict, word in _VERDICTS.items()
    ]
    return Card(
        [
            Text(report.title, "caption", "accent"),
            *(Text(line, "caption") for line in lines),
            Row([Text("Make it", "caption", "muted"), *second_thoughts], "small")
            if look.is_master and entity == last_attack(look.view)
            else None,
        ],
        "none",
        key=f"report-{entity}",
    )
