"""A game in which seat 1 holds a secret, once for each way of giving it away, and once sound."""

import switchscreen as ss
from switchscreen import ui

LEAKS = "screen", "panel", "cue", "refusal", "key", "stamp", "pixels"
LEFT_HALF = bytes([0b10000000])


class Secret(ss.Component):
    number: int


class Print(ss.Resource):
    """Its right half is secret."""

    attachment: str = "plain"


class Tally(ss.Component):
    number: int


class Told(ss.Event):
    number: int


class Knock(ss.Command):
    pass


class Panel(ui.Focus):
    is_open: bool = False


def others_number_and_the_right_half(_):
    def system(secrets: ss.Write[Secret], picture: ss.ResMut[Print], edits: ss.Edits):
        picture.set(Print("marked"))
        edits.spawn(Secret(0), ss.Owner(1))
        for entity in secrets:
            secrets[entity] = Secret(13)

    return system


def add(catalog, leak):
    def deal(edits: ss.Edits):
        edits.spawn(Secret(7), ss.Owner(1))

    def knock(
        _: Knock, __: ss.Seat, secrets: ss.Read[Secret], told: ss.Emit[Told], edits: ss.Edits
    ):
        number = next(iter(secrets.values())).number
        if leak == "refusal":
            raise ss.Refused(f"Not while it is {number}.")
        told(Told(number if leak == "cue" else 0))
        edits.spawn(Tally(len(secrets) if leak == "key" else 0))

    def draw(view, panel):
        shows = leak == "screen" or (leak == "panel" and panel.is_open)
        numbers = [each.number for each in view.all(Secret).values()] if shows else []
        attachment = view.resource(Print).attachment
        cutout = ui.Cutout(attachment, attachment if leak == "stamp" else "print", (32, 16))
        if leak != "pixels":
            cutout = cutout.but(mask=LEFT_HALF, mask_size=(2, 1))
        tallies = [ui.Text("Knock", key=str(each.number + n)) for n, each in view.query(Tally)]
        buttons = [ui.Button("Look", action=Panel(True)), ui.Button("Knock", action=Knock())]
        parts = [ui.Text(str(numbers)), ui.Photo(cutout=cutout), *buttons, *tallies]
        return ui.Column(parts, acts_for=0)

    game = catalog.new_game(f"leaky-{leak}", title="Leaky", summary="Drips.", seats=(2, 2))
    game.component(Secret, ss.EVERYONE if leak in ("screen", "panel") else ss.OWNER)
    game.component(ss.Owner)
    game.component(Print, ss.EVERYONE)
    game.component(Tally, ss.EVERYONE)
    game.content(Print)
    game.event(Told, ss.EVERYONE, lambda told, _: [ui.Toast(str(told.number))])
    game.setup(deal)
    game.command(Knock, knock, lambda *_: [ss.Offer(Knock)])
    game.screen(draw, Panel)


def plugin(catalog):
    for leak in (*LEAKS, "nothing"):
        add(catalog, leak)
