"""Dialogs in which to pick a picture or a record, with a search."""

from collections.abc import Callable
from functools import partial

from ecs.ui import Button, Card, Node, Picture, Row
from systems.rpg.fields import gallery
from systems.rpg.records import Record
from systems.rpg.screens.controls import Effect, art, asking, first_of, found, search_box
from systems.rpg.screens.look import Look
from systems.rpg.screens.wording import summary


def searchable(record: Record) -> str:
    return " ".join((record.name, *getattr(record, "tags", ())))


def record_button(record: Record, action: Callable[[], Effect], *, selected: bool = False) -> Node:
    picture = art(getattr(record, "art", ""))
    return Button(
        record.name, art=picture, detail=summary(record), selected=selected, action=action
    )


def pick_record(
    look: Look,
    title: str,
    kind: type[Record],
    choose: Callable[[str], Effect],
    *,
    may_be_none: bool = False,
) -> Node:
    records = found(look.attention.finding, look.view.all(kind).values(), searchable)
    records.sort(key=lambda record: (getattr(record, "is_scenery", False), record.name.casefold()))
    buttons = first_of(records, lambda record: record_button(record, partial(choose, record.name)))
    none = Button("None", action=choose("")) if may_be_none else None
    return asking(look, title, search_box(look, "finding"), none, *buttons)


def pick_art(look: Look, folder: str, choose: Callable[[str], Effect]) -> Node:
    cards = [
        Card(
            [Picture(art(name))],
            label=_spoken(name),
            action=partial(choose, name),
            key=_spoken(name),
        )
        for name in found(look.attention.finding, gallery(folder), _spoken)
    ]
    pictures = Row(cards, "small", "center", wrap=True)
    return asking(look, "Choose a picture", search_box(look, "finding"), pictures)


def _spoken(name: str) -> str:
    return name.partition("/")[2].replace("-", " ")
