"""Rpg & Tablet itself: a step into the dark, and the Master's search in 5,000 records."""

from contextlib import closing
from functools import partial
from itertools import count, cycle

import numpy as np
import pytest

from benchmarks.comparison import OURS, Work
from benchmarks.expedition import CAT, EXPLORED_ROWS, Expedition, campaign
from benchmarks.test_walls import EYES, LIGHTS, PAWNS, SEGMENTS, SHAPE, SIDE, TORCH_REACH
from ecs import Write
from ecs.match.screens.feed import Feed
from switchscreen.kernels import Mask, Walls
from switchscreen.saves.journal import Journal
from switchscreen.saves.seating import Occupant
from systems.rpg.atlas import Bring
from systems.rpg.catalogue import Revise
from systems.rpg.outlooks import Chart, Figure, InSight
from systems.rpg.people import Player
from systems.rpg.places import FINE, MASTER, Borders, Door, Light, Pawn
from systems.rpg.plans import Imports
from systems.rpg.records import Creature, Item
from systems.rpg.screens.look import Attention
from systems.rpg.store import RECORDS
from systems.rpg.walking import Walk

STEPS, ROUNDS = 40, 15
"""A round is many steps, so that the least time is not that of the easiest step."""
ALL_RECORDS, NPCS = 5000, 1000
ARMS_LENGTH, CATS_EYE = 1.5, 6
on_each_map = pytest.mark.parametrize("name", ["dungeon", "field"])


def sights_by_kernel(truth):
    """What the party and the cat see, worked out from nothing but the Master's view."""
    [borders] = truth.all(Borders).values()
    standing = [*borders.borders, *(door.border for door in truth.all(Door).values())]
    lamps = [light.lamp for light in truth.all(Light).values()]
    eyes = {
        p.seat: (pawn.cell[1] + 0.5, pawn.cell[0] + 0.5) for _, p, pawn in truth.query(Player, Pawn)
    }
    counts = len(standing), len(lamps), len(truth.all(Pawn)), len(eyes)
    assert counts == (SEGMENTS, LIGHTS, PAWNS, EYES)
    walls = Walls(*SHAPE, [border.line for border in standing])

    def seen(casts):
        return np.any([walls.seen_from(*cast).array() for cast in casts], axis=0)

    carried = [(*eye, ARMS_LENGTH if seat == CAT else TORCH_REACH) for seat, eye in eyes.items()]
    party = seen(eyes.values()) & seen(
        [*carried, *((lamp.x, lamp.y, lamp.reach) for lamp in lamps)]
    )
    return party, party | seen([(*eyes[CAT], CATS_EYE)])


def check_sight(match):
    truth, fresh = match.view(MASTER), match.clone()
    fresh.arrange(look_again)
    for viewer, sight in zip((None, CAT), sights_by_kernel(truth), strict=True):
        view = match.view(viewer)
        [(_, chart, in_sight)] = view.query(Chart, InSight)
        shown = Mask.of(sight).grown()
        assert Mask(*SHAPE, FINE, in_sight.bits.array) == shown
        assert not shown - Mask(*SHAPE, FINE, chart.bits.array)
        middles = sight.reshape(SIDE, FINE, SIDE, FINE)[:, 1:3, :, 1:3]
        cells = {pawn.cell for pawn in truth.all(Pawn).values()}
        plainly = {cell for cell in cells if middles[cell[0], :, cell[1]].all()}
        partly = {cell for cell in cells if middles[cell[0], :, cell[1]].any()}
        assert plainly <= {figure.cell for figure in view.all(Figure).values()} <= partly
        assert list(fresh.view(viewer).all(Chart).values()) == [chart]


def look_again(lights: Write[Light]) -> None:
    """Has a match look round, with nothing that it sees changed."""
    entity = next(iter(lights))
    lights.change(entity, lamp=lights[entity].lamp.but(color="#ffffff"))


def time_steps(measure, title, expedition, step):
    def walk():
        for _ in range(STEPS):
            step()
            # As a save does. Without one, the history keeps all that each input wrote.
            expedition.match.history.clear()

    walk()
    check_sight(expedition.match)
    measure(Work(f"Rpg, {title}", STEPS, rounds=ROUNDS), OURS, walk)
    check_sight(expedition.match)
    [chart] = expedition.match.view(None).all(Chart).values()
    assert chart.cells.array[EXPLORED_ROWS:].any()


def walk_on(expedition):
    order = Walk(expedition.pawn, next(expedition.route))
    expedition.match.submit(MASTER, order, at_table=True)
    return order.to


@on_each_map
def test_sight_follows_a_step(measure, name):
    expedition = Expedition(name)
    step = partial(expedition.match.arrange, expedition.push)
    time_steps(measure, f"{name}: sight after a step", expedition, step)


@on_each_map
def test_a_step_is_played(measure, name):
    expedition = Expedition(name)
    assert walk_on(expedition) == expedition.match.view(None).get(expedition.pawn, Figure).cell
    time_steps(measure, f"{name}: a whole Walk", expedition, partial(walk_on, expedition))


@on_each_map
def test_a_step_reaches_the_table(measure, name):
    expedition, feed = Expedition(name), Feed("game")

    def step():
        walk_on(expedition)
        assert feed.show(expedition.match.view(None).page())

    time_steps(measure, f"{name}: a Walk and the table's update", expedition, step)


@on_each_map
def test_a_step_is_saved(measure, name, tmp_path):
    expedition = Expedition(name)
    seating = (Occupant(),) * expedition.match.seats
    with closing(Journal.create(tmp_path / "deeps.save", expedition.match, seating)):
        time_steps(
            measure, f"{name}: a Walk and its save", expedition, partial(walk_on, expedition)
        )


@pytest.fixture
def library():
    match, random = campaign(), np.random.default_rng(1)
    missing = ALL_RECORDS - sum(len(match.view(MASTER).all(kind)) for kind in RECORDS)
    words = zip(
        random.choice(["Rusty", "Gilded", "Cursed", "Plain", "Elven"], missing),
        random.choice(["sword", "lantern", "rope", "helm", "flask", "key"], missing),
        count(),
    )
    names = [" ".join(map(str, each)) for each in words]
    items = [Item(name, tags=("Metal", "Movable")) for name in names[NPCS:]]
    npcs = [
        Creature(name, statistics={"Hp": 10}, inventory={item.name: 1})
        for name, item in zip(names[:NPCS], items, strict=False)
    ]
    match.submit(MASTER, Bring(Imports(items=tuple(items), creatures=tuple(npcs))))
    assert sum(len(match.view(MASTER).all(kind)) for kind in RECORDS) == ALL_RECORDS
    return match


@pytest.mark.parametrize("query", ["e", "cursed key 12"])
def test_the_master_searches(measure, library, query):
    view, focus = library.view(MASTER), Attention(tab="Setting", search=query)
    records = [record for kind in RECORDS for record in view.all(kind).values()]
    found = [each.name for each in records if all(w in each.name.lower() for w in query.split())]
    labels = [getattr(placed.node, "label", "") for placed in view.page(focus).nodes.values()]
    assert min(found, key=str.casefold) in labels

    def search():
        return Feed("game").show(library.view(MASTER).page(focus))

    measure(Work(f"Rpg, 5,000 records: search for “{query}”"), OURS, search)


@pytest.mark.parametrize("field", ["text", "name"])
def test_the_master_edits_a_record(measure, library, field):
    entity, item = list(library.view(MASTER).query(Item))[-NPCS * 3]
    focus, feed = Attention(tab="Setting", search="e"), Feed("game")
    versions = cycle([item.but(**{field: "A heirloom"}), item])

    def edit():
        library.submit(MASTER, Revise(entity, next(versions)))
        return feed.show(library.view(MASTER).page(focus))

    edit()
    assert getattr(library.view(MASTER).get(entity, Item), field) == "A heirloom"
    measure(Work(f"Rpg, 5,000 records: edit an item's {field}"), OURS, edit)
