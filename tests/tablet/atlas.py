"""A plug-in with the screens of a game that has a Master: tabs, panes, editors and a large map."""

from collections.abc import Iterator
from functools import cache
from io import BytesIO
from itertools import groupby

import numpy as np
from PIL import Image

import switchscreen as ss
from switchscreen import ui

Cell = tuple[int, int]

SIDE = 256
CHUNK = 16
OPENING = ui.Area(10, 10, 8, 11)
ROOM = ui.Area(11, 11, 5, 8)
POND = ui.Area(12, 16, 2, 2)
PICTURED = ui.Area(16, 8, 8, 8)
FAR_PICTURED = ui.Area(200, 200, 8, 8)
DIM = ui.Area(10, 20, 4, 4)
BLACK = ui.Area(14, 14, 4, 4)
"""It lies across the corner where four chunks meet."""
STARTS = (12, 12), (14, 12)
PIT = (11, 14)
CROWDED = (15, 18), (13, 10)
REACH = 3
COLORS = {"red": (200, 0, 0), "blue": (0, 0, 200)}
SURFACES = ("", "floor", "water", "grass", "earth", "lava")
TABS = {
    "Map": "map", "Sheet": "person", "Setting": "book", "Event Machine": "skill",
    "Chat": "speech", "Picture": "eye", "Battle": "attack", "Dice": "die",
}  # fmt: skip
BEASTS = (
    "Bat", "Bear", "Boar", "Cat", "Dragon", "Ghost", "Goblin", "Golem", "Hound", "Horse",
    "Imp", "Ogre", "Orc", "Owl", "Rat", "Raven", "Slime", "Snake", "Toad", "Wolf",
)  # fmt: skip
THINGS = (
    "Altar", "Anvil", "Barrel", "Bed", "Bell", "Bench", "Boat", "Bones", "Bookshelf", "Boulder",
    "Brazier", "Bucket", "Bush", "Cage", "Candle", "Cart",
)  # fmt: skip


class Pawns(ss.Resource):
    cells: tuple[Cell, ...]


class Moved(ss.Event):
    pawn: int
    path: tuple[Cell, ...]


class Move(ss.Command):
    pawn: int
    to: Cell


class Reset(ss.Command):
    pass


class Desk(ui.Focus):
    resets: int = 0
    tab: str = "Map"
    said: str = "Nothing yet"
    brush: str = ""
    flooded: tuple[Cell, ...] = ()
    is_dark: bool = False
    color: str = "red"
    name: str = "Wren"
    health: int = 12
    notes: str = "Owes a debt."
    query: str = ""
    held: str = ""
    lines: int = 30

    def after(self, command: ss.Command) -> "Desk":
        return Desk(self.resets + 1) if isinstance(command, Reset) else self


def pictures() -> dict[str, bytes]:
    files = {name: BytesIO() for name in COLORS}
    for name, file in files.items():
        Image.new("RGB", (64, 64), COLORS[name]).save(file, "PNG")
    return {name: file.getvalue() for name, file in files.items()}


def set_out(pawns: ss.ResMut[Pawns]) -> None:
    pawns.set(Pawns(STARTS))


def reset(_: Reset, __: ss.Seat, pawns: ss.ResMut[Pawns]) -> None:
    set_out(pawns)


def move(command: Move, _: ss.Seat, pawns: ss.ResMut[Pawns], moved: ss.Emit[Moved]) -> None:
    if command.to == PIT:
        raise ss.Refused("That is a pit.")
    cells = list(pawns.value.cells)
    moved(Moved(command.pawn, (cells[command.pawn], command.to)))
    cells[command.pawn] = command.to
    pawns.set(Pawns(tuple(cells)))


def move_offers(*_: object) -> Iterator[ss.Offer]:
    yield ss.Offer(Move, pawn=ss.OneOf((0, 1)), to=ss.OneOf(tuple(OPENING)))


@cache
def ground(flooded: tuple[Cell, ...]) -> ui.Ground:
    rows, columns = np.mgrid[:SIDE, :SIDE]
    hills = np.sin(rows / 5) + np.cos(columns / 7) + np.sin((rows + columns) / 23)
    cells = np.digitize(hills, (-9, -9, -1.6, 1, 2.4)).astype(np.uint8)
    cells[:26, :26] = cells[FAR_PICTURED.slices] = 0
    cells[ROOM.slices], cells[POND.slices] = 1, 2
    for cell in flooded:
        cells[cell] = 2
    terrains = tuple(ui.Terrain(name and f"rpg/surfaces/{name}") for name in SURFACES)
    return ui.Ground(terrains, (cells + 48).tobytes().decode(), key="ground")


@cache
def walls() -> tuple[ui.Segments, ...]:
    room = (11, 11, 19, 11), (19, 11, 19, 16), (19, 16, 13, 16), (11, 16, 11, 11)
    far = tuple((x, y, x + 3, y + x % 3) for x in range(30, 230, 5) for y in range(30, 230, 4))
    gate = ui.Segments(((11, 16, 13, 16),), "orange", dashed=True, key="gate")
    return ui.Segments((*room, *far), "#d0d0d0", key="walls"), gate


@cache
def shades() -> tuple[ui.Shade, ...]:
    rows, columns = np.mgrid[: 4 * SIDE, : 4 * SIDE]
    levels = np.digitize(np.hypot(rows - 52, columns - 52), (26, 44))
    for level, area in enumerate((DIM, BLACK), 1):
        levels[ui.Area(4 * area.top, 4 * area.left, 4 * area.rows, 4 * area.columns).slices] = level

    def shade(top: int, left: int) -> ui.Shade:
        runs: list[int] = []
        parts = levels[ui.Area(4 * top, 4 * left, 4 * CHUNK, 4 * CHUNK).slices].ravel().tolist()
        for level, run in groupby(parts):
            runs += [0] * ((level - len(runs)) % 3) + [len(list(run))]
        return ui.Shade(ui.Area(top, left, CHUNK, CHUNK), tuple(runs), key=f"shade {top} {left}")

    starts = range(0, SIDE, CHUNK)
    return tuple(shade(top, left) for top in starts for left in starts)


def cutout(color: str, where: str) -> ui.Cutout:
    return ui.Cutout(color, f"{color} {where}", (64, 64))


def map_page(view: ss.View, desk: Desk) -> ui.Node:
    def stroke(cells: tuple[Cell, ...]) -> Desk:
        flooded = cells if desk.brush == "cells" else ()
        return desk.but(said=f"Ground {cells}", flooded=desk.flooded + flooded)

    def pawn(index: int, label: str, **look: object) -> ui.Piece:
        here = view.resource(Pawns).cells[index]
        return ui.Piece(
            here,
            f"rpg/portraits/{label.lower()}",
            label,
            caption=label,
            reach=REACH,
            gauges=(ui.Gauge(3, 5, "good"),),
            action=lambda to: desk.but(said=f"Tapped {label}") if to == here else Move(index, to),
            key=f"pawn {index}",
            **look,
        )

    things = [
        ui.Patch(PICTURED, cutout=cutout(desk.color, "near"), key="near"),
        ui.Patch(FAR_PICTURED, cutout=cutout(desk.color, "far"), key="far"),
        ground(desk.flooded),
        ui.Piece((15, 15), "rpg/things/barrel", "Barrel", flat=True, still=True, key="barrel"),
        ui.Crowd.of(CROWDED, ["insectoid/titan"], present=[True, False], label="Two titans"),
        *walls(),
        ui.Region(ui.Area(11, 16, 3, 3), "violet", "Slippery", key="region"),
        *(shades() if desk.is_dark else ()),
        pawn(0, "Knight", rim="plain", seat=1),
        pawn(1, "Goblin", rim="danger", badges=("eye", "skull")),
    ]
    board = ui.Board(
        things,
        SIDE,
        SIDE,
        OPENING,
        roams=True,
        grid=True,
        brush=desk.brush,
        action=stroke,
        label=f"Map {desk.resets}",
    )
    tools = [
        ui.Button(name.title() or "Hand", selected=name == desk.brush, action=desk.but(brush=name))
        for name in ("", "cells", "box", "line")
    ]
    tools.append(ui.Button("Night", action=desk.but(is_dark=not desk.is_dark)))
    tools.append(ui.Button("Recolour", action=desk.but(color="blue")))
    return ui.Panes([board, ui.Column([ui.Row(tools, "small", wrap=True)], scroll=True)], key="map")


def sheet_page(_: ss.View, desk: Desk) -> ui.Node:
    def save(name: str, health: str, notes: str) -> Desk:
        return desk.but(name=name, health=min(int(health), 20), notes=notes, said=repr(notes))

    fields = (
        ui.Field("Name", 30, desk.name),
        ui.Field("Health", 4, str(desk.health), numeric=True),
        ui.Field("Notes", 400, desk.notes, lines=4),
    )
    wound = ui.Button("Wound", action=desk.but(health=desk.health - 1, notes="Bleeding."))
    return ui.Column([ui.Form(fields, "Save", action=save), wound], scroll=True, grow=True)


def setting_page(view: ss.View, desk: Desk) -> ui.Node:
    found = [name for name in BEASTS if desk.query.lower() in name.lower()]
    search = ui.Form(
        (ui.Field("Search", 30, desk.query),),
        "",
        live=True,
        action=lambda text: desk.but(query=text.strip()),
    )
    rows = [ui.Button(name, art=f"rpg/portraits/{name.lower()}", action=desk) for name in found]
    # This line has no place while there is no query, so the first letter moves the search box.
    count = [ui.Text(f"{len(found)} found")] if desk.query else []
    listing = ui.Column([*count, search, ui.Column(rows, "small", scroll=True, key="rows")])
    return ui.Panes([listing, sheet_page(view, desk)], 55, key="setting")


def machine_page(_: ss.View, desk: Desk) -> ui.Node:
    def column(names: tuple[str, ...], folder: str) -> ui.Node:
        buttons = [
            ui.Button(
                name,
                art=f"rpg/{folder}/{name.lower()}",
                selected=name == desk.held,
                draggable=True,
                action=desk.but(held="", said=f"{desk.held} on {name}")
                if desk.held
                else desk.but(held=name),
            )
            for name in names
        ]
        return ui.Column(buttons, "small", scroll=True, grow=True)

    return ui.Row([column(BEASTS, "portraits"), column(THINGS, "things")], grow=True)


def chat_page(_: ss.View, desk: Desk) -> ui.Node:
    lines = [ui.Card([ui.Text(f"Line {number}")]) for number in range(desk.lines)]
    longer = desk.but(lines=desk.lines + 1)
    form = ui.Form((ui.Field("Message", 200),), "Send", action=lambda _: longer)
    log = ui.Column(lines, "small", scroll=True, from_end=True, grow=True)
    return ui.Column([log, form], grow=True, key="chat")


def picture_page(_: ss.View, desk: Desk) -> ui.Node:
    photo = ui.Photo(1, 1, label="A portrait", cutout=cutout(desk.color, "portrait"))
    recolor = ui.Button("Recolour", action=desk.but(color="blue"))
    place = ui.Photo(art="rpg/places/heronsford", label="A village")
    return ui.Panes([place, ui.Column([photo, recolor])], key="picture")


PAGES = {
    "Map": map_page,
    "Sheet": sheet_page,
    "Setting": setting_page,
    "Event Machine": machine_page,
    "Chat": chat_page,
}


def screen(view: ss.View, desk: Desk) -> ui.Node:
    tabs = [
        ui.Button(
            name,
            icon,
            detail="3" * (name == "Chat"),
            selected=name == desk.tab,
            action=desk.but(tab=name),
        )
        for name, icon in TABS.items()
    ]
    again = ui.Button("Start over", "undo", style="icon", action=Reset())
    footer = ui.Row([ui.Text(desk.said, "caption", grow=True), again])
    page = PAGES.get(desk.tab, picture_page)(view, desk)
    body = ui.Column([page], grow=True, key=f"body {desk.resets}")
    return ui.Column([ui.Tabs(tabs), body, footer])


def plugin(catalog: ss.Catalog) -> None:
    game = catalog.new_game("atlas", title="Atlas", summary="Maps and editors.", seats=(1, 1))
    game.component(Pawns, ss.EVERYONE)
    game.event(Moved, ss.EVERYONE, lambda moved, _: [ui.Glide(f"pawn {moved.pawn}", moved.path)])
    game.setup(set_out)
    game.command(Move, move, move_offers)
    game.command(Reset, reset, lambda *_: [ss.Offer(Reset)])
    game.screen(screen, Desk)
