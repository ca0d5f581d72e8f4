"""A tablet: the Master's tabs, or a player's."""

from collections import Counter

from ecs import TABLE, Entity
from ecs.ui import Button, Column, Node, Row, Tabs, Text
from systems.rpg.notices import Dismiss
from systems.rpg.outlooks import Vista
from systems.rpg.people import Applicant, Player
from systems.rpg.places import Place
from systems.rpg.proposals import Proposal
from systems.rpg.screens.chat import caught_up, unread_count
from systems.rpg.screens.dice import waiting_for_die
from systems.rpg.screens.editor import editor
from systems.rpg.screens.inspector import contents_picker
from systems.rpg.screens.look import NEWEST, Look
from systems.rpg.screens.showing import handout_picker, notice, unread
from systems.rpg.screens.tabs import ASIDE
from systems.rpg.store import RECORDS, record_at
from systems.rpg.undo import Step, Undo, last_step


def tablet(look: Look) -> Node:
    look = caught_up(_with_newest(look))
    tabs = look.kit.masters if look.is_master else look.kit.players
    name = look.attention.tab or next(iter(tabs))
    badges = _badges(look)
    buttons = [
        Button(
            tab,
            icon,
            detail=badges.get(tab, ""),
            selected=tab == name,
            action=look.page(tab, place=None),
        )
        for tab, (icon, _) in tabs.items()
    ]
    entity = look.attention.record
    if entity is not None and (record := record_at(look.source, entity)):
        page = editor(look, entity, record)
    else:
        page = {**tabs, **ASIDE}[name][1](look)
    children = [
        Tabs(buttons),
        _status(look) if look.is_master else None,
        None if look.is_master else look.kit.banner(look),
        Column(page, grow=True, key=f"{name}-{entity}"),
        waiting_for_die(look)
        or notice(look)
        or look.kit.dialog(look)
        or contents_picker(look)
        or handout_picker(look),
    ]
    return Column(children, gap="small", palette="torchlight")


def _with_newest(look: Look) -> Look:
    """Ids rise, so what was made last has the highest."""
    view, attention = look.view, look.attention
    if attention.record == NEWEST:
        records: set[Entity] = {entity for kind in RECORDS for entity in view.all(kind)}
        theirs = {*view.all(Applicant), *view.all(Player)}
        attention = attention.but(record=max(records - theirs))
    if attention.place == NEWEST:
        attention = attention.but(place=max(view.all(Place), default=None))
    return Look(view, attention, look.kit)


def _badges(look: Look) -> dict[str, str]:
    view = look.view
    counts = {
        "Chat": unread_count(look),
        "Character": len(view.all(Applicant)),
        **Counter(map(_tab_of, view.all(Proposal).values())),
    }
    return {tab: str(count) for tab, count in {**counts, **look.kit.badges(look)}.items() if count}


def _tab_of(proposal: Proposal) -> str:
    return "Event Machine" if proposal.branch.text and not proposal.is_brief else "Battle"


def _status(look: Look) -> Node:
    vista, step, shown = look.view.resource(Vista), last_step(look.view), unread(look, TABLE)
    where = f"{vista.name}, {vista.map.title()} Map" if vista.name else "nothing"
    what = "" if step is None else look.view.all(Step)[step].what
    lines = [
        Text(f"On the table: {shown[1].name if shown else where}", "caption"),
        Text(f"Undo takes back {what}." if what else "Nothing to undo.", "caption", "muted"),
    ]
    aside = [
        Button(tab, icon, style="icon", selected=look.attention.tab == tab, action=look.page(tab))
        for tab, (icon, _) in ASIDE.items()
    ]
    buttons = [
        Button("Put it away", "close", style="icon", selected=True, action=Dismiss(shown[0]))
        if shown
        else None,
        *aside,
        Button("Undo", "undo", style="icon", why_not="Nothing to undo.")
        if step is None
        else Button("Undo", "undo", style="icon", action=Undo(step)),
    ]
    row = [Column(lines, "none", grow=True), *buttons]
    return Row(row, "small", key="status")
