"""Seeded games of mischievous players, with the invariants checked after every input.

For a longer run: `INSECTOID_SOAK_GAMES=200 pytest tests/insectoid/test_soak.py`.
"""

import os
from collections import Counter

import pytest

import switchscreen
from ecs import TABLE, Dice, Owner, Prompt, Read, Refused, Res
from systems.insectoid.colonies import Colony, Stock
from systems.insectoid.features import Prize, Source, Spot
from systems.insectoid.land import ROCKIEST, Land
from systems.insectoid.movement import March
from systems.insectoid.pieces import Body, Captive, Charge, Hands, Health, Pieces, Position
from systems.insectoid.sections import CENTER, beside, homes, mirrored, section_at, within
from systems.insectoid.turns import EndTurn
from systems.insectoid.vision import Seen
from tests.insectoid.arena import Arena

GAMES = int(os.environ.get("INSECTOID_SOAK_GAMES", "3"))
INPUTS = 450
ARMY = ("soldier", "soldier", "titan", "spitter", "borer", "worker", "scout", "spire", "forge")


def check_pieces(pieces: Pieces, healths: Read[Health], charges: Read[Charge], land: Res[Land]):
    cells = [position.cell for position in pieces.positions.values()]
    assert len(set(cells)) == len(cells), "One piece to a cell."
    assert all(-5 <= land.value.ground.array[cell] <= ROCKIEST for cell in cells)
    for piece, body in pieces.bodies.items():
        assert 0 < healths[piece].hp <= body.traits.hp
        assert 0 <= charges[piece].energy <= body.traits.energy


def check_passengers(pieces: Pieces, hands: Read[Hands]):
    carriers = {each.passenger: unit for unit, each in hands.items() if each.passenger is not None}
    assert len(carriers) == sum(each.passenger is not None for each in hands.values())
    assert set(carriers) == {piece for piece in pieces.bodies if piece not in pieces.positions}
    for passenger, carrier in carriers.items():
        assert not hands[passenger].full and not hands[carrier].load
        captive = pieces.captives.get(passenger)
        assert hands[carrier].captive == bool(captive)
        assert (captive.captor if captive else pieces.side(passenger)) == pieces.side(carrier)


def check_captives(pieces: Pieces, captives: Read[Captive], positions: Read[Position]):
    by_cell = pieces.by_cell()
    for piece, captive in captives.items():
        if piece in positions:
            near = [by_cell[cell] for cell in beside(pieces.cell(piece)) if cell in by_cell]
            assert captive.captor in map(pieces.lets_pass, near), "A captive has a guard."


def check_colonies(
    colonies: Read[Colony], stocks: Read[Stock], bodies: Read[Body], owners: Read[Owner]
):
    for entity, colony in colonies.items():
        goods = stocks[entity].goods
        assert min(goods.energy, goods.metal, goods.plasma, colony.meteors) >= 0
        kinds = [body.kind for p, body in bodies.items() if owners.get(p) == Owner(colony.seat)]
        assert kinds == [] if colony.fallen else kinds.count("castle") == 1


def check_features(prizes: Read[Prize], sources: Read[Source], spots: Read[Spot], seen: Read[Seen]):
    (meteor,) = [entity for entity, prize in prizes.items() if prize.kind == "meteor"]
    assert TABLE in seen[meteor].by and section_at(spots[meteor].cell)
    assert all(source.reserve > 0 for source in sources.values())


CHECKS = check_pieces, check_passengers, check_captives, check_colonies, check_features


def brawl(arena, dice):
    """Rich colonies, with captives, wounded armies at close quarters and frail Castles."""
    seats = arena.match.seats
    arena.set_turn(0, dice.choice([1, 5, 9]))
    fronts = [dice.choice(list(CENTER)), dice.choice(list(dice.choice(homes(seats))))]
    arena.lift_fog()
    for seat, home in enumerate(homes(seats)):
        arena.put("worker", (seat + 1) % seats, mirrored((1, 6), home), Captive(seat))
        arena.monster("leech", mirrored((3, 8), home), Captive(seat))
    for seat in range(seats):
        arena.set_stock(seat, 30, 900, 900)
        arena.set_colony(seat, meteors=2)
        arena.change(arena.pieces(seat, "castle")[0], Health(dice.between(1, 20)))
        for kind in ARMY:
            cell, ground = dice.choice(within(dice.choice(fronts), 3)), arena.scene(seat).ground
            is_free = section_at(cell) and ground[cell] <= ROCKIEST and arena.at(cell) is None
            is_inside = any(cell in home for home in homes(seats)) and arena.at(cell) is None
            if is_free or (is_inside and arena.rules.species[kind].walks):
                arena.put(kind, seat, cell, hp=dice.between(1, 5))


def rarity(view, seat, dice):
    """Any kind of command is as likely as any other, so that rare ones are played too."""
    offers = [[o for o in view.offers(kind, seat) if len(o)] for kind in view.game.commands]
    offer = dice.choice(dice.choice([each for each in offers if each]))
    command = offer.nth(dice.below(len(offer)))
    if isinstance(command, March):
        cell = dice.choice(within(command.to, 6))
        return command if view.refusal(command.but(to=cell), seat) else command.but(to=cell)
    return rarity(view, seat, dice) if command == EndTurn() and dice.percent(60) else command


def play_one(match, dice, played):
    seat = dice.choice(match.waiting_on())
    is_asked = bool(match.view(TABLE).all(Prompt))
    if is_asked and dice.percent(30):
        match.advance(dice.choice([4_000, 10_000]))
        return
    style = dice.choice(["random", "easy", "hard", "hard", "rare", "rare", "table", "table"])
    at_table = style == "table" and not is_asked
    view = match.view(TABLE if at_table else seat)
    bot = match.game.bots.get(style)
    command = bot(view, dice) if bot else rarity(view, seat, dice)
    try:
        match.submit(seat, command, at_table=at_table)
    except Refused as refused:
        # The table knows no stock, and that is all that may turn down one of its offers.
        assert at_table and refused.reason.endswith(("Energy.", "Metal.", "Plasma.")), command
    else:
        played[type(command).__name__] += 1


def soak(seed, played):
    dice = Dice("soak", seed)
    match = switchscreen.new_match("insectoid", seats=4 - seed % 3, seed=seed)
    if seed % 4 != 2:
        brawl(Arena(match=match), dice)
    for step in range(INPUTS):
        if match.outcome:
            return
        play_one(match, dice, played)
        before = match.view(TABLE)
        match.arrange(*CHECKS)
        assert match.view(TABLE) is before
        if step % 25 == 0:
            assert all(match.view(viewer).to_json() for viewer in (*range(match.seats), TABLE))


@pytest.mark.parametrize("seed", range(GAMES))
def test_no_offer_is_refused_and_no_invariant_breaks(seed):
    played = Counter()
    soak(seed, played)
    assert len(played) >= 8
