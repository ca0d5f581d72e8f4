"""A challenge under way: each lane on the screen that it uses."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from ecs import Entity
from ecs.ui import (
    Button,
    Column,
    Facing,
    Haze,
    Node,
    Picture,
    Row,
    Text,
)
from systems.techne.added import ADDED
from systems.techne.challenge import Lane
from systems.techne.screens import performing, puzzles, surreal
from systems.techne.screens.look import Look
from systems.techne.screens.scoreboard import clock, heading
from systems.techne.screens.wording import art
from systems.techne.starting import Start

_Part: TypeAlias = Callable[[Look, Entity], list[Node]]


def _nothing(_: Look, __: Entity) -> list[Node]:
    return []


_PERFORMED = performing.instrument, performing.script
_PARTS: Mapping[str, tuple[_Part, _Part]] = {
    "jukebox": (puzzles.record, puzzles.keyboard),
    "cube": (puzzles.tiles, _nothing),
    "strings": (puzzles.blanks, puzzles.keyboard),
    "quiz": (puzzles.question, puzzles.choices),
    "order": (puzzles.question, puzzles.jumble),
    "true_false": (puzzles.true_or_false, puzzles.claim),
    "charade": (puzzles.slots, puzzles.riddle),
    "surreal": (surreal.picture, _nothing),
    "story": (puzzles.question, puzzles.choices),
}
"""For each format, its part for the table and its part for the tablet."""

_ON_THE_TABLE: Mapping[str, str] = {
    "jukebox": "Listen to the table.",
    "strings": "The clue is on the table.",
    "quiz": "The question is on the table.",
    "order": "The table says which order.",
    "charade": "Spell the whole word on the table.",
}
"""What a tablet says of the half of a challenge that it does not show."""

_TABLET_PART_FIRST = ("true_false", "charade")
_ONLY_WATCHED = ("jukebox", "strings", "quiz", "order")
"""Their table's part takes no touch, so it is shown to both long sides."""


def _parts_of(format_: str) -> tuple[_Part, _Part]:
    if (added := ADDED.get(format_)) is None:
        return _PARTS.get(format_, _PERFORMED)
    return (
        lambda look, lane: added.for_table(look.view, lane),
        lambda look, lane: added.for_tablet(look.view, lane),
    )


def _parts(look: Look, entity: Entity) -> list[Node]:
    """What this screen has of a lane."""
    format_ = look.challenge.rule.format
    for_table, for_tablet = _parts_of(format_)
    if look.lanes[entity].screen == "both":
        return (for_table if look.is_table else for_tablet)(look, entity)
    both = (for_tablet, for_table) if format_ in _TABLET_PART_FIRST else (for_table, for_tablet)
    return [node for part in both for node in part(look, entity)]


def on_table(look: Look) -> Node:
    entity, lane = next(item for item in look.lanes.items() if item[1].screen != "tablet")
    key = f"challenge-{look.challenge.number}"
    parts = [] if look.phase == "reading" else _parts(look, entity)
    if not parts:
        return Facing([_watching(look)], "center", grow=True, key=key)
    if lane.status == "won":
        parts = [Text("Done! Now it is up to the tablet.", "display", "good", align="center")]
    is_watched = lane.screen == "both" and look.challenge.rule.format in _ONLY_WATCHED
    body = Column([Column(grow=True), *parts, Column(grow=True)], "large", grow=True)
    if any(part.grow for part in parts):
        body = Column(parts, grow=True)
    children = [heading(look, lane), body, _last_item(look, lane)]
    place = "center" if is_watched else look.place(look.active)
    return Facing(children, place, grow=True, key=key)


def _watching(look: Look) -> Node:
    """The table has only the clock."""
    rule, is_reading = look.challenge.rule, look.phase == "reading"
    what = f"{look.p1} is reading the secret." if is_reading else f"Go, {look.p1}!"
    blurb = look.rules.difficulties.get(look.challenge.difficulty)
    lines = [
        Text(rule.title, "display", look.tone),
        Text(blurb.title, "title", "danger") if blurb else None,
        Text(what, "title"),
    ]
    words = Column(lines, grow=True)
    start = Button("Start", style="circle", action=Start(has_read=True))
    picture = Picture(art("challenge", look.challenge.name), "huge")
    return Row(
        [picture, words, start if is_reading else clock(look, dial=True)], "large", grow=True
    )


def _read_lane(look: Look) -> Entity | None:
    """The lane whose tablet's part this screen is shown."""
    return next((e for e, lane in look.lanes.items() if look.view.viewer in lane.readers), None)


def at_hand(look: Look) -> list[Node]:
    """What a tablet keeps under the thumb, however far its lane scrolls."""
    entity = _read_lane(look)
    if entity is None or not look.challenge.rule.is_performed:
        return []
    return performing.calls(look, entity)


def on_tablet(look: Look) -> list[Node | None]:
    entity = _read_lane(look)
    if entity is None:
        watched = next(lane for lane in look.lanes.values() if lane.screen != "tablet")
        return [heading(look, watched), *_onlooking(look)]
    lane = look.lanes[entity]
    parts = _parts(look, entity) if lane.status == "open" else [_sitting_out(lane)]
    if look.challenge.difficulty == "blear" and look.in_turn:
        parts = [Haze(parts, grow=True)]
    if lane.screen == "both" and (pointer := _ON_THE_TABLE.get(look.challenge.rule.format)):
        parts.insert(0, Text(pointer, tone="muted", align="center", key="pointer"))
    last = _last_item(look, lane) if lane.screen == "tablet" else None
    key = f"lane-{entity}"
    return [heading(look, lane), Column([*parts, last], scroll=True, grow=True, key=key)]


def _onlooking(look: Look) -> list[Node]:
    challenge = look.challenge
    if look.phase == "reading":
        text = f"{look.p1} is reading the secret."
    elif not look.in_turn:
        is_invited = challenge.difficulty == "all_vs_all"
        text = "Shout it out, and win a card!" if is_invited else "Watch, and don't help."
    elif challenge.rule.is_performed:
        text = f"{look.p1} has the secret. Guess aloud!"
    else:
        text = "This one is on the table."
    lines = [
        Column(grow=True),
        Picture(art("challenge", challenge.name), "huge"),
        Text(text, "title", align="center"),
        Column(grow=True),
    ]
    return [Column(lines, align="center", grow=True)]


def _sitting_out(lane: Lane) -> Node:
    text = {
        "waiting": "Right! Wait for the next tune.",
        "won": "Done! Now it is up to the table.",
        "lost": "You are out of this one.",
    }[lane.status]
    return Text(text, "title", "muted" if lane.status == "lost" else "good", align="center")


def _last_item(look: Look, lane: Lane) -> Node | None:
    """In a series, what the one before was. Its room is kept, so that nothing jumps."""
    if not look.challenge.rule.serial:
        return None
    style = look.style("heading", "caption")
    if not lane.log:
        return Text(" ", style, key="last")
    last = lane.log[-1]
    note = "" if look.challenge.rule.format == "strings" else last.note
    text = " · ".join(filter(None, (f"The last was: {last.text}", note)))
    return Text(text, style, "good" if last.right else "danger", align="center", key="last")
