"""One deed, put together: its choices, its targets, its cost, its odds and the rule against it."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import partial
from typing import Any

from ecs import Entity
from ecs.ui import Button, Card, Column, Node, Row, Text
from systems.rpg.geometry import apart
from systems.rpg.primo.acting import Do, Plead
from systems.rpg.primo.records import Power, Tool
from systems.rpg.primo.rules.checks import Check, Degree, combat_odds
from systems.rpg.primo.rules.contests import Contest
from systems.rpg.primo.rules.deed import Act, Ruling
from systems.rpg.primo.rules.doings import (
    AnyDeed,
    Doing,
    act_of,
    cost_of,
    flaw_in,
    objection,
    rule_against,
)
from systems.rpg.primo.rules.effects import OF_THE_MIND
from systems.rpg.primo.rules.invoking import Invoke
from systems.rpg.primo.rules.maneuvers import Guard, Strike
from systems.rpg.primo.rules.reach import areas_of, tools_of
from systems.rpg.primo.rules.reserve import reserve_of
from systems.rpg.primo.rules.scene import Body, Scene
from systems.rpg.primo.rules.technology import Activate, Awaken
from systems.rpg.primo.rules.ventures import Venture
from systems.rpg.primo.rules.words import primary_in_words
from systems.rpg.primo.screens.intent import intent, scene_in
from systems.rpg.primo.tables import tables
from systems.rpg.records import Creature
from systems.rpg.screens.controls import (
    art,
    chips,
    heading,
    section,
    stepper,
    switch,
    toggled,
    toggles,
)
from systems.rpg.screens.look import Attention, Look
from systems.rpg.screens.wording import bearing

EDGES = {-1: "Disadvantage", 0: "Even", 1: "Advantage"}
_USUAL_DEFENSES = 8, 10, 12


def others(scene: Scene, who: Body) -> list[Body]:
    """The nearest first, and bystanders last."""
    bodies = (body for body in scene.bodies.values() if body is not who and body.was.is_seen)
    return sorted(
        bodies, key=lambda body: (not body.was.fights, apart(who.cell, body.cell), body.cell)
    )


def name_of(look: Look, body: Body) -> str:
    """The Master knows the copies of an enemy by their numbers."""
    creature = look.view.get(body.entity, Creature)
    return creature.name if creature else body.name


def whereabouts(scene: Scene, who: Body, body: Body) -> str:
    steps = apart(who.cell, body.cell)
    down, across = body.cell[0] - who.cell[0], body.cell[1] - who.cell[1]
    legs = (down, "south", "north"), (across, "east", "west")
    way = ", ".join(f"{abs(n)} {ahead if n > 0 else behind}" for n, ahead, behind in legs if n)
    if steps == 1:
        way = f"beside, {bearing(who.cell, body.cell)}"
    zone = scene.zone_name(body.cell) if scene.zones else ""
    marks = (each.name for each in body.having("condition"))
    return " · ".join(filter(None, (zone, way, "unconscious" * (not body.life), *marks)))


def percent(chance: Fraction) -> str:
    """Never 0% or 100% unless it is."""
    rounded = round(chance * 100)
    return f"{rounded if chance in (0, 1) else min(99, max(1, rounded))}%"


def composer(look: Look, who: Body, deed: AnyDeed) -> list[Node | None]:
    scene, ruling = scene_in(look), intent(look).ruling
    targets = tuple(each for each in intent(look).targets if each in scene.bodies)
    doing = Doing(who.entity, deed, targets)
    act, flaw = act_of(scene, doing, ruling), flaw_in(scene, doing)
    rule = flaw or rule_against(scene, doing)
    back = look.to(deed=None, targets=(), ruling=Ruling())
    asks = not flaw and deed.needs_the_master(act) and not look.is_master
    go = Button("Ask" if asks else "Do it", style="primary", action=Do(doing, ruling))
    if look.is_master:
        anyway = Button("Overrule, and do it", "warning", action=Do(doing, ruling.but(waives=True)))
    else:
        anyway = Button("Ask the Master to allow it", "warning", action=Plead(doing))
    return [
        heading(_name(deed) if flaw else deed.title(act), back, go),
        Card(
            [Text(rule, tone="danger"), None if flaw else _waking(act, deed) or anyway], key="rule"
        )
        if rule
        else None,
        None
        if flaw
        else Card(list(_forecast(look, act, deed)), "none", palette="parchment", key="odds"),
        *_choices(look, act, deed),
        *_targets(look, act, deed, targets),
        _rulings(look, ruling) if look.is_master and isinstance(deed, Invoke | Strike) else None,
    ]


def _waking(act: Act, deed: AnyDeed) -> Node | None:
    """If its tool is asleep, and can be woken."""
    gift = act.actor.build.gift(deed.gift) if isinstance(deed, Invoke) else None
    tool = gift.tool if gift else getattr(deed, "tool", "")
    waking = Doing(act.actor.entity, Awaken(tool))
    if objection(act.scene, waking):
        return None
    return Button(f"Wake {tool}", "energy", style="primary", action=Do(waking))


def _name(deed: AnyDeed) -> str:
    fields = ("gift", "power", "subsystem", "way")
    return next((getattr(deed, name).title() for name in fields if hasattr(deed, name)), "Strike")


def _forecast(look: Look, act: Act, deed: AnyDeed) -> Iterator[Node]:
    match deed:
        case Invoke():
            casting = deed.casting(act)
            yield Text(primary_in_words(casting.power, casting.amount))
        case Venture():
            yield Text(act.scene.book.get(Power, deed.power).adventure)
        case Activate():
            yield Text(f"{tables().subsystems[deed.subsystem].text} It takes 1 hyperio.")
    if act.scene.battle.round:
        yield Text(f"Takes {cost_of(act, deed)}.", "caption")
    if contest := deed.contest(act):
        if contest.attack:
            yield Text(f"Attack: {contest.attack.words()}", "caption")
        yield from (Text(line, "caption", "accent") for line in odds_in_words(look, contest))


def odds_in_words(look: Look, contest: Contest) -> Iterator[str]:
    """Exact where every defender's numbers are known, and otherwise against some usual ones."""
    is_known = all(body.was.numbers for body in contest.defenses)
    if is_known or not (contest.attack or contest.is_crowded):
        for body, defense in contest.defenses.items():
            words = f"defense {defense}" if isinstance(defense, int) else defense.words()
            rolls = f" ({words})" if contest.attack else ""
            yield f"{name_of(look, body)}{rolls}: {_outcomes(contest.odds(body))}"
        return
    if len(contest.defenses) > 1:
        yield f"It threatens {', '.join(name_of(look, body) for body in contest.defenses)}."
    if contest.attack:
        odds = partial(combat_odds, contest.attack.check, is_maneuver=contest.is_maneuver)
        yield f"Against a plain d20: {_outcomes(odds(Check()))}"
        scores = (f"{n}: {percent(odds(n)['full'])}" for n in _USUAL_DEFENSES)
        yield f"Against a defense of {', of '.join(scores)}"


def _outcomes(odds: Mapping[Degree, Fraction]) -> str:
    return percent(odds["full"]) + (
        f", and {percent(odds['half'])} for half" if odds["half"] else ""
    )


def _choices(look: Look, act: Act, deed: AnyDeed) -> Iterator[Node]:
    who, book = act.actor, act.scene.book

    def choosing(field: str, **more: Any) -> Any:
        return lambda value: look.to(deed=deed.but(**{field: value}, **more))

    def named(names: Any) -> dict[Any, str]:
        return {name: name or "None" for name in names}

    if isinstance(deed, Invoke | Venture) and (reserve := reserve_of(who)):
        empower = toggles(named(reserve), deed.flows, choosing("flows"), "Empower")
        yield section("Empower: a flow is spent until a rest", empower)
    if isinstance(deed, Strike):
        yield chips(named(tools_of(who)), deed.tool, choosing("tool", area=None))
        yield from _areas(who, book.get(Tool, deed.tool), deed, choosing("area"))
    if isinstance(deed, Activate) and tables().subsystems[deed.subsystem].asks_for_a_condition:
        yield chips(
            named(each.name for each in who.having("condition")),
            deed.condition,
            choosing("condition"),
        )
    gift = who.build.gift(deed.gift) if isinstance(deed, Invoke) else None
    power = book.get(Power, gift.power if gift else getattr(deed, "power", ""))
    if isinstance(deed, Invoke) and gift:
        yield from _areas(who, book.get(Tool, gift.tool), deed, choosing("area"))
        if power.does == "harm or heal":
            yield chips({False: "Harm", True: "Heal"}, deed.heals, choosing("heals"))
        if deed.rider or deed.casting(act).is_signed("psychic"):
            yield section(
                "It also leaves them",
                chips(named(("", *OF_THE_MIND)), deed.rider, choosing("rider")),
            )
        if power.does == "boost" and len(act.targets) > 1:
            yield from _shares(look, act, deed)
    if isinstance(deed, Invoke | Venture) and power.does == "summon":
        yield section(
            "Lend it",
            toggles(named(who.build.spare_powers), deed.powers, choosing("powers"), "Lend"),
        )


def _areas(who: Body, tool: Tool, deed: Invoke | Strike, choose: Any) -> Iterator[Node]:
    areas = areas_of(who, tool)
    chosen = deed.area if deed.area in areas else areas[0]
    if len(areas) > 1:
        yield chips({name: name for name in areas}, chosen, choose)
    assert chosen is not None
    yield Text(f"{chosen}: {tables().areas[chosen].text}", "caption", "muted")


def _shares(look: Look, act: Act, deed: Invoke) -> Iterator[Node]:
    each, more = divmod(deed.casting(act).amount, len(act.targets))
    shares = deed.shares or tuple(each + (index < more) for index in range(len(act.targets)))

    def share(index: int, points: int) -> Attention:
        return look.to(
            deed=deed.but(shares=(*shares[:index], max(0, points), *shares[index + 1 :]))
        )

    for index, (target, points) in enumerate(zip(act.targets, shares, strict=False)):
        yield stepper(
            look, name_of(look, target), points, partial(share, index), key=f"share {index}"
        )


def _most_targets(act: Act, deed: AnyDeed) -> int:
    """0 for none, 1 for one, and otherwise several."""
    match deed:
        case Invoke() if act.actor.build.gift(deed.gift):
            casting = deed.casting(act)
            aim = casting.aim
            return 0 if casting.power.does == "summon" else 1 if aim.is_sweeping else aim.most
        case Venture():
            return 0 if act.scene.book.get(Power, deed.power).venture in ("told", "keep") else 2
        case Activate():
            return {"": 0, "several": 2}.get(tables().subsystems[deed.subsystem].aimed, 1)
    return int(isinstance(deed, Strike | Guard))


def _targets(look: Look, act: Act, deed: AnyDeed, chosen: tuple[Entity, ...]) -> Iterator[Node]:
    most, who = _most_targets(act, deed), act.actor
    plain = deed.but(shares=()) if isinstance(deed, Invoke) else deed
    bodies = sorted(
        [*others(act.scene, who), who],
        key=lambda body: (not body.was.fights, not body.opposes(who)),
    )
    for body in bodies if most else ():
        is_on = body.entity in chosen
        after = toggled(chosen, body.entity) if most > 1 or is_on else (body.entity,)
        yield Button(
            name_of(look, body),
            "check" if is_on else "",
            art(body.was.art),
            whereabouts(act.scene, who, body),
            selected=is_on,
            spoken=f"Target {name_of(look, body)}",
            action=look.to(deed=plain, targets=after),
            key=f"target-{body.entity}",
        )


def _rulings(look: Look, ruling: Ruling) -> Node:
    edges = chips(EDGES, ruling.edge, lambda edge: look.to(ruling=ruling.but(edge=edge)))
    surprise = look.to(ruling=ruling.but(is_sudden=not ruling.is_sudden))
    return Column(
        [edges, Row([switch("By surprise: no defense roll", ruling.is_sudden, surprise)])], "small"
    )
