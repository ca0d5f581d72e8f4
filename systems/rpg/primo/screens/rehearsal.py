"""Choosing an encounter to try, and how it went."""

from collections.abc import Iterator
from fractions import Fraction

from ecs.ui import Button, Meter, Node, Text
from systems.rpg.places import Place, Showing
from systems.rpg.primo.rehearsal import (
    LONGEST_FIGHT,
    USUAL_FIGHTS,
    Rehearsal,
    Rehearse,
    foes_on,
)
from systems.rpg.primo.screens.composer import percent
from systems.rpg.primo.screens.intent import intent
from systems.rpg.records import Creature
from systems.rpg.screens.controls import chips, hint, paper, section, toggles
from systems.rpg.screens.look import Look


def rehearsal(look: Look) -> Iterator[Node]:
    view, mind = look.view, intent(look)
    if (sums := view.resource(Rehearsal)).wanted:
        yield paper(*_results(sums), key="results")
    places = {entity: place.name for entity, place in view.query(Place)}
    place = next(
        (e for e in (mind.stage, view.resource(Showing).place, *places) if e in places), None
    )
    if place is None:
        yield hint("Make a map, and put enemies on it.")
        return
    names = {each: view.all(Creature)[each].name for each in foes_on(look.source, place)}
    foes = tuple(each for each in names if each not in mind.spared)
    yield Button(
        f"Try it {USUAL_FIGHTS} times", "die", style="primary", action=Rehearse(place, foes)
    )
    yield section("Where", chips(places, place, lambda each: look.to(stage=each, spared=())))
    against = toggles(
        names, foes, lambda kept: look.to(spared=tuple(sorted(names.keys() - kept))), "Against"
    )
    yield section("Against", against if names else hint("There is no enemy on this map."))
    yield hint(
        "The party is rested, and everyone just harms the nearest foe or heals a falling friend. "
        "Walls, conditions and subsystems play no part, so clever players will do better."
    )


def _results(sums: Rehearsal) -> Iterator[Node]:
    if sums.fights < sums.wanted:
        yield Text(f"Fight {sums.fights} of {sums.wanted}", "heading")
        yield Meter(sums.fights, sums.wanted, label="Fights")
        return

    def share(count: int) -> str:
        return percent(Fraction(count, sums.fights))

    yield Text(sums.verdict, "title", "good" if sums.verdict in ("Easy", "Fair") else "danger")
    yield Text(
        f"Of {sums.fights} fights, the party wins {share(sums.won)} and loses {share(sums.lost)}."
    )
    if undecided := sums.fights - sums.won - sums.lost:
        yield Text(f"{share(undecided)} were not over after {LONGEST_FIGHT} rounds.")
    yield Text(f"A fight lasts {sums.rounds / sums.fights:.1f} rounds on average.")
    for name, falls in zip(sums.heroes, sums.falls, strict=True):
        yield Text(f"{name} ends up unconscious in {share(falls)}.", "caption")
