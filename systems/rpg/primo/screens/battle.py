"""The Master's Battle tab: the map that is on the table, the turns, and whoever acts."""

from collections.abc import Iterator

from ecs import Cell
from ecs.ui import Button, Card, Column, Node, Panes, Row, Text
from systems.rpg.atlas import PutOnTable
from systems.rpg.battles import EndBattle, NextTurn
from systems.rpg.places import Place, Showing
from systems.rpg.primo.antagonists import Generate
from systems.rpg.primo.records import CHARACTERISTICS
from systems.rpg.primo.rules.scene import Body, Initiative
from systems.rpg.primo.rules.words import trap_in_words, use_in_words
from systems.rpg.primo.screens import news
from systems.rpg.primo.screens.composer import name_of
from systems.rpg.primo.screens.intent import intent, scene_in
from systems.rpg.primo.screens.menu import deeds
from systems.rpg.primo.screens.sheet import effect_lines
from systems.rpg.primo.turns import Allot, BeginTurns
from systems.rpg.screens.battle import peace, true_scale, turn_order
from systems.rpg.screens.controls import asking, hint, listing, paper, paragraphs, section
from systems.rpg.screens.inspector import inspector
from systems.rpg.screens.look import Brush, Look
from systems.rpg.screens.outcome import outcome
from systems.rpg.screens.true_map import true_map

_REPORTS = 8


def battle_tab(look: Look) -> list[Node | None]:
    showing, scene, mind = look.view.resource(Showing), scene_in(look), intent(look)
    if showing.place is None:
        return [outcome(look), hint("Nothing is on the table. Send a map there from the Map tab.")]
    actor = (None if mind.actor is None else scene.bodies.get(mind.actor)) or scene.current
    if actor and (mind.deed is not None or mind.menu):
        head, *rest = deeds(look, actor)
        panel = [*rest, _acting(look, actor)]
    else:
        head, panel = None, list(_overview(look, showing, actor))
    topic = (
        f"panel {mind.cell} {mind.menu} {type(mind.deed)} {scene.battle.round} {scene.battle.index}"
    )
    board = true_map(look, showing.place, is_live=True)
    return [
        Panes([board, Column([head, listing(panel, topic)], "small")], 42, grow=True, key="battle"),
        _initiative(look),
    ]


def _overview(look: Look, showing: Showing, actor: Body | None) -> Iterator[Node | None]:
    assert showing.place is not None
    battle, cell = scene_in(look).battle, look.attention.cell
    latest, notes = news.reports(look, _REPORTS), look.view.all(Place)[showing.place].text
    yield from (outcome(look), *news.petitions(look))
    if battle.round:
        end = Button("End turn", "next", style="primary", action=NextTurn.now(look.view), grow=True)
        yield from (
            Row([end, Button("End the turns", action=EndBattle())], "small"),
            turn_order(battle),
        )
    else:
        start = Button(
            "Start turns", "sword", style="primary", action=look.to(picking="initiative"), grow=True
        )
        if showing.map == "game":
            start = Button(
                "To the Battle Map",
                "sword",
                style="primary",
                action=PutOnTable(showing.but(map="battle")),
                grow=True,
            )
        yield from peace(look, showing, start)
        if showing.map == "battle" and not scene_in(look).zones:
            yield Button(
                "Draw its zones",
                "zone",
                detail="Until then, the whole map is one",
                action=look.page("Editor", place=showing.place, brush=Brush("Zone")),
            )
    yield from inspector(look, showing.place)
    if cell and (fixture := scene_in(look).fixtures.get(cell)):
        lines = trap_in_words(fixture.rules), use_in_words(fixture.rules)
        yield section(fixture.feature, *map(Text, filter(None, lines)))
    if cell:
        yield _generators(cell)
    yield from latest[:1]
    if actor:
        yield _acting(look, actor)
        is_masters = actor.was.seat is None or intent(look).actor == actor.entity
        yield from (
            deeds(look, actor)
            if is_masters
            else [
                Button(
                    f"Act for {name_of(look, actor)}", "hand", action=look.to(actor=actor.entity)
                )
            ]
        )
    elif not cell:
        yield hint("Tap anything on the map, beside a door, or where antagonists are to appear.")
    yield from latest[1:]
    yield paper(*paragraphs(notes), key="notes") if notes else None
    yield None if battle.round else true_scale(showing)


def _acting(look: Look, who: Body) -> Node:
    scene, build = scene_in(look), who.build
    state = [f"Life {who.life_points}", scene.zone_name(who.cell)]
    state += [news.actions_in_words(scene, who)] if scene.current is who else []
    conduct = (Text(words, "caption", "muted") for words in (build.attitude, build.tactic) if words)
    lines = [Text(name_of(look, who), "heading"), Text(" · ".join(state), "caption", "accent")]
    allotting = [
        Button("Charge an action", "minus", action=Allot(gives=False), grow=True),
        Button("Give one", "plus", action=Allot(gives=True), grow=True),
    ]
    words = Column([*lines, *effect_lines(scene, who), *conduct], "none")
    return Card([words, Row(allotting, "small") if scene.current is who else None], key="acting")


def _generators(cell: Cell) -> Node:
    orders = {
        "1 henchman": Generate("henchman", cell),
        "3 henchmen": Generate("henchman", cell, 3),
        "A specialist": Generate("specialist", cell),
        "A nemesis": Generate("nemesis", cell),
    }
    buttons = [Button(label, action=order, grow=True) for label, order in orders.items()]
    return section("Generate here", Row(buttons, "small", wrap=True))


def _initiative(look: Look) -> Node | None:
    if look.attention.picking != "initiative":
        return None
    buttons = [
        Button("Each one's signature", style="primary", action=BeginTurns()),
        Row(
            [Button(name, action=BeginTurns(name), grow=True) for name in CHARACTERISTICS], "small"
        ),
    ]
    again = Button(
        "The party's last rolls", detail="Only the others roll", action=BeginTurns(keeps=True)
    )
    has_rolled = bool(look.view.resource(Initiative).rolls)
    return asking(look, "Roll initiative with", *buttons, again if has_rolled else None)
