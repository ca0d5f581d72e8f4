"""The editor of any record, drawn from its fields. Every change takes effect at once."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from ecs import Entity, Refused
from ecs.ui import Button, Card, Field, Form, Importing, Node, Panes, Row, Text, Upload
from systems.rpg import fields
from systems.rpg.catalogue import Create, Delete, Revise
from systems.rpg.creatures import counted
from systems.rpg.field import Field as RecordField
from systems.rpg.orders import LONGEST_NAME, LONGEST_TEXT
from systems.rpg.records import (
    Consequence,
    Creature,
    Detail,
    Formula,
    Handout,
    Item,
    Record,
)
from systems.rpg.screens import controls
from systems.rpg.screens.controls import (
    art,
    chips,
    heading,
    hint,
    listing,
    section,
    stepper,
    switch,
    toggles,
)
from systems.rpg.screens.creature import equipment
from systems.rpg.screens.look import Look
from systems.rpg.screens.pickers import pick_art, pick_record
from systems.rpg.screens.showing import picture_in, show_controls

_TYPED = {
    "name": LONGEST_NAME, "word": LONGEST_NAME, "prose": LONGEST_TEXT,
    "formula": 300, "target formula": 300, "tags": 300, "lines": LONGEST_TEXT,
}  # fmt: skip
_JOINTS = {"tags": ", ", "lines": "\n"}
_SHORT = ("flag", "choice", "several", "pool", "art", "picture", "link")
_WITH_AMOUNT = ("hurt", "heal", "give", "use_up", "experience")


def editor(look: Look, entity: Entity, record: Record) -> list[Node | None]:
    return _Editor(look, entity, record).draw()


class _Editor:
    def __init__(self, look: Look, entity: Entity, record: Record) -> None:
        self._look, self._entity, self._record = look, entity, record
        unused = look.rules.unused_fields if isinstance(record, Item | Creature) else ()
        self._fields = [each for each in fields.FIELDS[type(record)] if each.name not in unused]

    def draw(self) -> list[Node | None]:
        look, entity, record = self._look, self._entity, self._record
        short = [field for field in self._fields if field.kind in _SHORT]
        numbers = [field for field in self._fields if field.kind == "number"]
        long = [f for f in self._fields if f.kind not in (*_TYPED, *_SHORT, "number")]
        first = [*(self._short(field) for field in short if field.kind == "art"), self._words()]
        second = [
            show_controls(look, entity) if isinstance(record, Handout) else None,
            *look.kit.record_panel(look, entity, record),
            equipment(look, entity) if isinstance(record, Creature) else None,
            *(self._short(field) for field in short if field.kind != "art"),
            Card([self._number(field) for field in numbers]) if numbers else None,
            *(section(field.title, *self._long(field)) for field in long),
            Card([hint(record.text)]) if isinstance(record, Formula) else None,
        ]
        copy = Create(record.but(name=f"{record.name[: LONGEST_NAME - 5]} copy"))
        buttons = [
            Button(f"Copy {record.name}", "copy", style="icon", action=copy),
            Button(f"Delete {record.name}", "trash", style="icon", action=Delete(entity)),
        ]
        panes = Panes(
            [listing(first), listing(second, "numbers")],
            50,
            flows=True,
            grow=True,
            key=f"edit-{entity}",
        )
        extras = [] if isinstance(record, Formula) else buttons
        return [heading(record.name, look.to(record=None), *extras), panes, self._picker()]

    def _set(self, field: RecordField, value: Any) -> Revise:
        return Revise(self._entity, self._record.but(**{field.name: value}))

    def _get(self, field: RecordField) -> Any:
        return getattr(self._record, field.name)

    def _words(self) -> Node:
        typed = [field for field in self._fields if field.kind in _TYPED]

        def box(field: RecordField) -> Field:
            value = self._get(field)
            value = _JOINTS[field.kind].join(value) if field.kind in _JOINTS else value
            is_long = field.kind in ("prose", "lines")
            lines = min(14, 2 + value.count("\n") + len(value) // 45) if is_long else 1
            return Field(field.title, _TYPED[field.kind], value, lines)

        def save(*texts: str) -> Revise:
            changes = {
                field.name: _parts(text, field.kind) if field.kind in _JOINTS else text.strip()
                for field, text in zip(typed, texts, strict=True)
            }
            return Revise(self._entity, self._record.but(**changes))

        return Card(
            [Form(tuple(map(box, typed)), "Save", action=save)], palette="parchment", key="words"
        )

    def _number(self, field: RecordField) -> Node:
        return stepper(self._look, field.title, self._get(field), partial(self._set, field))

    def _short(self, field: RecordField) -> Node:
        value, choose = self._get(field), partial(self._set, field)
        pick = self._look.to(picking=field.name)
        match field.kind:
            case "flag":
                return switch(field.title, value, choose(not value))
            case "choice" | "pool":
                pools = [each.name for each in self._look.rules.statistics if each.is_pool]
                names = (
                    pools
                    if field.kind == "pool"
                    else fields.choices(type(self._record), field.name)
                )
                return section(
                    field.title, chips({n: n.capitalize() or "None" for n in names}, value, choose)
                )
            case "several":
                options = {
                    n: n.capitalize() for n in fields.choices(type(self._record), field.name)
                }
                return section(field.title, toggles(options, value, choose, field.title))
            case "art":
                return Button(field.title, art=art(value), detail="Tap to choose", action=pick)
            case "picture":
                upload = Upload(field.title, action=Importing(lambda got: choose(picture_in(got))))
                return Row([upload, Button("No picture", action=choose(None)) if value else None])
        return Button(field.title, detail=value or "None", action=pick)

    def _long(self, field: RecordField) -> Iterator[Node]:
        value, choose, look = self._get(field), partial(self._set, field), self._look
        if field.kind == "details":
            yield from self._details(value, choose)
        elif field.kind == "consequences":
            yield from self._consequences(field, value, choose)
        elif field.kind == "links":
            for name in value:
                rest = choose(tuple(each for each in value if each != name))
                yield _removable(Text(name, grow=True), name, rest)
        else:
            yield from self._counts(field, value, choose)
        if field.kind == "properties":
            box = Field("Another property", LONGEST_NAME)
            yield Form((box,), "Add", action=lambda name: choose({**value, name.strip(): 1}))
        elif field.kind not in ("details", "statistics", "pools"):
            yield Button(
                "Add", "plus", spoken=f"Add to {field.title}", action=look.to(picking=field.name)
            )

    def _counts(
        self, field: RecordField, value: Mapping[str, int], choose: Callable[[Any], Revise]
    ) -> Iterator[Node]:
        statistics = self._look.rules.statistics
        always = {
            "statistics": [each.name for each in statistics],
            "pools": [each.name for each in statistics if each.is_pool],
        }.get(field.kind, [])

        def change(name: str, amount: int) -> Revise:
            return choose({key: n for key, n in {**value, name: amount}.items() if n})

        for name in dict.fromkeys((*always, *value)):
            key = f"{field.name} {name}"
            count, spoken = value.get(name, 0), f"{name} in {field.title}"
            yield stepper(self._look, name, count, partial(change, name), key=key, spoken=spoken)

    def _details(
        self, value: tuple[Detail, ...], choose: Callable[[Any], Revise]
    ) -> Iterator[Node]:
        def add(needs: str, text: str) -> Revise:
            if not text.strip():
                raise Refused("Type what is noticed.")
            details = (*value, Detail(controls.number(needs or "0"), text.strip()))
            return choose(tuple(sorted(details, key=lambda detail: detail.needs)))

        sense = self._look.rules.perception
        for detail in value:
            rest = choose(tuple(each for each in value if each is not detail))
            yield _removable(
                Text(f"{sense} {detail.needs}: {detail.text}", grow=True),
                f"the detail for {sense} {detail.needs}",
                rest,
            )
        boxes = (
            Field(f"With {sense} of", 4, numeric=True),
            Field("One notices", LONGEST_TEXT, lines=2),
        )
        yield Form(boxes, "Add the detail", action=add)

    def _consequences(
        self, field: RecordField, value: tuple[Consequence, ...], choose: Callable[[Any], Revise]
    ) -> Iterator[Node]:
        def change(index: int, *new: Consequence) -> Revise:
            return choose((*value[:index], *new, *value[index + 1 :]))

        def amount(index: int, text: str) -> Revise:
            return change(index, value[index].but(amount=text.strip()))

        for index, each in enumerate(value):
            words = f"{each.kind.replace('_', ' ').capitalize()} {each.name}".strip()
            yield _removable(Text(words, grow=True), f"{words} from {field.title}", change(index))
            if each.kind in _WITH_AMOUNT:
                box = Field(f"{words}: how much", 300, each.amount)
                yield Form((box,), "Set", action=partial(amount, index), key=f"{field.name}{index}")

    def _picker(self) -> Node | None:
        name, _, kind = self._look.attention.picking.partition(" ")
        field = next((field for field in self._fields if field.name == name), None)
        if field is None:
            return None
        look, value, choose = self._look, self._get(field), partial(self._set, field)
        if field.kind == "art":
            return pick_art(look, field.folder, choose)
        if field.kind == "consequences":
            return self._pick_consequence(field, kind, lambda new: choose((*value, new)))
        if field.of is None:
            names = {each.name: each.name for each in (*look.rules.statistics, *look.rules.traits)}
            return controls.asking(
                look, field.title, chips(names, None, lambda n: choose({n: 1, **value}), 3)
            )
        if field.kind == "link":
            return pick_record(look, field.title, field.of, choose, may_be_none=True)
        if field.kind == "links":
            return pick_record(
                look, field.title, field.of, lambda n: choose(tuple(dict.fromkeys((*value, n))))
            )
        return pick_record(look, field.title, field.of, lambda n: choose(counted(value, n, 1)))

    def _pick_consequence(
        self, field: RecordField, kind: Any, add: Callable[[Consequence], Revise]
    ) -> Node:
        look = self._look
        named = {"give": Item, "use_up": Item, "afflict": look.rules.effect_kind}
        if kind:
            of: Any = named[kind]
            return pick_record(
                look, field.title, of, lambda name: add(Consequence(kind, name=name))
            )
        kinds: dict[Any, str] = {
            k: k.replace("_", " ").capitalize() for k in fields.choices(Consequence, "kind")
        }
        options = chips(
            kinds,
            None,
            lambda k: look.to(picking=f"{field.name} {k}") if k in named else add(Consequence(k)),
            3,
        )
        return controls.asking(look, field.title, options)


def _parts(text: str, kind: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, text.split(_JOINTS[kind][0])))))


def _removable(node: Node, name: str, rest: Revise) -> Node:
    return Row([node, Button(f"Remove {name}", "close", style="icon", action=rest)], "small")
