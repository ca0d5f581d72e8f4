"""The planet, on the table and on a tablet: what is on it, and what a tap there does."""

from collections.abc import Iterator
from functools import partial

from ecs import Cell, Command
from ecs.ui import (
    Area,
    Board,
    Button,
    Focus,
    Gauge,
    Handover,
    Icon,
    Marks,
    Node,
    Piece,
    Pin,
    Ring,
    Row,
    Text,
    Tone,
    place_of,
)
from systems.insectoid.features import Load, Prize, Source
from systems.insectoid.land import UNKNOWN, VOID, Chart
from systems.insectoid.movement import March, Move, movers
from systems.insectoid.pieces import WILD, Act
from systems.insectoid.scene import Figure
from systems.insectoid.score import scores_in
from systems.insectoid.screens.attention import Attention, Look
from systems.insectoid.screens.descriptions import cell_name, forecast, owner_and_name
from systems.insectoid.screens.ground import ground_node
from systems.insectoid.screens.verbs import Verb, attack_verb, offers, open_verb, piece_verbs
from systems.insectoid.sections import COLUMNS, ROWS, SECTIONS, homes


def board(look: Look) -> Board:
    (chart,) = look.view.all(Chart).values()
    scene, verb = look.scene, open_verb(look)
    homings = look.attention.homings
    return Board(
        [
            ground_node(chart.ground, scene.seats),
            *_hives(look),
            *_features(look),
            *(_piece(look, figure) for figure in scene.figures.values()),
            *_marks(look, verb),
            _ring(look, verb),
        ],
        rows=ROWS,
        columns=COLUMNS,
        opening=None if look.is_table else _surroundings(homes(scene.seats)[look.seat]),
        facing=place_of(look.seat, scene.seats),
        lasso=True,
        label="The planet",
        action=partial(_touch, look),
        acts_for=look.seat,
        grow=True,
        key=f"board-{homings}" if homings else "board",  # A new board shows its opening.
    )


def piece_key(entity: int) -> str:
    return f"piece-{entity}"


def _surroundings(home: Area) -> Area:
    """A home, and the rows of the open planet before it."""
    return Area(home.top if home.top == 0 else home.top - 2, home.left, home.rows + 2, home.columns)


def _touch(look: Look, cells: tuple[Cell, ...]) -> Command | Focus:
    """A tap on bare ground, or a lasso."""
    attention, cell = look.attention, cells[0]
    if len(cells) > 1:
        caught = [unit for unit in look.scene.units(look.seat) if unit.cell in cells]
        return attention.on(*(unit.entity for unit in caught))
    ready = tuple(unit.entity for unit in look.selected if not unit.inability(1))
    if len(look.selected) > 1 and ready and look.in_turn and look.scene.ground[cell] != VOID:
        return March(ready, cell)
    if attention.tool and look.selected:
        return attention.using()
    is_worth_a_look = not look.selected and look.scene.ground[cell] != VOID
    return attention.cleared().but(inspected=cell if is_worth_a_look else None)


def _hives(look: Look) -> Iterator[Pin]:
    scene, view = look.scene, look.view
    for colony, score, home in zip(
        scene.colonies, scores_in(view), homes(scene.seats), strict=True
    ):
        if (scene.ground[home.slices] == UNKNOWN).all():
            figures = [
                Icon("trophy", tone="accent", label="Points"),
                Text(str(score.points), "title"),
                Icon("meteor", tone="accent", label="Meteors"),
                Text(str(colony.meteors), "title"),
            ]
            name = [
                Icon(seat=colony.seat, size="medium"),
                Text(view.names[colony.seat], "title", seat=colony.seat),
            ]
            yield Pin(
                [
                    Row(name, justify="center"),
                    Text("Fallen", "heading", "danger", align="center")
                    if colony.fallen
                    else Row(figures, justify="center"),
                ],
                home,
                "insectoid/hive",
                seat=colony.seat,
                facing=place_of(colony.seat, scene.seats),
                glow=colony.seat in view.waiting_on(),
                key=f"hive-{colony.seat}",
            )


def _features(look: Look) -> Iterator[Piece]:
    features = look.scene.features
    arts = [
        *((e, c, "radiant" if s.radiant else f"source-{s.goods}") for e, c, s in features(Source)),
        *((entity, cell, f"load-{load.goods}") for entity, cell, load in features(Load)),
        *((entity, cell, prize.kind) for entity, cell, prize in features(Prize)),
    ]
    for entity, cell, art in arts:
        label = " ".join(reversed(art.split("-"))).capitalize()
        yield Piece(cell, f"insectoid/{art}", label, flat=True, key=f"feature-{entity}")


def _piece(look: Look, figure: Figure) -> Piece:
    attention, hands, traits = look.attention, figure.hands, figure.traits
    is_mine = look.in_turn and figure in movers(look.scene, look.seat)
    if attention.tool == ("Group",) and is_mine:
        group = set(attention.selected) ^ {figure.entity}
        action = attention.but(selected=tuple(sorted(group)))
    elif figure is look.piece:
        action = attention.using().but(folded=look.is_table and not attention.folded)
    else:
        action = attention.on(figure.entity)
    gauges = [Gauge(figure.hp, traits.hp, "good")] if figure.hp < traits.hp else []
    if figure.site:
        gauges = [Gauge(figure.site.paid, figure.site.needed, "metal")]
    elif traits.energy and figure.side != WILD:
        gauges.append(Gauge(figure.charge.energy, traits.energy, "energy"))
    cargo = f"load-{hands.load.goods}" if hands.load else hands.passenger_kind
    cargo = figure.kind if figure.site else cargo
    return Piece(
        figure.cell,
        f"insectoid/{'site' if figure.site else figure.kind}",
        owner_and_name(look.view, figure),
        seat=None if figure.side == WILD else figure.side,
        gauges=tuple(gauges),
        cargo=cargo and f"insectoid/{cargo}",
        stars=figure.body.stars + figure.body.doubled,
        turns=figure.walks,
        selected=figure in look.selected,
        spent=bool(figure.captive or figure.charge.used & Act.HATCH.value),
        action=action,
        draggable=is_mine,
        key=piece_key(figure.entity),
    )


def _marks(look: Look, verb: Verb | None) -> Iterator[Marks]:
    piece, attention = look.piece, look.attention
    if verb:
        yield from _targets(look, verb, attention)
    elif piece and not attention.tool:
        for offer in offers(look, Move, unit=piece.entity):
            if not offer.why_not and (reach := look.scene.reach(piece)):
                yield from _moves(look, piece, reach)
        for attack in attack_verb(look, piece):
            yield from _targets(look, attack, attention.using(attack.label))
    elif attention.section:
        cells, close = tuple(SECTIONS[attention.section]), attention.cleared()
        yield Marks(cells, tone="good", label=attention.section, action=close, key="section")
    elif attention.inspected:
        label = cell_name(look.scene, attention.inspected)
        close = attention.cleared()
        yield Marks((attention.inspected,), tone="muted", label=label, action=close, key="look")


def _moves(look: Look, piece: Figure, reach: dict[Cell, int]) -> Iterator[Marks]:
    """Cells in a rival's home have a colour of their own, so that nobody invades by mistake."""
    foreign = {cell for cell in reach if look.scene.hosts.get(cell, piece.side) != piece.side}
    kinds: tuple[tuple[str, Tone], ...] = (("Move here", "plain"), ("Invade here", "plasma"))
    for is_invasion, (label, tone) in enumerate(kinds):
        if cells := tuple(cell for cell in reach if (cell in foreign) == is_invasion):
            prices = tuple(str(reach[cell]) for cell in cells)
            yield Marks(cells, prices, tone, label, action=partial(Move, piece.entity), key=label)


def _targets(look: Look, verb: Verb, attention: Attention) -> Iterator[Marks]:
    def choose(cell: Cell) -> Command | Focus:
        is_settled = not verb.confirm or look.attention.aim == cell
        return verb.targets[cell] if is_settled else attention.but(aim=cell)

    if verb.targets:
        tone = "accent" if verb.tone == "plain" else verb.tone
        yield Marks(tuple(verb.targets), tone=tone, label=verb.label, action=choose, key="targets")


def _ring(look: Look, verb: Verb | None) -> Ring | None:
    piece, attention = look.piece, look.attention
    if len(look.selected) > 1 and look.is_table and look.in_turn:
        return Ring([_sheet_button(look)], look.selected[0].cell, key="ring")
    if piece is None or attention.folded or attention.tool == ("Group",):
        return None
    back = Button("Back", "back", action=attention.using(*attention.tool[:-1]), key="back")
    if verb and attention.aim in verb.targets:
        assert attention.aim is not None
        result = forecast(look, piece, look.scene.at[attention.aim])
        command = verb.targets[attention.aim]
        strike = Button("Strike", "attack", detail=result.brief, style="danger", action=command)
        return Ring([strike, back], attention.aim, key="ring")
    if verb and not verb.menu:
        # On the table it would cover the cells to choose from; there, any other tap goes back.
        return None if look.is_table else Ring([back], piece.cell, key="ring")
    verbs = verb.menu if verb else piece_verbs(look, piece)
    path = attention.tool if verb else ()
    buttons: list[Node] = [verb_button(look, each, path) for each in verbs]
    if verb:
        buttons.append(back)
    elif look.is_table and look.in_turn:
        buttons.append(_sheet_button(look))
    return Ring(buttons, piece.cell, key="ring") if buttons else None


def _sheet_button(look: Look) -> Button:
    sheet = Handover(look.seat, look.attention.reading("piece"))
    return Button("Sheet", "help", detail="On your tablet", action=sheet, key="sheet")


def verb_button(look: Look, verb: Verb, path: tuple[str, ...] = ()) -> Button:
    return Button(
        verb.label,
        verb.icon,
        verb.art,
        verb.detail,
        tone=verb.tone,
        seat=look.seat,
        why_not=verb.why_not,
        action=verb.effect or look.attention.using(*path, verb.label),
        key=verb.label,
    )
