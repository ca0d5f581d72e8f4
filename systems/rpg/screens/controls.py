"""The small controls that many screens are made of."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeAlias, TypeVar

from ecs import Command, Refused
from ecs.ui import (
    Action,
    Button,
    Card,
    Column,
    Cutout,
    Dialog,
    Field,
    Focus,
    Form,
    Node,
    Photo,
    Row,
    Style,
    Text,
)
from systems.rpg.records import Picture
from systems.rpg.screens.look import Look

T = TypeVar("T")
Effect: TypeAlias = Command | Focus

MOST_LISTED = 60
_LARGEST_PHOTO = 2048


def art(name: str) -> str:
    return name and f"rpg/{name}"


def photo(picture: Picture | None, shipped: str, label: str) -> Node:
    """A whole picture, so its digest tells nothing that it does not."""
    if picture is None:
        return Photo(art=art(shipped or "places/parchment"), label=label, grow=True, key="photo")
    scale = min(1, _LARGEST_PHOTO / max(picture.width, picture.height))
    size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
    cutout = Cutout(picture.attachment, picture.attachment, size)
    return Photo(*size, label=label, cutout=cutout, grow=True, key="photo")


def listing(children: Sequence[Node | None], key: str = "list") -> Node:
    return Column(children, gap="small", scroll=True, grow=True, key=key)


def section(title: str, *children: Node | None) -> Node:
    return Card([Text(title, "caption", "accent"), *children])


def paper(*children: Node | None, key: str = "") -> Node:
    return Card(children, "medium", palette="parchment", key=key)


def paragraphs(text: str, style: Style = "body") -> list[Node]:
    return [Text(line, style) for line in text.splitlines() if line.strip()]


def grid(cells: Sequence[Node], across: int) -> list[Node]:
    """Rows of equal cells, each of which must `grow`."""
    padded = [*cells, *[Column(grow=True)] * (-len(cells) % across)]
    return [Row(padded[start : start + across], "small") for start in range(0, len(cells), across)]


def hint(text: str) -> Node:
    return Text(text, tone="muted")


def chips(
    options: Mapping[T, str], chosen: Any, choose: Callable[[T], Action], across: int = 0
) -> Node:
    """One of several: as many to a line as fit, or `across`."""
    buttons = [
        Button(label, selected=value == chosen, action=choose(value), grow=True)
        for value, label in options.items()
    ]
    return Column(grid(buttons, across), "small") if across else Row(buttons, "small", wrap=True)


def toggled(chosen: Sequence[T], value: T) -> tuple[T, ...]:
    return tuple(each for each in chosen if each != value) if value in chosen else (*chosen, value)


def toggles(
    options: Mapping[T, str],
    chosen: Sequence[T],
    choose: Callable[[tuple[T, ...]], Action],
    topic: str,
) -> Node:
    """Any of several."""
    buttons = [
        Button(
            label,
            "check" if value in chosen else "",
            selected=value in chosen,
            spoken=f"{topic}: {label}",
            action=choose(toggled(chosen, value)),
        )
        for value, label in options.items()
    ]
    return Row(buttons, "small", wrap=True)


def switch(label: str, is_on: bool, action: Action, icon: str = "", spoken: str = "") -> Node:
    state = "On" if is_on else "Off"
    return Button(label, icon, detail=state, selected=is_on, spoken=spoken, action=action)


def stepper(
    look: Look,
    label: str,
    value: int,
    make: Callable[[int], Effect],
    *,
    key: str = "",
    note: str = "",
    spoken: str = "",
) -> Node:
    """Minus and plus, and between them the number, which can be tapped to type another."""
    key, spoken = key or label, spoken or label
    if look.attention.typing == key:
        field = Field(label, 6, str(value), numeric=True)
        return Form((field,), "Set", action=lambda typed: settled(make(number(typed))))
    row = [
        Column([Text(label), Text(note, "caption", "muted") if note else None], "none", grow=True),
        Button(f"Less {spoken}", "minus", style="icon", action=make(value - 1)),
        Button(
            str(value).replace("-", "−"), spoken=f"{spoken}: {value}", action=look.to(typing=key)
        ),
        Button(f"More {spoken}", "plus", style="icon", action=make(value + 1)),
    ]
    return Row(row, "small")


def settled(effect: Effect) -> Effect:
    """With whatever was being typed put away."""
    return effect.but(typing="") if isinstance(effect, Focus) else effect


def number(typed: str) -> int:
    try:
        return int(typed.replace("−", "-"))
    except ValueError:
        raise Refused("Type a whole number.") from None


def search_box(look: Look, memory: str = "search") -> Node:
    field = Field("Search", 60, getattr(look.attention, memory))
    return Form(
        (field,), "Search", live=True, action=lambda text: look.to(**{memory: text}), key=memory
    )


def found(query: str, items: Iterable[T], words: Callable[[T], str]) -> list[T]:
    """Those that have every word of the query."""
    wanted = query.casefold().split()
    return [each for each in items if all(w in words(each).casefold() for w in wanted)]


def first_of(items: Sequence[T], draw: Callable[[T], Node]) -> list[Node]:
    nodes = [draw(each) for each in items[:MOST_LISTED]]
    if len(items) > MOST_LISTED:
        nodes.append(hint(f"And {len(items) - MOST_LISTED:,} more. Search to find one."))
    return nodes or [hint("Nothing here.")]


def asking(look: Look, title: str, *children: Node | None, palette: str = "") -> Node:
    close = look.to(picking="", finding="")
    return Dialog(children, title, action=close, palette=palette, key="asking")


def heading(title: str, back: Focus, *others: Node | None) -> Node:
    back_button = Button("Back", "back", style="icon", action=back)
    return Row([back_button, Text(title, "heading", grow=True), *others], key="heading")


def banner(call: str, going: Focus) -> Node:
    return Button(call, "next", style="primary", action=going, key="banner")


def signed(numbers: Mapping[str, int]) -> str:
    return ", ".join(f"{name} {amount:+}" for name, amount in numbers.items()).replace("-", "−")
