"""The table's part and the tablet's part of each challenge that the program judges."""

from collections.abc import Sequence
from functools import partial

from ecs import Entity
from ecs.ui import (
    Button,
    Card,
    Column,
    Field,
    Form,
    Icon,
    Label,
    Letters,
    Line,
    Music,
    Node,
    Ordering,
    Row,
    Scene,
    Text,
)
from systems.techne.challenge import Pending
from systems.techne.challenges.charade import Riddle, Slots
from systems.techne.challenges.choice import Asked, Choices, Choose
from systems.techne.challenges.cube import Tiles, Trace
from systems.techne.challenges.jukebox import Melody
from systems.techne.challenges.order import Arrange, Jumble
from systems.techne.challenges.strings import BLANK, Blanks
from systems.techne.challenges.true_false import Claim, Judge
from systems.techne.challenges.typed import LONGEST, Answer
from systems.techne.scoring import Pass
from systems.techne.screens.look import Look

_ORDINALS = ("My first", "My second", "My third", "My fourth")
_SLOT = 80
_HALF_A_PHONE = 10
"""The letters of the longest word that fits there."""


def _large(look: Look, text: str) -> Node:
    is_long = len(text) > 160
    return Text(text, look.style("title" if is_long else "display", "heading"), align="center")


def record(look: Look, lane: Entity) -> list[Node]:
    if not look.is_table:
        return []
    notes = look.view.all(Melody)[lane].notes
    return [Music(notes, playing=not look.view.all(Pending), grow=True, key="record")]


def keyboard(look: Look, lane: Entity) -> list[Node]:
    is_title = look.challenge.rule.format == "jukebox"
    field = Field("The tune's title" if is_title else "The word", LONGEST)
    key = f"answer-{look.challenge.number}"
    form = Form((field,), "Answer", keys=True, action=partial(Answer, lane), key=key)
    may_pass = look.challenge.rule.serial and (look.in_turn or not look.challenge.is_shared)
    skip = Button("Pass", "next", action=Pass(lane, look.lanes[lane].item), grow=True)
    return [form, Row([skip], key="pass")] if may_pass else [form]


def blanks(look: Look, lane: Entity) -> list[Node]:
    hidden = look.view.all(Blanks)[lane]
    return [_large(look, hidden.clue), _slots(look, hidden.letters)]


def slots(look: Look, lane: Entity) -> list[Node]:
    lengths = look.view.all(Slots)[lane].lengths
    return [_slots(look, "+".join(BLANK * length for length in lengths)), *keyboard(look, lane)]


def _slots(look: Look, letters: str) -> Node:
    """A word's places in a row that is as high for a short word as for a long one."""
    width = _SLOT * max(len(letters), 14 if look.is_table else 11)
    left, children = (width - _SLOT * len(letters)) // 2, list[Node]()
    for index, letter in enumerate(letters):
        x = left + _SLOT * index + _SLOT // 2
        if letter != "+":
            children.append(Line(((x - 28, 92), (x + 28, 92)), 8, look.tone))
        if letter != BLANK:
            children.append(Label(letter.upper(), (x, 46), 68))
    spoken = " ".join("blank" if letter == BLANK else letter for letter in letters)
    return Scene(children, width, 104, label=spoken, key="slots")


def riddle(look: Look, lane: Entity) -> list[Node]:
    clues = look.view.all(Riddle)[lane]
    named = [*zip(_ORDINALS, clues.clues, strict=False), ("My whole", clues.whole)]
    style = look.style("title", "heading")
    lines = [
        Column([Text(name, tone=look.tone), Text(clue, style)], "none") for name, clue in named
    ]
    return [Card(lines, "medium", tone=look.tone)]


def question(look: Look, lane: Entity) -> list[Node]:
    asked = look.view.all(Asked)[lane]
    if not asked.story:
        return [_large(look, asked.question)]
    story = [
        Text(asked.title, look.style("display", "heading"), look.tone),
        Text(asked.story, look.style("title", "body")),
    ]
    return [Card(story, "medium", tone=look.tone), _large(look, asked.question)]


def choices(look: Look, lane: Entity) -> list[Node]:
    texts = look.view.all(Choices)[lane].answers
    answers = [
        Card(
            [_centred(Text(answer, look.style("title", "heading"), align="center"))],
            tone=look.tone,
            label=answer,
            action=Choose(lane, answer),
            grow=True,
        )
        for answer in texts
    ]
    if not look.is_table and max(map(len, " ".join(texts).split())) > _HALF_A_PHONE:
        return [*answers]
    pairs = (answers[start : start + 2] for start in range(0, len(answers), 2))
    return [Row(pair, even=True, grow=not look.is_table) for pair in pairs]


def jumble(look: Look, lane: Entity) -> list[Node]:
    items = look.view.all(Jumble)[lane].items
    return [Ordering(items, "That's the order", action=partial(Arrange, lane), key="jumble")]


def claim(look: Look, lane: Entity) -> list[Node]:
    text = Text(look.view.all(Claim)[lane].text, "title", align="center")
    aloud = Text("Read aloud", tone="muted", align="center")
    lines = [aloud, text] if look.lanes[lane].screen == "both" else [text]
    return [Card([_centred(*lines)], tone=look.tone, grow=not look.is_table)]


def true_or_false(look: Look, lane: Entity) -> list[Node]:
    item = look.lanes[lane].item
    buttons = [
        Card(
            [
                _centred(
                    Icon("check" if true else "close", look.size("huge", "medium")),
                    Text(str(true), look.style("display", "title"), align="center"),
                )
            ],
            tone="good" if true else "danger",
            label=str(true),
            action=Judge(lane, item, true),
            grow=True,
        )
        for true in (True, False)
    ]
    return [Row(buttons, gap="large" if look.is_table else "medium", key="buttons")]


def tiles(look: Look, lane: Entity) -> list[Node]:
    rows = tuple(row.upper() for row in look.view.all(Tiles)[lane].rows)
    found = "  ·  ".join(entry.text.upper() for entry in look.lanes[lane].log)
    hint = "Trace a word" if look.is_table else " "  # A tablet's tiles have a hint of their own.
    return [
        Letters(rows, action=partial(Trace, lane), grow=True, key="tiles"),
        Text(found or hint, look.style("heading", "caption"), align="center"),
    ]


def _centred(*nodes: Node) -> Node:
    children: Sequence[Node] = [Column(grow=True), *nodes, Column(grow=True)]
    return Column(children, "small", "center", grow=True)
