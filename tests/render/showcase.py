"""Trees that use every type of node, for tests that draw."""

import random

from ecs import ui
from ecs.match.screens.feed import Feed
from ecs.match.screens.pages import lay_out

ACTION = ui.Focus()
ROWS, COLUMNS = 26, 32
HOMES = {
    "south-west": ui.Area(21, 2, 5, 10),
    "north-west": ui.Area(0, 2, 5, 10),
    "north-east": ui.Area(0, 20, 5, 10),
    "south-east": ui.Area(21, 20, 5, 10),
}
TERRAINS = (
    ui.Terrain(""),
    ui.Terrain("insectoid/ground-standard"),
    ui.Terrain("insectoid/ground-rocky", "insectoid/rubble-2"),
    ui.Terrain("insectoid/ground-obstacle", "insectoid/boulder-1"),
    ui.Terrain("insectoid/ground-home"),
)
UNITS = ("worker", "soldier", "scout", "spitter", "titan", "borer")
DEEDS = ("attack", "build", "extract", "recharge", "repair", "skill", "dig", "undo", "eye", "war")


def message(tree, layer="game", cues=()):
    """The first update of a layer."""
    return Feed(layer).show(lay_out(tree), cues)


def ground():
    dice = random.Random(1)
    cells = [(row, column) for row in range(ROWS) for column in range(COLUMNS)]
    fog = ui.Area(5, 12, 16, 8)

    def kind(cell):
        if any(cell in home for home in HOMES.values()):
            return "4"
        if cell in ui.Area(5, 0, 16, 32) or cell in ui.Area(1, 12, 24, 8):
            return dice.choices("123", (12, 4, 1.5))[0]
        return "0"

    mist = "".join(("2" if cell[0] > 17 else "1") if cell in fog else "0" for cell in cells)
    return ui.Ground(TERRAINS, "".join(map(kind, cells)), mist, "insectoid/fog")


def pieces(count):
    dice = random.Random(2)
    for index in range(count):
        cell = dice.randrange(5, 21), dice.choice([*range(12), *range(20, 32)])
        if index % 4 == 3:
            art = dice.choice(("source-energy", "source-metal", "source-plasma"))
            yield ui.Piece(cell, f"insectoid/{art}", art, flat=True, key=f"p{index}")
            continue
        yield ui.Piece(
            cell,
            f"insectoid/{dice.choice(UNITS)}",
            "Unit",
            seat=dice.randrange(4),
            gauges=(ui.Gauge(dice.randint(1, 9), 9, "good"), ui.Gauge(index % 9, 9, "energy")),
            cargo="insectoid/load-metal" * (index % 7 == 0),
            stars=index % 3 * (index % 5 == 0),
            turns=True,
            spent=index % 9 == 0,
            key=f"p{index}",
            action=ACTION,
        )


def ring(cell, count):
    buttons = [
        ui.Button(deed.title(), deed, detail="4 E" * (index % 2), action=ACTION, key=deed)
        for index, deed in enumerate(DEEDS[:count])
    ]
    return ui.Ring(buttons, cell, key="ring")


def panel(seat):
    name = ui.Text(f"Player {seat + 1}", "title", seat=seat, grow=True)
    return ui.Card(
        [
            ui.Row([ui.Icon(seat=seat, size="medium"), name, ui.Text("7", "title")]),
            ui.Meter(7, 10, seat=seat, key=f"score{seat}"),
            ui.Text("Touch a unit to see where it can go, and what it can do.", tone="muted"),
            ui.Meter(30, 80, "energy"),
            ui.Countdown(9000, 15000) if seat == 1 else None,
            ui.Button("Soldier", art="insectoid/soldier", detail="60 Metal", seat=seat),
            ui.Button("Undo", "undo", why_not="Nothing to undo.", action=ACTION),
            ui.Button("End turn", style="circle", action=ACTION) if seat == 0 else None,
            ui.Form((ui.Field("Your name", 20),), "Go") if seat == 2 else None,
        ],
        gap="medium",
        seat=seat,
        glow=seat == 0,
    )


def busy_table(piece_count=60):
    reach = [(r, c) for r in range(8, 17) for c in range(10) if 0 < abs(r - 12) + abs(c - 5) < 5]
    costs = tuple(str(abs(row - 12) + abs(column - 5)) for row, column in reach)
    hives = [
        ui.Pin([ui.Text(place, "title")], area, "insectoid/hive", seat, place, glow=seat == 0)
        for seat, (place, area) in enumerate(HOMES.items())
    ]
    hero = ui.Piece((12, 5), "insectoid/titan", "Titan", 0, selected=True, turns=True, key="hero")
    marks = ui.Marks(tuple(reach), costs, "good", action=ACTION)
    fixtures = [ground(), *hives, *pieces(piece_count), hero, marks, ring((12, 5), 6)]
    docks = [ui.Dock([panel(seat)], place) for seat, place in enumerate(HOMES)]
    return ui.Stage([ui.Board(fixtures, ROWS, COLUMNS, key="board"), *docks])


def results():
    rows = tuple("".join(random.Random(row).choices("01", k=25)) for row in range(25))
    chart = ui.Chart(((0, 1, 3, 6, 10), (0, 2, 2, 5, 7), (0, 0, 2, 2, 4)), 10, "Round")
    buttons = [
        ui.Button("Play again", "play", style="primary", action=ACTION, grow=True),
        ui.Button("Leave", style="danger", action=ACTION, grow=True),
        ui.Button("Chosen", selected=True, action=ACTION, grow=True),
        ui.Button("Help", "help", style="icon", action=ACTION),
    ]
    pictures = ui.Row([ui.QrCode(rows), ui.Picture("insectoid/cover", "huge")], justify="between")
    words = [ui.Text("A long story, told at length. " * 8) for _ in range(5)]
    return ui.Dialog([chart, ui.Row(buttons), pictures, *words], "Amber wins", action=ACTION)
