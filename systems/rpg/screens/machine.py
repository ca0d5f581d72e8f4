"""The Event Machine's two columns. An element is dragged onto another, or both are tapped."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from ecs import Entity
from ecs.ui import Button, Column, Node, Row, Tabs, Text
from systems.rpg.creatures import items_of, skills_of
from systems.rpg.geometry import apart, extent
from systems.rpg.machine import DIFFICULTIES, Inquiry, Lack, WorkOut, consult, recipes_for
from systems.rpg.people import Player, Statistics
from systems.rpg.places import Door, Pawn, Prop, Showing, Thing, Zone
from systems.rpg.records import Creature, Interaction, Item, Recipe
from systems.rpg.screens.controls import MOST_LISTED, Effect, art, first_of, listing, paper, signed
from systems.rpg.screens.look import Look
from systems.rpg.screens.outcome import outcome
from systems.rpg.screens.wording import bearing
from systems.rpg.store import things_on
from systems.rpg.things import title_of


class _Element(NamedTuple):
    label: str
    inquiry: Inquiry
    """The inquiry with this element put in."""
    art: str = ""
    detail: str = ""


def machine_tab(look: Look) -> list[Node | None]:
    if proposed := outcome(look):
        return [listing([proposed], "outcome")]
    return [
        _bench(look),
        Row([_column(look, 0), _column(look, 1)], "small", grow=True, key="columns"),
    ]


def _bench(look: Look) -> Node:
    inquiry, source = look.attention.inquiry, look.source
    lack = consult(source, inquiry)
    parts = [
        "" if inquiry.actor is None else title_of(source, inquiry.actor),
        inquiry.statistic or inquiry.verb,
        inquiry.carried or ("" if inquiry.target is None else title_of(source, inquiry.target)),
        *inquiry.reagents,
    ]
    so_far = (
        " + ".join(filter(None, parts)) or "Drag one element onto another, or tap them in turn."
    )
    question = lack.question if isinstance(lack, Lack) else ""
    row = [
        Column([Text(question, "heading", "accent"), Text(so_far)], "none", grow=True),
        None if question else Button("Work it out", style="primary", action=WorkOut(inquiry)),
        Button(
            "Clear",
            "close",
            action=look.to(inquiry=Inquiry(), sets=("Player", look.attention.sets[1])),
        )
        if any(parts)
        else None,
    ]
    return paper(Row(row), key="bench")


def _column(look: Look, side: int) -> Node:
    sets, opened = look.attention.sets, look.attention.sets[side]

    def button(element: _Element) -> Node:
        return Button(
            element.label,
            art=art(element.art),
            detail=element.detail,
            selected=element.inquiry == look.attention.inquiry,
            action=lambda: _put_in(look, element.inquiry, side),
            draggable=True,
        )

    names = Tabs(
        [
            Button(
                name,
                icon,
                selected=name == opened,
                spoken=f"{name}, on the {('left', 'right')[side]}",
                action=look.to(sets=_opening(sets, side, name)),
            )
            for name, icon in _ICONS.items()
        ]
    )
    elements = first_of(list(_SETS[opened](look, look.attention.inquiry)), button)
    return Column([names, listing(elements, opened)], grow=True)


def _opening(sets: tuple[str, str], side: int, name: str) -> tuple[str, str]:
    return (sets[0], name) if side else (name, sets[1])


def _put_in(look: Look, inquiry: Inquiry, side: int) -> Effect:
    """The element that completes an inquiry sets the machine going.

    Otherwise the other column opens the set that is asked for, if nothing else would do.
    """
    lack, sets = consult(look.source, inquiry), look.attention.sets
    if not isinstance(lack, Lack):
        return WorkOut(inquiry)
    asks_for_verb = lack.what == "difficulty" or (
        lack.what == "verb" and inquiry.target is not None
    )
    wanted = "Interaction" if asks_for_verb else "Object" if lack.what == "reagents" else sets[0]
    return look.to(
        inquiry=inquiry, sets=sets if wanted in sets else _opening(sets, 1 - side, wanted)
    )


def _players(look: Look, inquiry: Inquiry) -> Iterator[_Element]:
    lack = consult(look.source, inquiry)
    is_target = isinstance(lack, Lack) and lack.what == "target"
    for entity in look.party:
        hero = look.view.all(Creature)[entity]
        chosen = inquiry.but(target=entity, carried="") if is_target else inquiry.but(actor=entity)
        yield _Element(hero.name, chosen, hero.art)
        for skill in skills_of(look.source, hero):
            if skill.use == "work":
                working = inquiry.but(actor=entity, verb=skill.name, reagents=(), statistic="")
                yield _Element(f"{hero.name}: {skill.name}", working, skill.art)
        if entity == inquiry.actor and not inquiry.verb:
            yield from _possibilities(look, inquiry, entity)


def _possibilities(look: Look, inquiry: Inquiry, entity: Entity) -> Iterator[_Element]:
    """Of the player who acts: a test of each statistic, and what they carry."""
    values = look.view.all(Statistics)[entity].values
    for each in look.rules.statistics:
        if each.is_tested:
            detail = signed({each.name: values[each.name]})
            yield _Element(f"Test {each.title}", inquiry.but(statistic=each.name), detail=detail)
    for item in items_of(look.source, look.view.all(Creature)[entity]):
        chosen = inquiry.but(target=entity, carried=item.name, statistic="")
        yield _Element(item.name, chosen, item.art, "Carried")


def _interactions(look: Look, inquiry: Inquiry) -> Iterator[_Element]:
    if inquiry.statistic:
        return (
            _Element(name, inquiry.but(difficulty=name), detail=f"Against {number}")
            for name, number in DIFFICULTIES.items()
        )
    verbs = [rule.verb for rule in look.view.all(Interaction).values()]
    verbs += [recipe.skill for recipe in look.view.all(Recipe).values() if recipe.skill]
    elements = []
    for verb in sorted(set(verbs)):
        chosen = inquiry.but(verb=verb, reagents=())
        lack = consult(look.source, chosen)
        obstacle = lack.question if isinstance(lack, Lack) and lack.what == "nothing" else ""
        elements.append(_Element(verb, chosen, detail=obstacle))
    return iter(sorted(elements, key=lambda element: bool(element.detail)))


def _nearest_first(look: Look, things: Mapping[Entity, Thing]) -> Iterator[tuple[Entity, str]]:
    pawns = look.view.all(Pawn)
    party = [pawns[hero].cell for hero in look.view.all(Player) if hero in pawns]

    def whereabouts(entity: Entity) -> tuple[int, str]:
        """From the nearest of the party to its nearest cell."""
        ways = (
            (apart(hero, cell), hero, cell) for hero in party for cell in extent(things[entity])
        )
        steps, hero, cell = min(ways, default=(0, (0, 0), (0, 0)))
        return steps, f"{steps} {bearing(hero, cell)}" if steps else "Here"

    for (_, words), entity in sorted((whereabouts(entity), entity) for entity in things):
        yield entity, words + ", hidden" * getattr(things[entity], "hidden", False)


def _here(look: Look, *kinds: type[Thing]) -> dict[Entity, Thing]:
    return things_on(look.source, look.view.resource(Showing).place, *kinds)


def _creatures(role: str) -> Callable[[Look, Inquiry], Iterator[_Element]]:
    def elements(look: Look, inquiry: Inquiry) -> Iterator[_Element]:
        acts = inquiry.actor is None and inquiry.target is not None
        for entity, detail in _nearest_first(look, _here(look, Pawn)):
            if (creature := look.view.all(Creature)[entity]).role == role:
                chosen = (
                    inquiry.but(actor=entity) if acts else inquiry.but(target=entity, carried="")
                )
                yield _Element(creature.name, chosen, creature.art, detail)

    return elements


def _objects(look: Look, inquiry: Inquiry) -> Iterator[_Element]:
    """What stands here and what is carried; for a craft, the maker's reagents."""
    creatures, source = look.view.all(Creature), look.source
    maker = None if inquiry.actor is None else creatures.get(inquiry.actor)
    if maker and (recipes := recipes_for(source, inquiry.verb)):
        for item in items_of(source, maker):
            if any(item.name in recipe.reagents for recipe in recipes):
                reagents = tuple(dict.fromkeys((*inquiry.reagents, item.name)))
                count = f"{maker.inventory[item.name]} carried"
                yield _Element(item.name, inquiry.but(reagents=reagents), item.art, count)
        return
    standing = []
    for entity, detail in _nearest_first(look, _here(look, Prop)):
        name = look.view.all(Prop)[entity].item
        picture = (source.named(Item, name) or Item(name)).art
        standing.append(_Element(name, inquiry.but(target=entity, carried=""), picture, detail))
    carried = []
    for entity in sorted(_here(look, Pawn), key=lambda each: each != inquiry.actor):
        bearer = creatures[entity]
        if bearer.role != "enemy" or look.view.all(Statistics)[entity].is_down:
            for item in items_of(source, bearer):
                chosen = inquiry.but(target=entity, carried=item.name)
                carried.append(_Element(item.name, chosen, item.art, f"{bearer.name} has it"))
    yield from standing[: max(_NEAREST, MOST_LISTED - len(carried))]
    yield from carried


def _environment(look: Look, inquiry: Inquiry) -> Iterator[_Element]:
    for entity, detail in _nearest_first(look, _here(look, Door, Zone)):
        picture = "things/portcullis" if entity in look.view.all(Door) else "things/magic-circle"
        chosen = inquiry.but(target=entity, carried="")
        yield _Element(title_of(look.source, entity), chosen, picture, detail)


_NEAREST = 8
_ICONS = {
    "Player": "person", "Interaction": "hand", "Npc": "people",
    "Object": "bag", "Enemy": "skull", "Environment": "door",
}  # fmt: skip
_SETS: Mapping[str, Callable[[Look, Inquiry], Iterator[_Element]]] = {
    "Player": _players,
    "Interaction": _interactions,
    "Npc": _creatures("npc"),
    "Object": _objects,
    "Enemy": _creatures("enemy"),
    "Environment": _environment,
}
