"""Trees that use every type of node, for tests that draw."""

import math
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


CATEGORIES = ("orange", "yellow", "green", "blue", "violet", "pink")
PAPER = "#fffaf0"
TUNE = tuple(ui.Note(pitch, index * 400, 300) for index, pitch in enumerate((72, 76, 79)))


def party(middle, art=""):
    """Something in the middle, between four teams."""
    docks = [
        ui.Dock([ui.Card(team(seat), seat=seat, tone=CATEGORIES[seat] if seat else None)], place)
        for seat, place in enumerate(HOMES)
    ]
    return ui.Stage([middle, *docks], art)


def team(seat):
    die = ui.DieFace(5, 20 if seat == 3 else 6, size="large" if seat == 1 else "huge", seat=seat)
    if seat == 0:
        die = ui.DieFace(3, action=ACTION, key="die")
    return [ui.Text(f"Team {seat + 1}", "title", seat=seat), die]


def challenge(node, place="south"):
    header = ui.Row([ui.Text("Challenge", "title"), ui.Countdown(95_000, 120_000, grow=True)])
    tools = ui.Row([ui.Button("Undo", "undo", action=ACTION)], justify="center")
    return party(ui.Facing([header, node, tools], place))


def scribbles(count, points=100):
    dice = random.Random(3)
    for _ in range(count):
        x, y, reach = dice.randrange(1200), dice.randrange(800), dice.randrange(30, 200)
        curl = dice.uniform(0.1, 0.3)
        path = tuple(
            (
                round(x + reach * math.cos(step * curl) * step / points),
                round(y + reach * math.sin(step * curl) * step / points),
            )
            for step in range(points)
        )
        yield ui.Line(path, dice.choice((4, 10)), dice.choice(("#222222", "#e5484d", "#2f7de1")))


def trail():
    places = [(100 + 200 * (index % 6), 150 + 250 * (index // 6)) for index in range(18)]
    paths = [ui.Line(tuple(places[row : row + 6]), 16, "muted") for row in (0, 6, 12)]
    bend = ui.Line(((1100, 150), (1170, 275), (1100, 400)), 16, "muted")
    tiles = [ui.Disc(at, 52, CATEGORIES[index % 6], "plain") for index, at in enumerate(places)]
    icons = [ui.Sprite(at, 56, icon="trophy", color="#140f05") for at in places[::2]]
    levels = [ui.Label("3", at, 50, "#140f05") for at in places[1::2]]
    goal = ui.Disc(places[9], 66, edge="accent", line=7, glow=True, action=ACTION)
    pawn = ui.Sprite(places[7], 120, "techne/pawn", seat=1, glow=True, key="pawn")
    return ui.Scene([*paths, bend, *tiles, *icons, *levels, goal, pawn], 1200, 800, grow=True)


def party_screens():
    pen, items = ui.Pen("#222222", 8), ("Mercury", "Venus", "Earth", "Mars, " + "the red one " * 7)
    paper = ui.Scene(
        list(scribbles(40)), 1200, 800, paper=PAPER, pen=pen, action=ACTION, grow=True, key="it"
    )
    things = [
        ui.Sprite((200 + 200 * n, 400), 220, "insectoid/spitter", turn=20 * n, mirrored=n > 2)
        for n in range(5)
    ]
    form = ui.Form((ui.Field("Your answer", 30),), "Send", True, action=ACTION, key="it")
    letters = ui.Letters(("tape", "risn", "odel", "mwqu"), action=ACTION, grow=True, key="it")
    return {
        "board": party(trail(), "techne/stage"),
        "canvas": challenge(paper),
        "picture": challenge(ui.Scene(things, 1200, 800, "insectoid/cover", grow=True), "west"),
        "piano": challenge(ui.Piano(grow=True, key="it")),
        "record": challenge(ui.Music(TUNE, grow=True), "center"),
        "letters": challenge(letters),
        "keys": challenge(form, "center"),
        "ordering": challenge(ui.Ordering(items, "Done", action=ACTION, grow=True, key="it")),
        "dial": party(ui.Facing([ui.Haze([ui.Text("Mime", "title", align="center")]), dial()])),
    }


def dial(due=95_000, **fields):
    return ui.Countdown(due, 120_000, style="dial", grow=True, key="it", **fields)
