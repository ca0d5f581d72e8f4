"""What the host and a client say to each other, as JSON. None of it is public.

A client draws two layers: "game", and over it "host", which is the lobby when there is no game
and the menu when there is one. A node's path is its parent's, "/", and its key; the root's is "".
"""

from typing import Annotated, Literal, TypeAlias, TypeVar

import msgspec

from ecs.errors import Refused
from ecs.match.screens import (
    board,
    crowd,
    maps,
    media,
    music,
    nodes,
    paper,
    preferences,
    puzzles,
    scene,
    uploads,
)
from ecs.match.screens.cues import Cue

LayerName: TypeAlias = Literal["game", "host"]

AnyNode: TypeAlias = (
    nodes.Column | nodes.Row | nodes.Card | nodes.Stage | nodes.Dock | nodes.Dialog
    | nodes.Text | nodes.Icon | nodes.Picture | nodes.Meter | nodes.Countdown | nodes.Chart
    | nodes.QrCode | nodes.Button | nodes.Form | nodes.Facing | nodes.Haze | nodes.DieFace
    | scene.Scene | scene.Sprite | scene.Disc | scene.Line | scene.Label
    | music.Piano | music.Music | puzzles.Letters | puzzles.Ordering | uploads.Upload
    | board.Board | board.Ground | board.Piece | board.Marks | board.Pin | board.Ring
    | maps.Patch | maps.Segments | maps.Shade | maps.Region | media.Photo | crowd.Crowd
    | nodes.Panes | nodes.Tabs | uploads.Download | paper.Printout | preferences.Preferences
)  # fmt: skip

_Short: TypeAlias = Annotated[str, msgspec.Meta(max_length=1000)]
_Typed: TypeAlias = Annotated[str, msgspec.Meta(max_length=4000)]
_Count: TypeAlias = Annotated[int, msgspec.Meta(ge=0, lt=2**53)]
_Coordinate: TypeAlias = Annotated[int, msgspec.Meta(ge=-1_000_000, le=1_000_000)]
_Message = TypeVar("_Message")
_Items = TypeVar("_Items")
Splice: TypeAlias = tuple[int, int, _Items]
"""The start and the end of some old items, and the new ones that take their place."""


class Placed(msgspec.Struct, frozen=True, omit_defaults=True):
    """A node without its children, and their keys. Its `action`, if it has one, is `true`."""

    node: AnyNode
    children: tuple[str, ...] = ()


class Amendment(msgspec.Struct, frozen=True, omit_defaults=True):
    """How a `Placed` differs from the one that the client has. Splices are in order."""

    node: AnyNode | None = None
    children: tuple[Splice[tuple[str, ...]], ...] = ()
    cells: tuple[Splice[str], ...] = ()
    fog: tuple[Splice[str], ...] = ()
    """Both are a `Ground`'s."""


# From the host


class Update(msgspec.Struct, frozen=True, tag=True, omit_defaults=True):
    """Changes to one layer, by path. With `whole`, `nodes` is all of it; it may be empty."""

    layer: LayerName
    revision: int
    whole: bool = False
    nodes: dict[str, Placed] = {}
    dropped: tuple[str, ...] = ()
    cues: tuple[Cue, ...] = ()
    amended: dict[str, Amendment] = {}


class Reply(msgspec.Struct, frozen=True, tag=True, omit_defaults=True):
    """The end of a tap, after the updates that it caused. `tap` is 0 for a malformed message."""

    tap: int
    refusal: str = ""


class Time(msgspec.Struct, frozen=True, tag=True):
    """The match's clock, for countdowns. While `running`, the client lets it run on."""

    now: int
    running: bool


class Welcome(msgspec.Struct, frozen=True, tag=True):
    """A tablet is in. `last_tap` is the last one from its tab that was dealt with, or 0."""

    token: str
    last_tap: int
    refusals: dict[int, str] = {}
    """Why its latest refused taps were, by their ids."""
    is_remembered: bool = False
    """Whether the host knows the tab. After a restart it cannot say what became of a tap."""


class Denied(msgspec.Struct, frozen=True, tag=True):
    """A tablet is not let in, or is put out, and the connection closes."""

    reason: str
    is_passing: bool = False
    """The page should try again by itself."""


class Ping(msgspec.Struct, frozen=True, tag=True):
    """A heartbeat: a tablet sends it, and the server sends it back."""


class GamepadSeats(msgspec.Struct, frozen=True, tag=True):
    """To the table only: the seat of every gamepad that has one, by its id."""

    seats: dict[str, int]


class Fetched(msgspec.Struct, frozen=True, tag=True):
    """To the table only: the PNG, JPEG or WebP file of a cutout, or nothing if there is none."""

    stamp: str
    picture: bytes = b""


# From a client


class Hello(msgspec.Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    """A tablet's first message: the join code, or a token from an earlier `Welcome`.

    `tab` is a random name that the page keeps for as long as it is open.
    """

    tab: _Short
    code: _Short = ""
    token: _Short = ""


class Tap(msgspec.Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    """A touch on the node at `path`, as it was in `revision`. A tab counts its ids up from 1.

    Its `cells` and `texts` are for the node's `arguments`. A scene sends points as cells.
    """

    id: _Count
    layer: LayerName
    revision: _Count
    path: _Short
    cells: Annotated[
        tuple[tuple[_Coordinate, _Coordinate], ...], msgspec.Meta(max_length=4096)
    ] = ()
    texts: Annotated[tuple[_Typed, ...], msgspec.Meta(max_length=32)] = ()


class Gamepad(msgspec.Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    """From the table only: a gamepad came, went, or had its button go down or up.

    `id` is the same whenever that gamepad is plugged in. The host does not reply.
    """

    id: _Short
    name: _Short
    connected: bool = True
    pressed: bool = False


class Fetch(msgspec.Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    """From the table only: it wants the picture of a cutout on its screen. `Fetched` follows."""

    stamp: _Short


ToClient: TypeAlias = Update | Reply | Time | Welcome | Denied | Ping | GamepadSeats | Fetched
ToHost: TypeAlias = Hello | Tap | Ping
FromTable: TypeAlias = Tap | Gamepad | Fetch

encode = msgspec.json.Encoder().encode
from_host: msgspec.json.Decoder[ToClient] = msgspec.json.Decoder(ToClient)
from_client: msgspec.json.Decoder[ToHost] = msgspec.json.Decoder(ToHost)
from_table: msgspec.json.Decoder[FromTable] = msgspec.json.Decoder(FromTable)


def read(decoder: msgspec.json.Decoder[_Message], data: bytes | str) -> _Message:
    """A client's message, or raise `Refused`."""
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refused(f"That message is malformed: {str(error)[:200]}") from None
