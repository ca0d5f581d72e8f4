"""What the party sees of the Battle Map on the table, and what it remembers."""

from collections.abc import Mapping, Sequence

from ecs import Bundle, Changed, Edits, Entity, Events, Layer, Read, Res, ResMut
from systems.rpg.charting import chart
from systems.rpg.figures import figures_in
from systems.rpg.optics import Lenses
from systems.rpg.outlooks import Chart, Figure, InSight, Onlookers, Vista
from systems.rpg.people import Affliction, Player, Statistics
from systems.rpg.places import (
    Borders,
    Door,
    Explored,
    Light,
    Pawn,
    Place,
    Prop,
    Showing,
    Surfaces,
    Veil,
)
from systems.rpg.records import Creature, Item
from systems.rpg.store import Store
from systems.rpg.surveying import Survey
from systems.rpg.walking import Walked


class Moved(Bundle):
    """Wakes a system when anything changes that can be seen, or that bears on sight."""

    _showing: Changed[Showing]
    _places: Changed[Place]
    _surfaces: Changed[Surfaces]
    _borders: Changed[Borders]
    _explored: Changed[Explored]
    _doors: Changed[Door]
    _props: Changed[Prop]
    _lights: Changed[Light]
    _veils: Changed[Veil]
    _pawns: Changed[Pawn]
    _players: Changed[Player]
    _creatures: Changed[Creature]
    _statistics: Changed[Statistics]
    _afflictions: Changed[Affliction]
    _items: Changed[Item]


def show_place(
    changes: Changed[Showing],
    _: Changed[Place],
    showing: Res[Showing],
    store: Store,
    vista: ResMut[Vista],
) -> None:
    shown = showing.value
    visit = vista.value.visit + any(was and was.place != shown.place for _e, was, _now in changes)
    place = None if shown.place is None else store.all(Place)[shown.place]
    if place is None:
        vista.set(Vista(visit))
    elif shown.map == "game":
        vista.set(Vista(visit, place.name, place.art, place.picture))
    else:
        battle_map = place.rows, place.columns, place.backdrop, shown.true_scale
        vista.set(Vista(visit, place.name, "", None, "battle", *battle_map))


def look(
    _: Moved,
    walks: Events[Walked],
    showing: Res[Showing],
    store: Store,
    lenses: Lenses,
    onlookers: Read[Onlookers],
    figures: Read[Figure],
) -> None:
    place = showing.value.place
    charts: list[tuple[Onlookers, InSight, Chart]] = []
    seen: dict[Entity, Figure] = {}
    if place is not None and showing.value.map == "battle":
        optics, surfaces = lenses.of(place), store.all(Surfaces)[place]
        survey = Survey(store, place, optics)
        explored = survey.explore(list(walks))
        sights, pictures = survey.sights()
        for to, shown in pictures.items():
            known = chart(explored | shown, optics, surfaces, survey.props)
            charts.append((Onlookers(to), InSight(Layer.of(shown.bits)), known))
        seen = figures_in(sights, survey, store)
    _replace_charts(onlookers, charts, store.edits)
    _replace_figures(figures, seen, store.edits)


def _replace_charts(
    before: Read[Onlookers], after: Sequence[tuple[Onlookers, InSight, Chart]], edits: Edits
) -> None:
    # The party keeps its entity whoever leaves it, or its next id would tell of a darksight.
    known = {each.to[-1]: entity for entity, each in before.items()}
    for components in after:
        if (entity := known.pop(components[0].to[-1], None)) is None:
            edits.spawn(*components)
        else:
            edits.insert(entity, *components)
    for entity in known.values():
        edits.despawn(entity)


def _replace_figures(before: Read[Figure], after: Mapping[Entity, Figure], edits: Edits) -> None:
    for entity in before:
        if entity not in after:
            edits.remove(entity, Figure)
    for entity, figure in after.items():
        if before.get(entity) != figure:
            edits.insert(entity, figure)
