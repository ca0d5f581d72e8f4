"""The showcase's pages for scenes, puzzles, dice and music, laid out as a party game's are."""

from collections.abc import Callable
from math import cos, sin, tau

import switchscreen as ss
from switchscreen import ui

TONES = ("orange", "yellow", "green", "blue", "violet", "pink")
STOPS = tuple(
    (round(800 + 700 * cos(tau * n / 24)), round(500 + 400 * sin(tau * n / 24))) for n in range(24)
)
LETTERS = ("CATS", "ORED", "LINP", "MUGH")
OTHER_LETTERS = ("WXYZ", "ABCD", "EFGH", "IJKL")
ITEMS = ("Horse", "Mouse", "Blue whale, the largest animal that has ever lived", "Cat")
OTHER_ITEMS = ("Noon", "Dusk", "Dawn", "Midnight")


class Party(ui.Focus):
    """`page` names one of `PAGES`, and each page reports what it was sent in `heard`."""

    page: str = "board"
    heard: tuple[str, ...] = ()
    count: int = 0
    pawn: int = 0
    is_changed: bool = False
    strokes: tuple[tuple[ui.Point, ...], ...] = ()

    def hear(self, what: object) -> "Party":
        return self.but(heard=(*self.heard, str(what)))


class Cheer(ss.Command):
    """Every party cue plays."""


class Cheered(ss.Event):
    pass


def cheer(_: Cheer, __: ss.Seat, cheered: ss.Emit[Cheered]) -> None:
    cheered(Cheered())


def party_cues(_: Cheered, __: ss.View) -> list[ui.Cue]:
    return [ui.Chime("wrong"), ui.Confetti(seat=1)]


def track(party: Party) -> list[ui.Node]:
    arts = ("source-energy", "source-metal", "source-plasma")
    tiles = [ui.Sprite(at, 90, f"insectoid/{arts[n % 3]}") for n, at in enumerate(STOPS)]
    ways = [
        ui.Disc(STOPS[n], 50, edge="accent", line=10, glow=True, label=f"Stop {n}", action=go)
        for n, go in ((n, party.but(pawn=n)) for n in (3, 4))
    ]
    route = STOPS[1 : party.pawn]
    things = [
        ui.Line((*STOPS, STOPS[0]), 24, "#443e70"),
        *tiles,
        *ways,
        ui.Label("Round and round", (800, 400), 90, "blue"),
        ui.Sprite((700, 560), 110, icon="trophy", color="yellow"),
        ui.Sprite((900, 560), 110, seat=1),
        ui.Sprite(
            STOPS[party.pawn], 130, "insectoid/scout", seat=0, route=route, glow=True, label="Pawn"
        ),
    ]
    return [ui.Scene(things, 1600, 1000, label="Track", grow=True)]


def picture(party: Party) -> list[ui.Node]:
    def thing(name: str, art: str, at: ui.Point, size: int, turn: int = 0) -> ui.Sprite:
        return ui.Sprite(at, size, f"insectoid/{art}", turn=turn, action=party.hear(name))

    things = [
        ui.Disc((300, 400), 250, "green", action=party.hear("lawn"), label="Lawn"),
        thing("boulder", "boulder-1", (300, 400), 300),
        thing("mite", "mite", (300, 250), 40),
        thing("scout", "scout", (800, 200), 40, turn=90),
        ui.Sprite((800, 550), 200, icon="lock", why_not="It is locked.", label="Lock"),
        ui.Disc((300, 400), 30, "pink"),
    ]
    scene = ui.Scene(things, 1000, 750, "insectoid/cover", action=party.hear, label="Picture")
    return [scene]


def canvas(party: Party) -> list[ui.Node]:
    scene = ui.Scene(
        [ui.Line(points, 12, "#2255cc") for points in party.strokes],
        paper="#fffaf0",
        pen=ui.Pen("#2255cc", 12),
        action=lambda points: party.but(strokes=(*party.strokes, points)),
        label="Canvas",
        grow=True,
    )
    return [scene]


def letters(party: Party) -> list[ui.Node]:
    rows = OTHER_LETTERS if party.is_changed else LETTERS

    def spell(cells: tuple[tuple[int, int], ...]) -> Party:
        return party.hear("".join(rows[row][column] for row, column in cells))

    return [ui.Letters(rows, action=spell, grow=True)]


def ordering(party: Party) -> list[ui.Node]:
    items = OTHER_ITEMS if party.is_changed else ITEMS
    return [ui.Ordering(items, "Done", action=party.hear, grow=True)]


def answers(party: Party) -> list[ui.Node]:
    def answer(text: str) -> Party:
        if text == "no":
            raise ss.Refused("That is not it.")
        return party.hear(text)

    form = ui.Form((ui.Field("Answer", 30),), "Send", keys=True, action=answer)
    return [ui.Haze([form]) if party.is_changed else form]


def haze(party: Party) -> list[ui.Node]:
    words = [
        ui.Text("Lighthouse", "display", align="center"),
        ui.Text("Which planet is largest?", "title", align="center"),
        ui.Text("Do not say: tower, sea, lamp", "heading", align="center"),
        ui.Text("A tall building that warns ships away from rocks.", align="center"),
        ui.Text("Hum it, and use no words", "caption", "muted", align="center"),
        ui.Button("Jupiter", action=party.hear("Jupiter")),
        guide(),
    ]
    return [ui.Haze(words)]


def guide() -> ui.Node:
    staff = [ui.Line(((20, y), (980, y)), 3, "muted") for y in range(40, 201, 40)]
    spots = [((110 + 130 * n, 180 - 20 * (n * 3 % 7)), name) for n, name in enumerate("CEGDFAB")]
    notes = [ui.Disc(at, 40, TONES[n % 6]) for n, (at, _) in enumerate(spots)]
    names = [ui.Label(name, at, 50, "#140f05") for at, name in spots]
    return ui.Scene([*staff, *notes, *names], 1000, 240, label="Notes")


def music(party: Party) -> list[ui.Node]:
    return [ui.Music((), playing=not party.is_changed), guide(), ui.Piano()]


def dice(party: Party) -> list[ui.Node]:
    throws = len(party.heard)
    value = throws and (throws + 3) % 6 + 1
    others = [
        ui.DieFace(17, 20, throws, "large", seat=2, label="Twenty"),
        ui.DieFace(3, size="medium"),
        ui.Countdown(0, 120_000, left=83_000, style="dial"),
        ui.Countdown(0, 120_000, left=9_000, style="dial"),
    ]
    cards = [ui.Card([ui.Text(tone, tone=tone)], tone=tone) for tone in TONES]
    die = ui.DieFace(value, throws=throws, seat=1, label="Throw", action=party.hear("throw"))
    return [ui.Facing([die, ui.Row(others, justify="center"), ui.Row(cards, wrap=True)])]


PAGES: dict[str, Callable[[Party], list[ui.Node]]] = {
    page.__name__: page
    for page in (track, picture, canvas, letters, ordering, answers, haze, music, dice)
}


def menu(party: Party) -> ui.Node:
    buttons = [ui.Button(name.title(), action=type(party)(page=name)) for name in PAGES]
    return ui.Row(buttons, wrap=True, key="menu")


def party_page(party: Party) -> ui.Node:
    header = [
        ui.Button("Back", "back", style="icon", action=type(party)(page="gallery")),
        ui.Text(f"Heard: {' '.join(party.heard)}", grow=True),
    ]
    footer = [
        ui.Button("Update", action=party.but(count=party.count + 1), grow=True),
        ui.Button("Change", action=party.but(is_changed=True), grow=True),
        ui.Button("Cheer", action=Cheer(), grow=True),
    ]
    parts = [
        ui.Row(header),
        ui.Countdown(0, 120_000, left=61_000 - 2000 * party.count),
        ui.Column(PAGES[party.page](party), grow=True),
        ui.Row(footer),
    ]
    return ui.Column(parts, key=party.page)
