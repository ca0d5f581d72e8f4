"""A plug-in with a race that is run on dice, and a device of its own."""

import switchscreen as ss
from switchscreen import ui

GOAL = 100
PEDAL = "0000aaa1-0000-1000-8000-00805f9b34fb"


class Track(ss.Resource):
    places: tuple[int, ...] = (0, 0)
    log: tuple[str, ...] = ()


class Purpose(ss.Component):
    name: str


class Run(ss.Command):
    """Asks for these dice, in order. A 0 asks for a cheer instead."""

    dice: tuple[int, ...] = (20,)
    within: int | None = None


class Cheer(ss.Command):
    word: str


def run(command: Run, seat: ss.Seat, rolls: ss.Rolls, prompts: ss.Prompts) -> None:
    for index, sides in enumerate(command.dice):
        if sides:
            rolls.ask(seat, sides, Purpose(f"leg {index}"), within=command.within)
        else:
            prompts.ask(seat, Cheer("hooray"))


def cheer(command: Cheer, _seat: ss.Seat, track: ss.ResMut[Track]) -> None:
    track.change(log=(*track.value.log, command.word))


def advance(
    rolled: ss.Events[ss.Rolled],
    purposes: ss.Read[Purpose],
    track: ss.ResMut[Track],
    outcome: ss.ResMut[ss.Outcome],
) -> None:
    for roll in rolled:
        places = list(track.value.places)
        places[roll.seat] += roll.value
        line = f"{purposes[roll.entity].name}: {roll.value} on a d{roll.sides}"
        track.set(Track(tuple(places), (*track.value.log, line)))
        if places[roll.seat] >= GOAL:
            outcome.set(ss.Outcome((roll.seat,), tuple(places)))


def begin(turn: ss.ResMut[ss.Turn]) -> None:
    turn.set(ss.Turn((0, 1)))


def run_offers(*_):
    dice = ss.OneOf([(20,), (6,), (20, 20), (6, 20), (6, 0), (0, 6), (0,)])
    return [ss.Offer(Run, dice=dice, within=ss.OneOf([None, 1000]))]


def screen(view, _focus):
    def controls(seat):
        die = view.get(view.prompt(seat), ss.Die)
        button = ui.Button("Run", action=Run())
        if die:
            button = ui.Button(f"Roll a d{die.sides}", style="primary", action=ss.Roll())
        place = ui.Text(f"{view.names[seat]} is at {view.resource(Track).places[seat]}")
        return ui.Card([place, button], seat=seat, acts_for=seat)

    if view.viewer is not None:
        return controls(view.viewer)
    return ui.Stage([ui.Dock([controls(seat)], ui.place_of(seat, 2)) for seat in view.seats])


def pedal(advertisement):
    if advertisement.name == "Cursed":
        raise RuntimeError("a fault in a recogniser")
    if advertisement.name == "Stomp":
        return ss.Driver("Pedal", {PEDAL: lambda data: [ss.ButtonReading(data[0] > 0)]})
    return None


def plugin(catalog):
    game = catalog.new_game("race", title="Race", summary="Roll to the end.", seats=(2, 2))
    game.component(Track, ss.EVERYONE)
    game.component(Purpose, ss.EVERYONE)
    game.content(Track())
    game.setup(begin)
    game.command(Run, run, run_offers, table=True)
    game.command(Cheer, cheer, lambda *_: [ss.Offer(Cheer, word=ss.Words(9, "yay"))], prompted=True)
    game.stage("advance", advance)
    game.screen(screen, ui.Focus)
    game.bot("runner", lambda *_: Run())
    catalog.device(pedal)
