"""The rules, one tap away. Their numbers come from the match's own tables."""

from collections.abc import Callable, Iterator
from functools import partial

from ecs.ui import Button, Column, Dialog, Icon, Node, Picture, Row, Text, place_of
from systems.insectoid.rules import Rules
from systems.insectoid.screens.attention import Look
from systems.insectoid.screens.info import COUNTED


def rulebook(look: Look) -> Node | None:
    attention = look.attention
    if attention.sheet != "rules":
        return None
    tabs = [
        Button(
            title,
            selected=page == attention.page,
            action=attention.reading("rules", page),
            grow=True,
        )
        for page, title in enumerate(_PAGES)
    ]
    lines = list(_PAGES.values())[attention.page](look.scene.rules)
    return Dialog(
        [Column([Row(tabs[:3], "small"), Row(tabs[3:], "small")], "small"), *lines],
        "How to play",
        place_of(attention.reader or 0, look.scene.seats),
        action=attention.reading(""),
        key="rules",
    )


def _line(icon: str, text: str) -> Node:
    return Row([Icon(icon, "medium", "accent"), Text(text, grow=True)])


def _score(rules: Rules) -> Iterator[Node]:
    yield Text(f"The first to {rules.score.goal} points wins. Each line gives up to three.")
    for variable, levels in rules.score.levels.items():
        icon, counted = COUNTED[variable]
        yield _line(icon, f"{variable.title()}: {', '.join(map(str, levels))} {counted}.")
    yield Text(
        f"At most {rules.score.most_of_a_kind} buildings of a kind count, and no Walls. A colony "
        f"whose Castle falls is out. After round {rules.rounds.last} the highest score wins.",
        tone="muted",
    )


def _turn(rules: Rules) -> Iterator[Node]:
    loads = rules.economy.loads
    yield Text("Pieces act by spending their own E, in any order. Then press the circle.")
    yield _line("recharge", "1 Energy from your stock refills a piece, once a turn.")
    yield _line("move", "Rocks make a move dearer, and so does carrying. The cells show the price.")
    yield _line(
        "route",
        f"Harvest sends a unit back and forth by itself, with {loads.energy} Energy, "
        f"{loads.metal} Metal or {loads.plasma} Plasma. Energy must go to the Castle.",
    )
    yield _line("build", "Metal places a site. Units beside it pay E into it, once a turn each.")
    yield _line("produce", "Buildings make one unit a turn, out of Plasma.")
    yield _line("dig", "Digging smooths a cell. At the very bottom there may be a cache.")
    yield _line(
        "meteor", "End a move on the Meteor to take it. Drag it onto a piece to enhance it."
    )


def _fights(rules: Rules) -> Iterator[Node]:
    yield _line("attack", "A piece attacks once a turn: beside it, or at range two cells away.")
    yield _line("shield", "The defender may pay E to block some damage. Buildings block for free.")
    yield _line(
        "capture",
        "Two units beside an enemy capture it, if its Hp is under their damage together. "
        "Carry it to your Castle and it is yours. Left unguarded, it gets away.",
    )
    yield _line(
        "home",
        f"Your home shows only on your tablet. From round {rules.rounds.invasion} a rival can "
        "walk in, and then sees it too.",
    )
    yield _line(
        "eye",
        "The Center's fog hides Radiants (instant Energy), Comets (Meteors), Dens, and the "
        f"Column, which from round {rules.rounds.column} doubles the unit that takes it.",
    )


def _pieces(roles: tuple[str, ...], rules: Rules) -> Iterator[Node]:
    for kind, species in rules.species.items():
        if species.role in roles:
            traits = species.traits
            blow = max((each.amount for each in (traits.melee, traits.ranged) if each), default=0)
            figures = [
                str(species.price) if species.walks or species.work else "",
                f"{traits.hp} Hp",
                f"{blow} damage" if blow else "",
            ]
            lines = [
                Text(f"{kind.title()} · {' · '.join(filter(None, figures))}"),
                Text(species.about, "caption", "muted"),
            ]
            yield Row([Picture(f"insectoid/{kind}", "medium"), Column(lines, "none", grow=True)])
    if "building" in roles:
        for name, upgrade in rules.upgrades.items():
            yield _line("upgrade", f"{name.title()} · {upgrade.price} · {upgrade.about}.")


_PAGES: dict[str, Callable[[Rules], Iterator[Node]]] = {
    "Score": _score,
    "Turn": _turn,
    "Fights": _fights,
    "Units": partial(_pieces, ("unit",)),
    "Buildings": partial(_pieces, ("building",)),
    "Monsters": partial(_pieces, ("monster", "den")),
}
