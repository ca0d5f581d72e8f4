"""Choosing who is shown something, and how it looks to them."""

from functools import partial
from typing import Any

from ecs import TABLE, Entity, Imported, Refused, Viewer
from ecs.ui import Button, Dialog, Node, Picture, Row, Style
from systems.rpg import records
from systems.rpg.notices import Dismiss, Notice, Show, Unread
from systems.rpg.screens.controls import (
    art,
    asking,
    first_of,
    found,
    paragraphs,
    photo,
    search_box,
    section,
    toggled,
)
from systems.rpg.screens.look import Look
from systems.rpg.screens.pickers import record_button

READ_ME = "For the Master: read me first"


def audience(look: Look) -> Node:
    chosen = look.attention.audience
    buttons = [
        Button(
            look.name(viewer),
            "check" if viewer in chosen else "",
            selected=viewer in chosen,
            spoken=f"Show to {look.name(viewer)}",
            action=look.to(audience=toggled(chosen, viewer)),
        )
        for viewer in (TABLE, *look.company)
    ]
    return Row(buttons, "small", wrap=True)


def show_controls(look: Look, handout: Entity) -> Node:
    show = Button("Show it", "eye", style="primary", action=Show(handout, look.attention.audience))
    return section("Show it to", audience(look), show)


def handout_picker(look: Look) -> Node | None:
    if look.attention.picking != "handout":
        return None
    pairs = found(look.attention.finding, look.view.query(records.Handout), lambda p: p[1].name)
    pairs.sort(key=lambda pair: pair[1].name.casefold())
    shown = [pair for pair in pairs if pair[1].name != READ_ME]
    to = look.attention.audience
    buttons = first_of(shown, lambda pair: record_button(pair[1], partial(Show, pair[0], to)))
    return asking(look, "Show a handout", audience(look), search_box(look, "finding"), *buttons)


def picture_in(imported: Imported[Any]) -> records.Picture:
    backdrops = [plan.backdrop for plan in imported.content.plans if plan.backdrop]
    if not backdrops:
        raise Refused("That file holds no picture.")
    picture: records.Picture = backdrops[0].picture
    return picture


def contents(look: Look, handout: records.Handout) -> list[Node | None]:
    is_large = look.view.viewer is TABLE or handout.art.startswith("places/")
    picture = Picture(art(handout.art), "huge" if is_large else "large")
    emblem = Row([picture], justify="center") if handout.art else None
    on_table: Style = "title" if len(handout.text) < 160 else "heading"
    return [
        photo(handout.picture, "", handout.name) if handout.picture else emblem,
        *paragraphs(handout.text, on_table if look.view.viewer is TABLE else "body"),
    ]


def unread(look: Look, viewer: Viewer) -> tuple[Entity, records.Handout] | None:
    for entity, each in look.view.query(Unread):
        if each.viewer == viewer and (notice := look.view.get(each.notice, Notice)):
            return entity, notice.handout
    return None


def notice(look: Look) -> Node | None:
    """The oldest that this screen has not closed."""
    if (oldest := unread(look, look.view.viewer)) is None:
        return None
    entity, handout = oldest
    return Dialog(
        contents(look, handout),
        handout.name,
        action=Dismiss(entity),
        palette="parchment",
        key=f"notice-{entity}",
    )
