"""What a creature can do now, as buttons: for its player, and for the Master."""

from collections.abc import Callable, Iterator, Mapping

from ecs.ui import Button, Field, Form, Node, Text
from systems.rpg.geometry import apart
from systems.rpg.primo.acting import Do
from systems.rpg.primo.characters import EXPERT
from systems.rpg.primo.records import Power, Tool
from systems.rpg.primo.rules.book import is_tech
from systems.rpg.primo.rules.doings import AnyDeed, Doing, act_of, cost_of, flaw_in, objection
from systems.rpg.primo.rules.environment import LONGEST_INTENT, Improvise, Use, price_of
from systems.rpg.primo.rules.invoking import Invoke, Rewire
from systems.rpg.primo.rules.maneuvers import GetReady, Guard, Release, Strike
from systems.rpg.primo.rules.moving import move_beside, move_into
from systems.rpg.primo.rules.powers import is_helpful
from systems.rpg.primo.rules.reach import tools_of
from systems.rpg.primo.rules.reserve import reserve_of
from systems.rpg.primo.rules.scene import Body
from systems.rpg.primo.rules.technology import Activate, Awaken, Distil
from systems.rpg.primo.rules.ventures import Venture
from systems.rpg.primo.rules.words import use_in_words
from systems.rpg.primo.screens.bench import gift_in_words
from systems.rpg.primo.screens.composer import composer, name_of, others, whereabouts
from systems.rpg.primo.screens.intent import intent, scene_in
from systems.rpg.primo.tables import tables
from systems.rpg.screens.controls import art, grid, heading, hint
from systems.rpg.screens.look import Look

_MOST_MOVES = 12


def deeds(look: Look, who: Body) -> list[Node | None]:
    """The deed that is being put together, or a menu of them. Either has its heading first."""
    deed, menu, scene = intent(look).deed, intent(look).menu, scene_in(look)
    if deed is not None:
        return composer(look, who, deed)
    if menu in _MENUS:
        options = list(_MENUS[menu][1](look, who))
        return [heading(menu, look.to(menu="")), *(options or [hint("Nothing here.")])]
    gifts = [
        _composing(
            look,
            who,
            Invoke(gift.name),
            gift.name,
            gift_in_words(gift, scene.book),
            scene.book.get(Power, gift.power).art,
            is_kind=is_helpful(scene.book.get(Power, gift.power), scene.book),
        )
        for gift in who.build.gifts
    ]
    menus = [
        Button(name, icon, action=look.to(menu=name), grow=True)
        for name, (icon, _) in _MENUS.items()
        if scene.battle.round or name != "Maneuver"
    ]
    return [*gifts, *grid(menus, 2)]


def _composing(
    look: Look,
    who: Body,
    deed: AnyDeed,
    label: str,
    detail: str,
    picture: str = "",
    *,
    is_kind: bool = False,
) -> Node:
    """It opens with the nearest target that the rules allow, or else the nearest."""
    scene = scene_in(look)
    likely = [b for b in others(scene, who) if b.opposes(who) != is_kind and (b.life or is_kind)]
    doings = [Doing(who.entity, deed, (body.entity,)) for body in [who] * is_kind + likely]
    best = next((each for each in doings if not objection(scene, each)), next(iter(doings), None))
    is_aimed = bool(flaw_in(scene, Doing(who.entity, deed))) and best is not None
    targets = best.targets if best and is_aimed and not flaw_in(scene, best) else ()
    return Button(
        label, art=art(picture), detail=detail, action=look.to(deed=deed, targets=targets)
    )


def _at_once(
    look: Look, who: Body, deed: AnyDeed, label: str, detail: str = "", picture: str = ""
) -> Node:
    """What a rule forbids opens instead, to show the rule and the way to ask for leave."""
    scene, doing = scene_in(look), Doing(who.entity, deed)
    if flaw := flaw_in(scene, doing):
        return Button(label, art=art(picture), detail=detail, why_not=flaw)
    cost = f"Takes {cost_of(act_of(scene, doing), deed)}" if scene.battle.round else ""
    rule = objection(scene, doing)
    action = look.to(deed=deed, targets=()) if rule else Do(doing)
    words = rule or " · ".join(filter(None, (detail.removesuffix("."), cost)))
    return Button(label, "" if not rule else "lock", art(picture), words, action=action)


def _moves(look: Look, who: Body) -> Iterator[Node]:
    scene = scene_in(look)
    if scene.ground is None:
        yield hint("There is no Battle Map on the table.")
        return
    yield Text(f"In {scene.zone_name(who.cell)}. A pawn can be dragged too.", "caption", "muted")
    for name in dict.fromkeys(zone.property for zone in scene.zones):
        if name != scene.zone_name(who.cell) and (move := move_into(scene, who, name)):
            yield _at_once(look, who, move, f"To {name}")
    afar = [b for b in others(scene, who) if apart(b.cell, who.cell) > 1]
    for body in afar[:_MOST_MOVES]:
        if move := move_beside(scene, who, body.cell):
            label = f"Beside {name_of(look, body)}"
            yield _at_once(look, who, move, label, whereabouts(scene, who, body), body.was.art)
    for cell, fixture in scene.fixtures.items():
        is_afar = fixture.rules.is_usable and apart(cell, who.cell) > 1
        if is_afar and (move := move_beside(scene, who, cell)):
            yield _at_once(look, who, move, f"Beside {fixture.name}", "", fixture.rules.art)


def _maneuvers(look: Look, who: Body) -> Iterator[Node]:
    words = tables().maneuvers
    yield _composing(look, who, Strike(tools_of(who)[0]), "Strike", words["Strike"])
    yield _at_once(look, who, GetReady(), "Get ready", words["Get ready"])
    yield _composing(look, who, Guard("parry"), "Parry", words["Parry"])
    yield _composing(look, who, Guard("dodge"), "Dodge", words["Dodge"])
    yield _at_once(look, who, Release(), "Release", words["Release"])


def _technology(look: Look, who: Body) -> Iterator[Node]:
    scene, build = scene_in(look), who.build
    if scene.house.hyperio != "narrative":
        yield Text(f"Hyperio: {who.hyperio} of {who.number('Hyperio')}", "caption", "accent")
    for tool in (scene.book.get(Tool, name) for name in dict.fromkeys(build.tools)):
        if is_tech(tool):
            yield _at_once(look, who, Awaken(tool.name), f"Wake {tool.name}", "1 hyperio", tool.art)
    for name in build.mtm.subsystems:
        rules = tables().subsystems[name]
        is_kind = any(grant.kind == "decoy" or grant.name == "Invisible" for grant in rules.grants)
        yield _composing(look, who, Activate(name), name, rules.text, is_kind=is_kind)
    for flow in reserve_of(who) if scene.house.hyperio == "abundant" else ():
        yield _at_once(look, who, Distil(flow), f"Turn {flow} into hyperio")
    for gift in build.gifts if build.has("technological", EXPERT) else ():
        for power in build.powers if gift.flow == build.signature_flow else ():
            if power != gift.power:
                yield _at_once(look, who, Rewire(gift.name, power), f"Put {power} in {gift.name}")


def _interactions(look: Look, who: Body) -> Iterator[Node]:
    scene = scene_in(look)
    for cell, fixture in scene.fixtures.items():
        doing = Doing(who.entity, Use(cell))
        is_near = scene.in_one_zone(cell, who.cell) or apart(cell, who.cell) <= 1
        if fixture.rules.is_usable and is_near:
            title, price = doing.deed.title(act_of(scene, doing)), price_of(fixture)
            parts = use_in_words(fixture.rules), f"Costs {price} hyperio" * bool(price)
            detail = " · ".join(filter(None, parts))
            yield _at_once(look, who, doing.deed, title, detail, fixture.rules.art)

    def ask(what: str) -> Do:
        return Do(Doing(who.entity, Improvise(what)))

    yield Form((Field("Say what you do", LONGEST_INTENT),), "Do it", action=ask, key="improvise")


def _ventures(look: Look, who: Body) -> Iterator[Node]:
    for power in (scene_in(look).book.get(Power, name) for name in who.build.powers):
        detail = "Used up" if who.having("ventured", power.name) else power.adventure
        is_kind = is_helpful(power, scene_in(look).book) or power.venture == "sacrifice"
        yield _composing(
            look, who, Venture(power.name), power.name, detail, power.art, is_kind=is_kind
        )


_MENUS: Mapping[str, tuple[str, Callable[[Look, Body], Iterator[Node]]]] = {
    "Move": ("move", _moves),
    "Maneuver": ("sword", _maneuvers),
    "Hyperio": ("energy", _technology),
    "Interact": ("hand", _interactions),
    "Adventure": ("star", _ventures),
}
