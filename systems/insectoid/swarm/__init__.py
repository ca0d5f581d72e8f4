"""The Swarm: Insectoid's ground, units and kernels, with up to 100,000 units that steer themselves.

It shows how cost grows with numbers. Units are rows of `Columns`, and a system moves them all.
"""

from ecs import EVERYONE, TABLE, Catalog, Setting, shown_by
from systems.insectoid.rules import Rules, load_rules
from systems.insectoid.swarm import clock, combat, march, meteors, nests, opening, sight
from systems.insectoid.swarm.screens import Aim, meteor_cues, screen
from systems.insectoid.swarm.state import SIZES, Census, Fog, Nests, Options, Planet, Tick, Units


def plugin(catalog: Catalog) -> None:
    game = catalog.new_game(
        "swarm",
        title="The Swarm",
        summary="Watch up to 100,000 insectoids fight for their nests, and drop meteors on them.",
        seats=(2, 4),
        cover="insectoid/swarm-cover",
    )
    for kind in (Options, Nests, Census):
        game.component(kind, EVERYONE)
    for bulk in (Rules, Planet, Units, Fog):  # No secret, but too much for a phone.
        game.component(bulk, shown_by(bulk, lambda _: (TABLE,)))
    game.component(Tick)
    game.content(load_rules)
    game.options(Options, Setting("units", "Units", {size: f"{size:,}" for size in SIZES}))
    game.setup(
        opening.raise_planet, opening.found_nests, opening.muster, sight.lower_fog, clock.start
    )
    game.command(meteors.DropMeteor, meteors.drop_meteor, meteors.meteor_offers, table=True)
    game.stage(
        "tick",
        clock.beat,
        combat.recharge,
        combat.fight,
        march.choose_goals,
        march.march,
        nests.capture,
        nests.hatch,
    )
    game.stage("reckoning", sight.look_around, nests.declare_winner, nests.take_census)
    game.screen(screen, Aim, real_time=True)
    game.event(meteors.Fell, EVERYONE, meteor_cues)
    for size in SIZES:
        title = f"One tick of {size:,} units"
        game.benchmark(title, ticks=clock.TICKS_PER_ROUND, seats=4, options={"units": size})
