"""The canvas on the table, and its tools."""

from functools import partial
from string import ascii_uppercase

from ecs.ui import Action, Button, Disc, Label, Line, Node, Pen, Point, Row, Scene, Text
from systems.techne.challenges.drawing import (
    ERASER_WIDTH,
    HEIGHT,
    INKS,
    MOST_STAMPS,
    PAPER,
    WIDTH,
    WIDTHS,
    Ink,
    PlaceStamp,
    Stamp,
    Stroke,
    Undo,
)
from systems.techne.screens.look import Look

_WELL = 64
"""The room for one colour or one width in the palette."""
_STAMP_SIZE = 150
_SLATE, _RIM = "#8d86b8", "#443e70"


def drawing(look: Look, pen: Pen | None = None, action: Action = None) -> Node:
    strokes = [
        Line(stroke.points, stroke.width, stroke.color, key=f"ink-{entity}")
        for entity, stroke in look.view.query(Stroke)
    ]
    stamps = [
        Label(stamp.letter, stamp.at, _STAMP_SIZE, INKS["Red"], key=f"stamp-{entity}")
        for entity, stamp in look.view.query(Stamp)
    ]
    return Scene(
        [*strokes, *stamps],
        WIDTH,
        HEIGHT,
        paper=PAPER,
        pen=pen,
        label="Canvas",
        action=action,
        grow=True,
        key="canvas",
    )


def canvas(look: Look) -> list[Node]:
    tools = look.tools
    if tools.tool == "stamp":
        action = partial(_stamp, tools.letter) if tools.letter else None
        return [drawing(look, None, action), _letters(look)]
    pen = Pen(PAPER, ERASER_WIDTH) if tools.tool == "eraser" else Pen(tools.color, tools.width)
    return [drawing(look, pen, lambda points: Ink(points, pen.color, pen.width)), _toolbar(look)]


def _stamp(letter: str, points: tuple[Point, ...]) -> PlaceStamp:
    return PlaceStamp(letter, points[0])


def _toolbar(look: Look) -> Node:
    left = MOST_STAMPS - len(look.view.all(Stamp))
    stamp = Button(
        f"Letter ({left})",
        "stamp",
        action=look.holding(tool="stamp"),
        why_not="" if left else "You have used your three letters.",
    )
    is_erasing = look.tools.tool == "eraser"
    erase = look.holding(tool="pen" if is_erasing else "eraser")
    buttons = [
        _palette(look),
        stamp if look.challenge.rule.table == "stamps" else None,
        Button("Eraser", "eraser", style="icon", selected=is_erasing, action=erase),
        Button("Undo", "undo", style="icon", action=Undo()),
        Button("Wipe", "trash", style="icon", action=Undo(everything=True)),
    ]
    return Row(buttons, key="tools")


def _palette(look: Look) -> Node:
    tools = look.tools
    wells = [
        *((name, color, tools.but(color=color)) for name, color in INKS.items()),
        *((name, _SLATE, tools.but(width=width)) for name, width in WIDTHS.items()),
    ]
    centres = [(_WELL * index + _WELL // 2, _WELL // 2) for index in range(len(wells))]
    discs = [
        Disc(
            at,
            _WELL // 2 - 3,
            fill,
            "plain" if choice.but(tool="pen") == tools else _RIM,
            5,
            label=name,
            action=look.attention.but(tools=choice.but(tool="pen")),
        )
        for at, (name, fill, choice) in zip(centres, wells, strict=True)
    ]
    nibs = [
        Disc(at, width // 2 + 2, tools.color)
        for at, width in zip(centres[len(INKS) :], WIDTHS.values(), strict=True)
    ]
    return Scene([*discs, *nibs], _WELL * len(wells), _WELL, label="Palette", grow=True)


def _letters(look: Look) -> Node:
    back = Button("Back to the pen", "pencil", action=look.holding(tool="pen", letter=""))
    if letter := look.tools.letter:
        return Row(
            [Text(f"Tap where the {letter} goes. It stays for good.", "title", grow=True), back]
        )
    letters = [Button(each, action=look.holding(letter=each)) for each in ascii_uppercase]
    return Row([*letters, back], "small", "center", wrap=True, key="letters")
