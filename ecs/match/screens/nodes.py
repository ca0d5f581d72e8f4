"""The parts of a screen. Sizes and colours are names from the theme; clients do the layout."""

from collections.abc import Sequence
from typing import Any, Literal, TypeAlias, dataclass_transform

import msgspec

from ecs.errors import Refused
from ecs.files.text import without_controls
from ecs.match.screens.actions import Action
from ecs.match.screens.places import Place
from ecs.match.seats import Seat
from ecs.values import Cell

Tone: TypeAlias = Literal[
    "plain", "muted", "accent", "good", "danger", "energy", "metal", "plasma",
    "orange", "yellow", "green", "blue", "violet", "pink",
]  # fmt: skip
Space: TypeAlias = Literal["none", "small", "medium", "large"]
Size: TypeAlias = Literal["small", "medium", "large", "huge"]
Style: TypeAlias = Literal["display", "title", "heading", "body", "caption"]
Align: TypeAlias = Literal["start", "center", "end"]


@dataclass_transform(frozen_default=True)
class Node(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, tag=True):
    """A part of a screen. Every node takes these keywords."""

    key: str = msgspec.field(default="")
    """Tells the node from its siblings across updates. Without one, its place does."""
    grow: bool = False
    """Take a share of the room that is left over in a row or a column."""
    acts_for: Seat | None = None
    """On the table: the seat whose commands this node, and those inside it, send."""
    palette: str = ""
    """One of the theme's, for the panels, words and buttons in it. A root's colours toasts too."""


class Tappable(Node, kw_only=True):
    """A node that can have an action."""

    action: Action = None
    why_not: str = ""
    """Dims the node, and a tap shows this. It is filled in for a command that is not on offer."""
    draggable: bool = False
    """A drag taps this node as it starts, and taps the marked cell on which it ends. On a tablet, a
    button may also be dropped on another that is draggable, which is then tapped."""

    def arguments(self, _cells: tuple[Cell, ...], _texts: tuple[str, ...], /) -> tuple[Any, ...]:
        """What an action that is a function gets from a tap, or raise `Refused`."""
        return ()


Children: TypeAlias = Sequence[Node | None]
"""None leaves a place empty, so that later siblings keep theirs."""


# Layout


class Column(Node):
    """Children from top to bottom, stretched to its width unless `align` is given.

    With `scroll` it is a list: it takes no more height than there is, and scrolls the rest. With
    `from_end` too, it stays at its end as it grows, unless it was scrolled back.
    """

    children: Children = ()
    gap: Space = "medium"
    align: Align | None = None
    scroll: bool = False
    from_end: bool = False


class Panes(Node):
    """Two children that fill their room. They are side by side where that is wide, the second
    `share` percent of the width; on a narrow tablet it lies under the first, as high as it needs
    up to half of the room. With `flows`, they scroll there as one page instead."""

    children: Children = ()
    share: int = 36
    magnify: bool = False
    """They hold little, so a large tablet draws the whole screen larger."""
    flows: bool = False


class Tabs(Node):
    """Buttons in one bar, each with its icon over its label. They share the width equally, and
    the labels go where there is no room. A button's `detail` is a badge: a count, say."""

    children: Children = ()


class Row(Node):
    """Children side by side, centred in its height. With `wrap` they flow onto more lines.

    With `even`, they are all of one width and one height, like the cells of a grid.
    """

    children: Children = ()
    gap: Space = "medium"
    justify: Align | Literal["between"] = "start"
    wrap: bool = False
    even: bool = False


class Card(Tappable):
    """A padded column on a rounded panel, edged in a seat's colour. With `glow` it pulses."""

    children: Children = ()
    gap: Space = "small"
    seat: Seat | None = None
    glow: bool = False
    label: str = ""
    """What a screen reader calls it, if it can be tapped."""
    tone: Tone | None = None
    """Washes the panel with a colour, and edges it if no seat does."""


class Facing(Node):
    """On the table, a column that fills its room, turned to face a place; else just a column.

    From the centre it is shown twice, in halves that face the two long sides. What does not fit
    is drawn smaller, and what does not `grow` is centred.
    """

    children: Children = ()
    place: Place = "south"


class Haze(Node):
    """A column that a tablet blurs and warps, slowly, so that it can only just be read."""

    children: Children = ()


class Stage(Node):
    """The root of the table's screen. Docks and dialogs lie over the other children.

    Those fill the room between the table's two side columns, where the corner docks are.
    `art` covers the table in place of its usual backdrop.
    """

    children: Children = ()
    art: str = ""


class Dock(Node):
    """A column at one place of the table's rim, turned to face whoever sits there.

    It is as wide as a side column. In the centre it is wider, and faces south.
    """

    children: Children = ()
    place: Place = "center"


class Dialog(Tappable):
    """A scrolling column that floats over the dimmed screen, and takes all its touches.

    Its action, if any, closes it: it is sent by a close button, or a tap outside. On the table
    it is turned towards `place`, and from the centre it is shown to both long sides.
    """

    children: Children = ()
    title: str = ""
    place: Place = "center"


# Content


class Text(Node):
    """Words, wrapped to fit, and never read as markup. A seat's colour wins over the tone."""

    text: str
    style: Style = "body"
    tone: Tone = "plain"
    seat: Seat | None = None
    align: Align = "start"


class Icon(Node):
    """`assets/icons/NAME.png`, tinted. With a seat and no name, it is that seat's emblem."""

    name: str = ""
    size: Size = "small"
    tone: Tone = "plain"
    seat: Seat | None = None
    label: str = ""


class Picture(Node):
    """`assets/art/ART.png`, as tall as `size`, with its tinted parts in a seat's colour."""

    art: str
    size: Size = "large"
    seat: Seat | None = None
    label: str = ""


class Meter(Node):
    """A thin bar that is `value / most` full. Up to 12, it is that many separate pips."""

    value: int
    most: int
    tone: Tone = "accent"
    seat: Seat | None = None
    label: str = ""


class Countdown(Node):
    """The time left until a `Timer` runs out, as a shrinking bar or dial. Clients animate it.

    With `left`, it stands still at so many milliseconds.
    """

    due: int
    length: int
    left: int | None = None
    style: Literal["bar", "dial"] = "bar"


class Chart(Node):
    """A line for each seat, in its colour, from 0 to `most`. `label` names the x axis."""

    lines: tuple[tuple[int, ...], ...]
    most: int
    label: str = ""


class QrCode(Node):
    """Rows of "1" for dark and "0" for light, drawn on white with a quiet margin."""

    rows: tuple[str, ...]
    label: str = ""


# Input


class Button(Tappable):
    """A label, with an icon or a picture before it and a line of `detail` under it.

    `circle` is the big round button of a screen, with its label inside. `icon` is a small round
    one that shows only its icon, and keeps the label for screen readers.
    """

    label: str
    icon: str = ""
    art: str = ""
    detail: str = ""
    style: Literal["plain", "primary", "danger", "circle", "icon"] = "plain"
    tone: Tone = "plain"
    """The icon's colour."""
    seat: Seat | None = None
    """Tints `art`."""
    selected: bool = False
    spoken: str = ""
    """What a screen reader says in place of a label that leans on its icon."""


class DieFace(Tappable):
    """A die that shows `value`, or no number for 0. A tap or a flick sends its action.

    It tumbles before it shows its value whenever `throws` changes.
    """

    value: int = 0
    sides: int = 6
    throws: int = 0
    size: Size = "huge"
    seat: Seat | None = None
    label: str = ""


class Field(msgspec.Struct, frozen=True):
    """Text to type, of at most `limit` characters. With several `lines`, it may hold line breaks.

    It holds `value` at first, once it has been accepted, and when that changes while nobody is
    typing in it.
    """

    label: str
    limit: int
    value: str = ""
    lines: int = 1
    numeric: bool = False
    """A tablet offers its number keys."""


class Form(Tappable):
    """Fields and a button. Its action is called with one string for each field.

    Half-typed text stays on the client until it is accepted. The table says to type it on a
    tablet, unless the form has `keys`.
    """

    fields: tuple[Field, ...]
    submit: str
    keys: bool = False
    """It takes quick answers in one field. The table draws letter keys for it, and a tablet keeps
    its keyboard open, with no autocorrection."""
    live: bool = False
    """It is a search box: one field and no button, sent as it is typed, and never cleared."""

    def arguments(self, _: tuple[Cell, ...], texts: tuple[str, ...]) -> tuple[Any, ...]:
        if len(texts) != len(self.fields):
            raise Refused("Fill in every field.")
        for text, asked in zip(texts, self.fields, strict=True):
            if len(text) > asked.limit:
                raise Refused(f"{asked.label}: use at most {asked.limit} characters.")
        return tuple(map(without_controls, texts))
