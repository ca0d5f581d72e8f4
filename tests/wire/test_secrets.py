"""Two hosts that differ only in what is hidden from a viewer send that viewer the same bytes.

The viewer joins, wanders over their screens, plays, is refused, reconnects, and asks for every
picture and download. Meanwhile the others play too.
"""

import sys
from functools import partial
from io import BytesIO
from pathlib import Path
from random import Random

import numpy as np
import pytest
from PIL import Image

import switchscreen as ss
from ecs import Refused, ui
from switchscreen.host.people import person_of
from switchscreen.media.cutter import Cutter
from switchscreen.media.store import AttachmentStore
from systems.insectoid.movement import Move
from systems.insectoid.undo import LastMove
from systems.insectoid.undo import Undo as UndoMove
from systems.rpg.catalogue import Create
from systems.rpg.places import FINE, MASTER, Explored, Place, Showing
from systems.rpg.plans import Backdrop
from systems.rpg.records import Item, Picture
from systems.rpg.store import Store
from systems.rpg.undo import Undo, last_step
from tests.conformance.secrets import SECRETS, explored_parts, the_seed
from tests.wire.evening import ROUNDS
from tests.wire.fingers import any_tap, tabs, tap_on
from tests.wire.positions import SEATS, position
from tests.wire.twins import Leak, twins

LEAKY = Path(__file__).with_name("leaky.py")
VIEWERS = [(game, viewer) for game, seats in SEATS.items() for viewer in (*range(seats), None)]
STEPS = 8 if ROUNDS == 1 else 60

REVEALING = {
    "insectoid": {"Explored", "Vision", "match.Turn"},
    "techne": {"Lane", "Progress", "Pending"},
    "rpg": {"Explored", "Proposal"},
    "primo": {"Explored"},
}
"""By the rules, an input that changes one of these may bring a secret to light."""
OPEN_EFFECTS = {"Position", "Health", "Pawn"}
"""Others may see these, though the walk or the blow behind them may follow from a secret."""


class Darkroom(Cutter):
    """One worker for all the hosts here. To start one for each would be slow."""

    def __init__(self, folder):
        super().__init__(folder)
        self.folder = folder

    def close(self):
        pass

    def keep(self, game, name, pixels):
        file = BytesIO()
        Image.fromarray(pixels).save(file, "PNG")
        AttachmentStore(self.folder, game).write(name, file.getvalue())
        return Picture(name, pixels.shape[1], pixels.shape[0])


@pytest.fixture(scope="module")
def darkroom(tmp_path_factory):
    darkroom = Darkroom(tmp_path_factory.mktemp("pictures"))
    yield darkroom
    Cutter.close(darkroom)


def backdrop(darkroom, game, name, *, is_marked):
    """Lays noise under the map on the table. A marked one is inverted wherever nobody has been."""

    def system(store: Store, showing: ss.Res[Showing]):
        entity = showing.value.place
        place = store.all(Place)[entity]
        known = explored_parts(store.all(Explored)[entity], place)
        pixels = np.random.default_rng(1).integers(0, 256, (*known.shape, 3), np.uint8)
        pixels[~known] ^= 255 * is_marked
        picture = darkroom.keep(game, f"{name}-{is_marked}", pixels)
        store.put(entity, place.but(backdrop=Backdrop(picture, float(FINE))))

    return system


def rehearse(evening, seat, command, *, at_table=False):
    """The rows that a command would write, or None if it would be refused."""
    trial, written = evening.match.clone(), []
    trial.on_step = lambda _, rows: written.extend(rows)
    try:
        trial.submit(seat, command, at_table=at_table)
    except Refused:
        return None
    return written


def reveals(evening, written, kinds):
    suspects = {row for row in written or () if row.name in kinds}
    return bool(suspects) and not suspects.issubset(evening.match.rows())


def in_the_open(written):
    return sorted((row.name, row.data or b"") for row in written if row.name in OPEN_EFFECTS)


def keeps_its_seats_secrets(plays, seat, revealing, *, at_table=False):
    """Whether a seat's own secrets let its command come out alike at both hosts."""
    effects = []
    for evening, command in plays:
        written = rehearse(evening, seat, command, at_table=at_table)
        if reveals(evening, written, revealing):
            return False
        effects.append(None if written is None else in_the_open(written))
    return effects[0] == effects[1] and (at_table or effects[0] is not None)


async def play(pair, seat, command_for, revealing):
    """What a seat does at another screen, if it may."""
    plays = [(evening, command_for(evening.match.view(seat))) for evening in pair.evenings]
    if not keeps_its_seats_secrets(plays, seat, revealing):
        return False
    for evening, command in plays:
        evening.play.submit(seat, command)
    await pair.compare(f"after seat {seat}'s {command}")
    pair.compared["inputs"] += 1
    return True


def may_try(pair, tap, revealing):
    """A player may try all that reveals nothing. The table plays for a seat, with its secrets."""
    seat, command = pair.command_behind(tap)
    plays = [(evening, command) for evening in pair.evenings if command]
    if plays and pair.who is None:
        return keeps_its_seats_secrets(plays, seat, revealing, at_table=True)
    return not any(reveals(each, rehearse(each, seat, command), revealing) for each, _ in plays)


async def wander(pair, dice, others, revealing):
    history = pair.evenings[0].match.history
    for _ in range(STEPS):
        if others and dice.random() < 0.2:
            seat, command = others.pop()
            await play(pair, seat, lambda _, command=command: command, revealing)
        tap, before = any_tap(pair.screen, dice), len(history)
        if may_try(pair, tap, revealing):
            await pair.tap(tap)
            pair.compared["inputs"] += len(history) - before
        if pair.who != f"seat {MASTER}":
            nodes = (node for _, node in pair.screen.nodes("game"))
            assert not any(isinstance(node, ui.Upload | ui.Download) for node in nodes)


def others_commands(match, viewer, dice):
    """They are chosen beforehand, and so name nothing that only one of the hosts has."""
    seats = [seat for seat in match.waiting_on() if seat != viewer]
    offers = [
        (seat, offer)
        for seat in seats
        for kind in match.game.commands
        for offer in match.view(seat).offers(kind)
        if kind.__name__ not in ("Undo", "Conclude") and dice.random() < 0.5 and len(offer)
    ]
    return [
        (seat, each.nth(dice.randrange(len(each))))
        for seat, each in dice.sample(offers, len(offers))
    ]


async def do_and_undo(pair, game, revealing):
    match = pair.evenings[0].match
    if match.game.has_master and game in SEATS:
        if await play(pair, MASTER, lambda _: Create(Item("A mistake")), revealing):
            return await play(pair, MASTER, lambda view: Undo(last_step(view)), revealing)
    elif game == "insectoid":
        [seat, *_] = match.waiting_on()
        for offer in filter(len, match.view(seat).offers(Move)):
            move = offer.nth(0)
            has_moved = await play(pair, seat, lambda _, move=move: move, revealing)
            if has_moved and match.view(seat).get(move.unit, LastMove):
                return await play(pair, seat, lambda _, move=move: UndoMove(move.unit), revealing)
    return False


async def compare(folder, match, viewer, secrets, seed, darkroom, plugins=()):
    """`secrets` are systems, which run at the second host once the viewer has joined."""
    game, dice = match.game.name, Random(f"{seed} {viewer}")
    revealing, others = REVEALING.get(game, set()), others_commands(match, viewer, dice)
    who = None if viewer is None else f"seat {viewer}"
    async with twins(folder, [match, match.clone()], who, plugins, darkroom) as pair:
        await pair.connect()
        pair.evenings[1].arrange(*secrets)
        assert len({evening.match.digest() for evening in pair.evenings}) == 2
        await pair.compare("as the secrets change")
        pair.compared["undone"] = await do_and_undo(pair, game, revealing)
        for path in tabs(pair.screen):
            await pair.tap(tap_on(pair.screen, "game", path))
        await wander(pair, dice, others, revealing)
        pair.evenings[1].arrange(the_seed(viewer))
        await pair.connect()
        await wander(pair, dice, others, revealing | {"match.Draws"})
        if not (match.game.has_master and viewer == MASTER):
            await ask_for_what_is_the_masters(pair)
        return pair.compared


async def ask_for_what_is_the_masters(pair):
    """Their tablet is connected, with each thing on the screen of one of its tabs."""
    stamps, sites = {"0" * 20}, {("upload", ""), ("download", "")}
    for evening in pair.evenings if pair.evenings[0].match.game.has_master else ():
        for tab in ("Battle", "Map", "Setting"):
            master = await evening.site.connect(token=f"seat {MASTER}", tab=tab)
            [session] = evening.play.sessions.known(MASTER, tab)
            evening.play.act(session, partial(session.focus.but, tab=tab, group="Campaign"))
            await master.settle()
            for path, node in master.nodes("game"):
                if isinstance(node, ui.Upload | ui.Download):
                    sites.add((type(node).__name__.lower(), path))
                elif isinstance(node, ui.Patch) and path.endswith("-0-0"):
                    stamps.add(node.stamp)
        assert {route for route, path in sites if path} == {"upload", "download"}
    for stamp in stamps:
        assert not await pair.fetch(stamp)
    for route, path in sites if pair.who else ():
        query = {"layer": "game", "path": path}
        assert (await pair.request("POST", f"/{route}", params=query))[0] == 403
    await pair.compare("after asking")


@pytest.mark.parametrize("seed", range(ROUNDS))
@pytest.mark.parametrize(("game", "viewer"), VIEWERS)
async def test_a_seat_or_the_table(game, viewer, seed, tmp_path, darkroom, tally):
    match = position(game, seed)
    secrets = [secret(viewer) for secret in SECRETS[game] if secret is not the_seed]
    if match.game.has_master:
        match.arrange(backdrop(darkroom, game, seed, is_marked=False))
        if viewer != MASTER:
            secrets.append(backdrop(darkroom, game, seed, is_marked=True))
    compared = await compare(tmp_path, match, viewer, secrets, seed, darkroom)
    tally.update(compared)
    assert compared["pictures"] or not match.game.has_master
    assert compared["undone"] or game == "techne" or seed  # Techne undoes nothing but ink.


@pytest.mark.parametrize("seed", range(ROUNDS))
@pytest.mark.parametrize("game", SEATS)
async def test_to_someone_with_no_seat_the_whole_match_is_secret(game, seed, tmp_path, tally):
    other = ss.new_match(game, SEATS[game], seed + 1)
    async with twins(tmp_path, [position(game, seed), other], None) as pair:
        for pair.who in ("organiser", "onlooker", "nameless"):
            for evening in pair.evenings:
                evening.room.people._nameless.append(person_of("nameless"))
            await pair.connect()
            pair.evenings[0].move_on(ss.Dice(seed))
            await pair.compare("after a command")
            if pair.who != "nameless":
                await pair.tap(pair.screen.aim("Menu"))
                await pair.tap(pair.screen.aim("Seats"))
            await pair.tap(tap_on(pair.screen, "game", ""))
            await ask_for_what_is_the_masters(pair)
            assert pair.screen.nodes("game") == []
        tally.update(pair.compared)


async def compare_leaky(leak, folder, darkroom):
    match = ss.new_match(f"leaky-{leak}", plugins=[LEAKY])
    for name, right in (("plain", 0), ("marked", 255)):
        darkroom.keep(match.game.name, name, np.uint8([[0] * 16 + [right] * 16] * 16))
    secret = sys.modules[match.game.draw.__module__].others_number_and_the_right_half(0)
    return await compare(folder, match, 0, [secret], 0, darkroom, (LEAKY,))


@pytest.mark.parametrize("leak", ["screen", "panel", "cue", "refusal", "key", "stamp", "pixels"])
async def test_a_leaky_plug_in_is_caught(leak, tmp_path, darkroom):
    with pytest.raises(Leak):
        await compare_leaky(leak, tmp_path, darkroom)


async def test_the_same_plug_in_with_no_leak_passes(tmp_path, darkroom):
    compared = await compare_leaky("nothing", tmp_path, darkroom)
    assert compared["inputs"]
    assert compared["pictures"]
