"""A plug-in whose screen has every kind of node, and which plays every kind of cue."""

from collections.abc import Iterator

import switchscreen as ss
from switchscreen import ui
from tests.tablet import party

ROWS, COLUMNS = 20, 24
HOME = ui.Area(0, 0, 6, 8)
FAR_CORNER = ui.Area(14, 16, 6, 8)
START = (2, 2)
SCOUT = (17, 4)
BEACON = (10, 20)
MONSTER = (4, 6)
MARKUP = '<img src="x" onerror="document.title = 1"> & <b>bold</b>'
TERRAINS = (
    ui.Terrain("insectoid/ground-standard"),
    ui.Terrain("insectoid/ground-home"),
    ui.Terrain("insectoid/ground-rocky", "insectoid/rubble-2"),
    ui.Terrain("insectoid/ground-obstacle", "insectoid/boulder-1"),
    ui.Terrain(""),
)


class Beetle(ss.Resource):
    cell: tuple[int, int]


class Walked(ss.Event):
    path: tuple[tuple[int, int], ...]


class Walk(ss.Command):
    to: tuple[int, int]


class Return(ss.Command):
    """The beetle is back at the start, with no animation."""


class Looking(party.Party):
    selected: str = ""
    said: str = "Nothing yet"
    opening: ui.Area = HOME
    is_reversed: bool = False


def set_out(beetle: ss.ResMut[Beetle]) -> None:
    beetle.set(Beetle(START))


def walk(command: Walk, _: ss.Seat, beetle: ss.ResMut[Beetle], walked: ss.Emit[Walked]) -> None:
    walked(Walked((beetle.value.cell, command.to)))
    beetle.set(Beetle(command.to))


def go_back(_: Return, __: ss.Seat, beetle: ss.ResMut[Beetle]) -> None:
    set_out(beetle)


def steps(view: ss.View) -> dict[tuple[int, int], int]:
    row, column = view.resource(Beetle).cell
    costs = {cell: abs(cell[0] - row) + abs(cell[1] - column) for cell in HOME}
    return {cell: cost for cell, cost in costs.items() if 0 < cost <= 2}


def walk_offers(view: ss.View, _: ss.Seat) -> Iterator[ss.Offer]:
    yield ss.Offer(Walk, to=ss.OneOf(tuple(steps(view))))


def every_cue(event: Walked, _: ss.View) -> Iterator[ui.Cue]:
    yield ui.Toast("The beetle walks.", seat=0)
    yield ui.Glide("beetle", event.path)
    yield ui.Strike(event.path[-1], MONSTER)
    yield ui.Burst(MONSTER, "−3", "danger")
    yield ui.Fly("trophy", "said", MONSTER)


def ground() -> ui.Ground:
    def terrain(cell: tuple[int, int]) -> int:
        if cell in ui.Area(0, 8, 2, 6):
            return 4
        return 1 if cell in HOME else {0: 3, 1: 2, 2: 2}.get((cell[0] * 5 + cell[1] * 3) % 13, 0)

    cells = list(ui.Area(0, 0, ROWS, COLUMNS))
    fog = "".join("1" if cell in ui.Area(8, 3, 6, 9) else "02"[cell[0] == 14] for cell in cells)
    return ui.Ground(TERRAINS, "".join(str(terrain(cell)) for cell in cells), fog, "insectoid/fog")


def board_page(view: ss.View, looking: Looking) -> ui.Node:
    def select(name: str) -> Looking:
        return looking.but(selected=name)

    cell, costs = view.resource(Beetle).cell, steps(view)
    is_held = looking.selected == "beetle"
    beetle = ui.Piece(
        cell,
        "insectoid/soldier",
        "Beetle",
        seat=0,
        gauges=(ui.Gauge(3, 5, "good"), ui.Gauge(6, 8, "energy")),
        cargo="insectoid/load-metal",
        stars=2,
        turns=True,
        selected=is_held,
        action=select("beetle"),
        draggable=True,
        key="beetle",
    )
    moves = ui.Marks(tuple(costs), tuple(map(str, costs.values())), label="Move here", action=Walk)
    ring = [
        ui.Button("Find the scout", "eye", action=select("scout")),
        ui.Button("Light a beacon", "energy", detail="2 E", action=select("beacon")),
        ui.Button("Build", art="insectoid/forge", seat=0, why_not="It needs 3 more E."),
        ui.Button("Look away", "map", action=looking.but(opening=FAR_CORNER, selected="")),
    ]
    things = [
        ground(),
        ui.Pin([ui.Text("A closed hive", "title", seat=1)], FAR_CORNER, "insectoid/hive", seat=1),
        ui.Piece((0, 6), "insectoid/source-plasma", "Plasma", flat=True),
        ui.Piece(MONSTER, "insectoid/mite", "Mite", spent=True),
        ui.Piece(SCOUT, "insectoid/scout", "Scout", seat=1, selected=looking.selected == "scout"),
        beetle,
        moves if is_held else None,
        ui.Marks((BEACON,), tone="danger") if looking.selected == "beacon" else None,
        ui.Ring(ring, cell) if is_held else None,
    ]
    board = ui.Board(
        things,
        ROWS,
        COLUMNS,
        looking.opening,
        action=lambda cells: looking.but(selected="", said=f"Ground at {cells[0]}"),
        grow=True,
    )
    footer = [
        ui.Button("Gallery", action=looking.but(page="gallery"), grow=True),
        ui.Button("Lead", art="insectoid/soldier", action=select("beetle"), draggable=True),
        ui.Button("Start over", style="circle", action=Return()),
    ]
    return ui.Column([ui.Text(looking.said, key="said"), board, ui.Row(footer)], key="board")


def gallery_page(view: ss.View, looking: Looking) -> ui.Node:
    def say(words: str) -> Looking:
        if words == "no":
            raise ss.Refused("Say something else.")
        return looking.but(said=f"You said {words}")

    def say_later(words: str) -> Looking:
        return looking.but(said=words)

    shapes = [ui.Icon(seat=1, size="medium"), ui.Icon("heart", tone="danger", label="Health")]
    buttons = [
        ui.Button("Board", "map", style="primary", action=looking.but(page="board")),
        ui.Button("Sheet", "book", detail="In a dialog", action=looking.but(page="sheet")),
        ui.Button("Paper", action=looking.but(page="printouts")),
        ui.Button("Reverse", style="danger", action=looking.but(is_reversed=True)),
        ui.Button("Locked", "lock", style="icon", action=say_later("!"), why_not="Not until dawn."),
        ui.Button("Chosen", art="insectoid/titan", seat=2, selected=True, action=looking),
    ]
    inner = ui.Button("Inner", action=say_later("The inner button"))
    parts = [
        ui.Row(buttons, wrap=True, key="buttons"),
        ui.Form((ui.Field("Words", 40),), "Say", action=say, key="form"),
        ui.Text(looking.said, "heading", "accent", key="said"),
        ui.Card([ui.Text("A card"), inner], seat=0, glow=True, action=say_later("The card")),
        ui.Row([*shapes, ui.Picture("insectoid/worker", seat=1), ui.Text(MARKUP, grow=True)]),
        ui.Text("W" * 60, "display"),
        ui.Stage([ui.Dock([ui.Meter(3, 5, label="Charge"), ui.Meter(30, 80, "good")])]),
        ui.Countdown(90_000, 120_000),
        ui.Chart(((0, 1, 3, 4, 8), (0, 2, 2, 5, 6)), 10, "Round"),
        ui.QrCode(("1110111", "1010101", "1110111", "0001000", "1110101", "1010010", "1110111")),
        party.menu(looking),
        ui.Text(f"The beetle is on {view.resource(Beetle).cell}", "caption", "muted"),
    ]
    lines = [ui.Text(f"Line {number}") for number in range(40)]
    sheet = ui.Dialog(lines, "A long sheet", action=looking.but(page="gallery"))
    parts = parts[::-1] if looking.is_reversed else parts
    return ui.Column([*parts, sheet if looking.page == "sheet" else None], key="gallery")


def printouts_page(looking: Looking) -> ui.Node:
    def entry(number: int) -> ui.Node:
        words = [ui.Text(f"Entry {number}", "heading", seat=1), ui.Meter(number, 12, "good")]
        row = [ui.Picture("rpg/portraits/elf"), ui.Column(words, grow=True), ui.Meter(30, 80)]
        return ui.Card([ui.Row(row), ui.Text("Ink " * 60, tone="muted")], tone="danger")

    parts = [
        ui.Printout("Print the ledger", [ui.Text("The ledger", "title"), *map(entry, range(9))]),
        ui.Printout("Print the note", [ui.Text("The note")]),
        ui.Button("Gallery", action=looking.but(page="gallery")),
    ]
    return ui.Column(parts, key="printouts")


def screen(view: ss.View, looking: Looking) -> ui.Node:
    if looking.page in party.PAGES:
        return party.party_page(looking)
    if looking.page == "printouts":
        return printouts_page(looking)
    return (board_page if looking.page == "board" else gallery_page)(view, looking)


def plugin(catalog: ss.Catalog) -> None:
    game = catalog.new_game("showcase", title="Showcase", summary="Every node.", seats=(1, 1))
    game.component(Beetle, ss.EVERYONE)
    game.event(Walked, ss.EVERYONE, every_cue)
    game.event(party.Cheered, ss.EVERYONE, party.party_cues)
    game.setup(set_out)
    game.command(Walk, walk, walk_offers)
    game.command(Return, go_back, lambda *_: [ss.Offer(Return)])
    game.command(party.Cheer, party.cheer, lambda *_: [ss.Offer(party.Cheer)])
    game.screen(screen, Looking)
