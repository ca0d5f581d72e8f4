"""A plug-in with games that are small, quick, or broken on purpose."""

import os
import time
from pathlib import Path
from typing import Literal

import switchscreen as ss
from ecs.match.importers import Imported
from switchscreen import Offer, Res, ResMut, ui

GOAL = 6


class Count(ss.Resource):
    total: int = 0


class Add(ss.Command):
    amount: int


class Explode(ss.Command):
    pass


class Light(ss.Command):
    milliseconds: int


class Look(ui.Focus):
    is_broken: bool = False


def begin(count: ResMut[Count]) -> None:
    count.set(Count())


def add(
    command: Add,
    seat: ss.Seat,
    seats: Res[ss.Seats],
    count: ResMut[Count],
    turn: ResMut[ss.Turn],
    outcome: ResMut[ss.Outcome],
) -> None:
    count.set(Count(count.value.total + command.amount))
    turn.set(ss.Turn(((seat + 1) % seats.value.count,), turn.value.round + 1))
    if count.value.total >= GOAL:
        outcome.set(ss.Outcome((seat,), (0,) * seats.value.count))


def add_for_ever(command: Add, _seat: ss.Seat, count: ResMut[Count]) -> None:
    count.set(Count(count.value.total + command.amount))


def explode(_command: Explode, _seat: ss.Seat, count: ResMut[Count]) -> None:
    count.set(Count(99))
    raise RuntimeError("a fault in the rules")


def light(command: Light, _seat: ss.Seat, timers: ss.Timers) -> None:
    timers.start(command.milliseconds)


def burn(expired: ss.Events[ss.Expired], count: ResMut[Count]) -> None:
    for _ in expired:
        count.set(Count(count.value.total + 3))


def wait(timers: ss.Timers, turn: ResMut[ss.Turn]) -> None:
    turn.set(ss.Turn(()))
    timers.start(3_600_000)


def wake(expired: ss.Events[ss.Expired], turn: ResMut[ss.Turn]) -> None:
    for _ in expired:
        turn.set(ss.Turn((0,)))


def screen(view, look):
    total = view.resource(Count).total
    if look.is_broken or (view.game.name == "blind" and view.viewer == 0 and total == 1):
        raise RuntimeError("a fault in the screen")
    lines = [ui.Text(f"Total {total}"), ui.Text(" v ".join(view.names))]
    if view.viewer is None:
        return ui.Stage([ui.Dock(lines)])
    actions = {
        "Add": Add(1),
        "Explode": Explode(),
        "Short fuse": Light(50),
        "Long fuse": Light(60_000),
        "Break": Look(is_broken=True),
    }
    buttons = [
        ui.Button(label, action=action)
        for label, action in actions.items()
        if isinstance(action, Look) or type(action) in view.game.commands
    ]
    return ui.Column([*lines, ui.Text(f"Secret of seat {view.viewer}"), *buttons])


def crashing_bot(_view, _dice):
    raise RuntimeError("a fault in the bot")


def dying_bot(_view, _dice):
    os._exit(1)


def busy_bot(view, _dice):
    """Notes its process in a file, and thinks until that is taken away. Later it is quick."""
    note = Path(os.environ["BUSY_BOT_NOTE"])
    if view.resource(Count).total < 2:
        note.with_suffix(".part").write_text(str(os.getpid()))
        note.with_suffix(".part").rename(note)
        while note.exists():
            time.sleep(0.01)
        return Add(2)
    return Add(1)


class Dash(ss.Command):
    pass


class Race(ss.Resource):
    """`limit` is in milliseconds, or 0 for no clock."""

    limit: int = 0
    laps: int = 1
    roll: bool = False


class Laps(ss.Resource):
    """The seat that ran each lap, and the match's time then."""

    run: tuple[tuple[ss.Seat, int], ...] = ()


def line_up(
    race: Res[Race],
    seats: Res[ss.Seats],
    laps: ResMut[Laps],
    turn: ResMut[ss.Turn],
    timers: ss.Timers,
) -> None:
    laps.set(Laps())
    turn.set(ss.Turn(tuple(seats.value.all)))
    if race.value.limit:
        timers.start(race.value.limit)


def roll_first(race: Res[Race], rolls: ss.Rolls) -> None:
    if race.value.roll:
        rolls.ask(0, 6)


def dash(_command: Dash, seat: ss.Seat, laps: ResMut[Laps], timers: ss.Timers) -> None:
    laps.set(Laps((*laps.value.run, (seat, timers.now))))


def call_time(expired: ss.Events[ss.Expired], race: ResMut[Race]) -> None:
    for _ in expired:
        race.set(race.value.but(laps=0))


def finish(
    race: Res[Race], laps: Res[Laps], seats: Res[ss.Seats], outcome: ResMut[ss.Outcome]
) -> None:
    if len(laps.value.run) >= race.value.laps:
        runners = [seat for seat, _ in laps.value.run]
        outcome.set(ss.Outcome(tuple(runners[:1]), tuple(map(runners.count, seats.value.all))))


def race_screen(view, _look):
    if view.viewer is None:
        return ui.Stage([ui.Dock([ui.Text("Over" if view.outcome else "Running")])])
    return ui.Column([ui.Button("Dash", action=Dash())])


def race_game(catalog, name="race", audience=None):
    """Everyone may dash at once. Without an `audience`, a lap changes no view."""
    game = catalog.new_game(name, title=name.capitalize(), summary="Dash.", seats=(2, 18))
    game.component(Race, ss.EVERYONE)
    game.component(Laps, audience)
    game.options(Race)
    game.setup(line_up, roll_first)
    game.command(Dash, dash, lambda *_: [Offer(Dash)])
    game.stage("finish", call_time, finish)
    game.screen(race_screen, Look)
    paces = {
        "faulty": crashing_bot,
        "backward": lambda *_: -1,
        "idle": lambda *_: None,
        "sleepy": lambda *_: 3_600_000,
        "moody": lambda _view, dice: dice.between(1, 1000),
        "tortoise": lambda *_: 700,
        "hare": lambda *_: 300,
    }
    for bot, pace in paces.items():
        game.bot(bot, lambda *_: Dash(), pace=pace)
    return game


CHALLENGES = (
    "Draw & Guess", "5 Draw", "Rebus", "Piano", "Jukebox", "Nightingale", "Mime", "Marionette",
    "Back Draw", "Cube", "Strings", "Forbidden", "Quiz", "4order", "True & False", "Charade",
    "Surreal", "Story",
)  # fmt: skip


class Evening(ss.Resource):
    length: Literal["short", "full"] = "full"
    minutes: int = 0
    timers: int = 100
    packs: bool = True
    left_out: tuple[str, ...] = ()
    mood: Literal["calm", "wild"] = "calm"
    bonus: int = 0

    def __post_init__(self) -> None:
        if self.length == "short" and self.minutes > 60:
            raise ValueError("A short game lasts an hour at most.")


class Asked(ss.Resource):
    """The number that each turn added, over all of a table's matches."""

    numbers: tuple[int, ...] = ()


def note(count: ss.Changed[Count], asked: ResMut[Asked]) -> None:
    for _, before, after in count:
        if before and after:
            asked.set(Asked((*asked.value.numbers, after.total - before.total)))


class Guests(ss.Resource):
    names: tuple[str, ...] = ()


def read_guests(file):
    if not file.name.endswith(".guests"):
        return None
    names = tuple(file.data.decode().split())
    return Imported(Guests(names), f"{len(names)} guests", {})


def party_game(catalog):
    """Counting for a crowd, with settings, a memory and packs."""
    game = counting_game(catalog, "party", seats=(2, 18))
    game.component(Evening, ss.EVERYONE)
    game.component(
        Asked, ss.EVERYONE, version=2, migrations={1: lambda old: {"numbers": old["heard"]}}
    )
    game.remember(Asked)
    game.component(Guests)
    game.carry(Guests)
    game.importer("guests", Guests, read_guests, formats="lists of guests")
    game.stage("note", note)
    game.bot("steady", lambda *_: Add(1))
    challenges = {title.split()[0].lower(): title for title in CHALLENGES}
    game.options(
        Evening,
        ss.Setting("length", "Length", {"short": "Three trophies", "full": "Six trophies"}),
        ss.Setting("minutes", "Time limit", {0: "No limit", 45: "45 minutes", 90: "90 minutes"}),
        ss.Setting("timers", "Timers", {100: "Usual", 150: "Longer", 200: "Twice as long"}),
        ss.Setting("packs", "Your packs", {True: "Mixed in", False: "Not used"}),
        ss.Setting("left_out", "Left out", challenges, "These challenges never come up."),
    )


def counting_game(catalog, name, system=add, amounts=(1, 2), seats=(2, 3)):
    game = catalog.new_game(name, title=name.capitalize(), summary="Count up.", seats=seats)
    game.component(Count, ss.EVERYONE)
    game.setup(begin)
    game.command(Add, system, lambda *_: [Offer(Add, amount=ss.OneOf(amounts))])
    game.screen(screen, Look)
    return game


def plugin(catalog):
    if os.environ.get("CHATTY_PLUGIN"):
        print("A plug-in may print.")
    tally = counting_game(catalog, "tally")
    tally.bot("crashing", crashing_bot)
    tally.bot("dying", dying_bot)
    tally.bot("cheating", lambda *_: Add(GOAL))
    tally.bot("steady", lambda *_: Add(1))
    fuse = counting_game(catalog, "fuse")
    fuse.command(Explode, explode, lambda *_: [Offer(Explode)])
    fuse.command(Light, light, lambda *_: [Offer(Light, milliseconds=ss.OneOf((50, 60_000)))])
    fuse.stage("burn", burn)
    fuse.bot("busy", busy_bot)
    sleepy = counting_game(catalog, "sleepy")
    sleepy.setup(wait)
    sleepy.stage("wake", wake)
    counting_game(catalog, "blind")
    counting_game(catalog, "endless", add_for_ever)
    counting_game(catalog, "stuck", amounts=())
    party_game(catalog)
    race_game(catalog)
    race_game(catalog, "derby", ss.EVERYONE)
