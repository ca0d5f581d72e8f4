"""Each game's secrets, listed from its rules and never from its declarations.

A secret is a function of a viewer. It gives a system that changes something which the rules
say that this viewer cannot know.
"""

import sys

import numpy as np

import switchscreen as ss
from ecs.match.chance import Seed
from systems.insectoid.colonies import Colony, Stance, Stock
from systems.insectoid.features import Prize as Find
from systems.insectoid.features import Source, Spot
from systems.insectoid.land import OBSTACLE, Land, is_open
from systems.insectoid.missions import Mission
from systems.insectoid.pieces import Charge, Pieces, new_piece
from systems.insectoid.score import Tally
from systems.insectoid.sections import CENTER, doorstep, homes
from systems.insectoid.vision import Explored as Lifted
from systems.rpg.atlas import build
from systems.rpg.chat import Message
from systems.rpg.dice import Thrown
from systems.rpg.notation import parse
from systems.rpg.notices import Note
from systems.rpg.people import Applicant, Player
from systems.rpg.places import FINE, MASTER, Door, Explored, On, Pawn, Place, Prop, Surfaces, Zone
from systems.rpg.plans import Border, Plan
from systems.rpg.primo.lasting import Lasting
from systems.rpg.primo.records import Situation, Tool
from systems.rpg.primo.rehearsal import Rehearsal
from systems.rpg.primo.rewards import Prize
from systems.rpg.primo.scenes import commanders
from systems.rpg.records import Creature, Handout, Item
from systems.rpg.store import Store
from systems.techne.challenge import Challenge, Lane, Solution
from systems.techne.challenges.order import Figures
from systems.techne.challenges.performing import Script
from systems.techne.challenges.strings import Hints
from systems.techne.challenges.surreal import Oddities
from systems.techne.deck import Used
from systems.techne.hands import Hand
from systems.techne.progress import Progress
from systems.techne.teams import Team
from tests.program import TALES

_DARKSIGHT = 7
"""Further, in cells, than any ready character sees in the dark."""


def the_seed(viewer):
    def system(seed: ss.ResMut[Seed]):
        seed.set(Seed("987654321"))

    return system


def others_stock_counts_and_missions(viewer):
    def system(
        colonies: ss.Read[Colony],
        stocks: ss.Write[Stock],
        stances: ss.Write[Stance],
        tallies: ss.Write[Tally],
        missions: ss.Write[Mission],
    ):
        for entity, colony in colonies.items():
            if colony.seat != viewer:
                goods = stocks[entity].goods
                stocks[entity] = Stock(goods.but(energy=0, metal=goods.metal + 500))
                stances[entity] = Stance("never")
                tallies.change(entity, harvest=0)
        for entity, mission in missions.items():
            if mission.seat != viewer and not mission.done:
                missions.change(entity, amount=mission.amount + 1)

    return system


def the_depths_of_others_homes(viewer):
    """A dig, a roll, a spawn and a harvest, in each home that the viewer keeps away from."""

    def system(
        pieces: Pieces,
        seats: ss.Res[ss.Seats],
        land: ss.ResMut[Land],
        charges: ss.Write[Charge],
        sources: ss.Query[Spot, Source],
        chance: ss.Chance,
        edits: ss.Edits,
    ):
        taken = pieces.by_cell()
        for host, home in enumerate(homes(seats.value.count)):
            near = (taken[cell] for cell in (*home, *doorstep(home)) if cell in taken)
            if host == viewer or any(pieces.side(piece) == viewer for piece in near):
                continue
            cell = chance.stream("cache", host).choice([c for c in home if c not in taken])
            land.set(Land(land.value.ground.with_item(cell, -3)))
            edits.spawn(*new_piece(pieces.rules.value, "wall", host, cell))
            for source, spot, _ in sources:
                if spot.cell in home:
                    edits.despawn(source)
            for piece in pieces.of(host):
                if pieces.bodies[piece].kind == "castle":
                    charges.change(piece, energy=1)

    return system


def the_unexplored_center(_):
    """Rock and a comet, where nobody has looked."""

    def system(land: ss.ResMut[Land], lifted: ss.Res[Lifted], pieces: Pieces, edits: ss.Edits):
        ground, taken = land.value.ground, pieces.by_cell()
        unseen = [cell for cell in CENTER if not lifted.value.masks.array[cell]]
        free = [cell for cell in unseen if cell not in taken and is_open(ground.array[cell])]
        for cell in free[1::3]:
            ground = ground.with_item(cell, OBSTACLE)
        land.set(Land(ground))
        for cell in free[:1]:
            edits.spawn(Spot(cell), Find("comet"))

    return system


def others_cards(viewer):
    tales = sys.modules[ss.load_catalog([TALES])["tales"].draw.__module__]

    def system(cards: ss.Write[tales.Card], owners: ss.Read[ss.Owner], edits: ss.Edits):
        for card in cards:
            if owners[card].seat != viewer:
                cards[card] = tales.Card("dragon")
                edits.spawn(tales.Card("ace up the sleeve"), owners[card])

    return system


def others_hands_and_all_answers(viewer):
    """Also what is still to be asked. A solution is shown only once its challenge is over."""

    def system(
        teams: ss.Read[Team],
        hands: ss.Write[Hand],
        lanes: ss.Read[Lane],
        solutions: ss.Write[Solution],
        scripts: ss.Write[Script],
        challenge: ss.Res[Challenge],
        progress: ss.Res[Progress],
        used: ss.ResMut[Used],
    ):
        used.set(Used({"drawings": (1, 2, 3)}))
        for entity, team in teams.items():
            if viewer not in team.seats:
                hands[entity] = Hand(("ghost",) * team.cards)
        for lane in lanes if progress.value.phase != "verdict" else ():
            solutions[lane] = Solution(("something else",))
        for lane in scripts:
            own = next(team for team in teams.values() if team.number == challenge.value.team)
            if viewer not in (own.seat_of(challenge.value.performer), *challenge.value.referees):
                scripts.change(lane, words=("something else",) * len(scripts[lane].words))

    return system


def what_explains_an_answer(_):
    """Which things in a picture are odd, the figures behind an order, and the next letters."""

    def system(
        progress: ss.Res[Progress],
        oddities: ss.Write[Oddities],
        figures: ss.Write[Figures],
        hints: ss.Write[Hints],
    ):
        if progress.value.phase == "verdict":
            return
        for lane, odd in oddities.items():
            oddities[lane] = Oddities(tuple(find.but(parts=(0,), why="No.") for find in odd.finds))
        for lane, known in figures.items():
            figures[lane] = Figures(("0",) * len(known.figures))
        for lane, hint in hints.items():
            hints[lane] = Hints(hint.places[::-1])

    return system


def explored_parts(explored, place):
    """Whether each of the `FINE` × `FINE` parts of each cell has been seen."""
    return np.unpackbits(explored.bits.array, axis=1, count=place.columns * FINE).astype(bool)


def what_the_fog_covers_and_what_hides_in_plain_view(viewer):
    """Ground, a door and a chest far in the dark; locks, a hidden thing and a handout."""

    def system(store: Store):
        if viewer == MASTER:
            return
        store.edits.spawn(Handout("Orders", "Betray them."))
        for entity, door in store.all(Door).items():
            store.put(entity, door.but(border=door.border.but(lock=door.border.lock + 7)))
        for entity, place in store.all(Place).items():
            store.put(entity, place.but(text="The butler did it."))
            store.edits.spawn(Prop("Chest", place.entry, hidden=True), On(entity))
            known = np.argwhere(explored_parts(store.all(Explored)[entity], place)) // FINE
            far = [c for c in place.area if (abs(known - c).max(axis=1) > _DARKSIGHT).all()]
            for row, column in far[-1:]:
                rows = list(store.all(Surfaces)[entity].rows)
                rows[row] = f"{rows[row][:column]}L{rows[row][column + 1 :]}"
                store.put(entity, Surfaces(tuple(rows)))
                line = float(column), float(row), column + 1.0, float(row)
                store.edits.spawn(Door(Border(line, "door")), On(entity))
                store.edits.spawn(Prop("Chest", (row, column)), On(entity))

    return system


def the_masters_preparations_and_others_doings(viewer):
    """A hidden enemy beside each pawn, a map in the making, and others' sheets, talk and rolls."""

    def system(store: Store, seats: ss.Res[ss.Seats], chance: ss.Chance):
        others = tuple(seat for seat in seats.value.all[1:] if seat != viewer)
        for seat in others:
            store.edits.spawn(Note(seat, "I am the traitor."))
            store.edits.spawn(Message(seat, others, None, "Tell nobody."))
        if viewer == MASTER:
            return
        roll = parse("1d20").throw(chance.stream("secret", MASTER))
        store.edits.spawn(Thrown(MASTER, roll, (MASTER,)))
        store.edits.spawn(Item("A surprise"))
        build(store, Plan("The next dungeon", 9, 9))
        for entity, pawn in store.all(Pawn).items():
            lurker = Creature("Lurker", role="enemy", statistics={"Hp": 9})
            store.edits.spawn(lurker, store.all(On)[entity], Pawn(pawn.cell, hidden=True))
        for entity, creature in store.all(Creature).items():
            holder = store.all(Player).get(entity) or store.all(Applicant).get(entity)
            if holder is None or holder.seat != viewer:
                charm = creature.statistics.get("Cra", 0) + 5
                store.put(entity, creature.but(statistics={**creature.statistics, "Cra": charm}))

    return system


def the_zones(viewer):
    """In Primo Contatto, everyone sees those that are explored."""

    def system(store: Store):
        for entity, place in store.all(Place).items() if viewer != MASTER else ():
            store.edits.spawn(Zone(place.area, "Cursed ground"), On(entity))

    return system


def builds_prizes_and_secret_records(viewer):
    """Also the numbers of every antagonist, in sight or not, and what a rehearsal has shown."""

    def system(store: Store, rehearsal: ss.ResMut[Rehearsal]):
        if viewer == MASTER:
            return
        rehearsal.set(Rehearsal(9, ("Ada",), 9, falls=(9,)))
        store.edits.spawn(Tool("A surprise", is_secret=True))
        store.edits.spawn(Situation("An ambush"))
        seats = commanders(store) | {e: each.seat for e, each in store.all(Applicant).items()}
        for entity, creature in store.all(Creature).items():
            if creature.build and (viewer is None or seats.get(entity) != viewer):
                more = {name: creature.statistics.get(name, 0) + 2 for name in ("Des", "Defense")}
                build = creature.build.but(powers=(*creature.build.powers, "Slumber"), bond="Blood")
                store.put(
                    entity, creature.but(statistics={**creature.statistics, **more}, build=build)
                )
                store.edits.spawn(Lasting(entity, "spent", "Atom", until="rest"))
                if entity in store.all(Player):
                    store.edits.spawn(Prize(entity, seats[entity], "power", "Cure"))

    return system


SECRETS = {
    "primo": [
        the_seed,
        the_masters_preparations_and_others_doings,
        builds_prizes_and_secret_records,
        what_the_fog_covers_and_what_hides_in_plain_view,
    ],
    "insectoid": [
        the_seed,
        others_stock_counts_and_missions,
        the_depths_of_others_homes,
        the_unexplored_center,
    ],
    "rpg": [
        the_seed,
        the_masters_preparations_and_others_doings,
        what_the_fog_covers_and_what_hides_in_plain_view,
        the_zones,
    ],
    "swarm": [the_seed],
    "techne": [the_seed, others_hands_and_all_answers, what_explains_an_answer],
    "tales": [the_seed, others_cards],
}
