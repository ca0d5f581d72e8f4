"""A seat's own screen: its stock, the planet as it knows it, and the circle that ends a turn."""

from ecs import Timer
from ecs.ui import Button, Card, Column, Countdown, Dialog, Focus, Node, Picture, Row, Text
from systems.insectoid.defence import Defend, Threat
from systems.insectoid.energy import RechargeAll, drained
from systems.insectoid.orders import Order
from systems.insectoid.rules import GOODS, Goods
from systems.insectoid.score import scores_in
from systems.insectoid.screens.attention import Look
from systems.insectoid.screens.board import board
from systems.insectoid.screens.descriptions import owner_and_name, situation
from systems.insectoid.screens.ending import ending
from systems.insectoid.screens.hints import hint
from systems.insectoid.screens.info import info
from systems.insectoid.screens.rulebook import rulebook
from systems.insectoid.screens.sheet import sheet
from systems.insectoid.screens.tokens import token
from systems.insectoid.turns import EndTurn


def tablet(look: Look) -> Node:
    dialog = _threat(look) or rulebook(look) or ending(look) or info(look) or sheet(look)
    return Column([_stock(look), _status(look), board(look), _footer(look), dialog], gap="small")


def _stock(look: Look) -> Node:
    stock, about = look.scene.stock, look.attention.reading("info")
    assert stock is not None
    return Row(
        [
            token(look, "Energy", str(stock.energy)),
            *(_count(goods, stock[goods], about) for goods in GOODS[1:]),
            token(look, "Meteor", str(look.scene.colonies[look.seat].meteors)),
        ],
        gap="small",
    )


def _count(goods: Goods, amount: int, about: Focus) -> Node:
    spoken = f"{goods.title()}: {amount}"
    return Button(str(amount), goods, tone=goods, spoken=spoken, action=about, grow=True, key=goods)


def _status(look: Look) -> Node:
    view = look.view
    whose = "Your turn" if look.in_turn else f"{view.names[view.turn.seats[0]]} is playing"
    heading = "The game is over" if view.outcome else f"{whose} · round {view.turn.round}"
    heading, sentence = situation(look) or (heading, hint(look))
    words = [Text(heading, "heading"), Text(sentence, "caption", "muted") if sentence else None]
    rules = Button("Rules", "book", style="icon", action=look.attention.reading("rules"))
    sheet = Button("Sheet", "help", style="icon", action=look.attention.reading("piece"))
    return Card(
        [
            Row(
                [Column(words, gap="none", grow=True), sheet if look.selected else rules],
                gap="small",
            )
        ],
        seat=look.seat,
        glow=look.seat in view.waiting_on(),
    )


def _footer(look: Look) -> Node:
    attention, low = look.attention, len(drained(look.scene, look.seat))
    points, goal = scores_in(look.view)[look.seat].points, look.scene.rules.score.goal
    cost = f"{min(low, look.scene.stock.energy)} Energy" if look.scene.stock and low else ""
    return Row(
        [
            Button(
                "Info",
                detail=f"{points}/{goal} points",
                action=attention.reading("info"),
                key=f"score-{look.seat}",
            ),
            Button("Recharge all", detail=cost, action=RechargeAll(), grow=True),
            Button("Next piece", "next", style="icon", action=_next_piece(look)),
            Button("End turn", style="circle", action=EndTurn()),
        ],
        gap="small",
    )


def _next_piece(look: Look) -> Focus:
    """Goes round the pieces that wait for a decision, and the Castle, which is the way home."""
    waiting = [
        piece.entity
        for piece in look.scene.pieces(look.seat)
        if (piece.walks or piece.species.makes)
        and not (look.view.get(piece.entity, Order) or piece.inability(0))
    ]
    later = [entity for entity in waiting if look.piece and entity > look.piece.entity]
    return look.attention.on(*(later or waiting)[:1])


def _threat(look: Look) -> Node | None:
    view, prompt = look.view, look.view.prompt(look.seat)
    if prompt is None or view.outcome:
        return None
    threat, timer, figures = view.all(Threat)[prompt], view.all(Timer)[prompt], look.scene.figures
    target, attacker = figures[threat.target], figures.get(threat.attacker)
    defence = target.traits.defence
    assert defence is not None

    def after(blocked: int) -> str:
        left = target.hp - max(0, threat.damage - blocked)
        return f"{left} Hp left" if left > 0 else "It is destroyed"

    who = owner_and_name(view, attacker) if attacker else "Something"
    story = Text(f"{who} hits your {target.name} for {threat.damage} damage.", grow=True)
    return Dialog(
        [
            Row([Picture(f"insectoid/{target.kind}", seat=look.seat, label=target.name), story]),
            Countdown(timer.due, timer.length),
            Button(
                "Defend",
                "shield",
                detail=f"Pay {defence.cost} E · {after(defence.amount)}",
                style="primary",
                action=Defend(pay=True),
            ),
            Button("Take the hit", detail=after(0), action=Defend(pay=False)),
            Row(
                [
                    Button("Always defend", action=Defend(pay=True, always=True), grow=True),
                    Button("Never defend", action=Defend(pay=False, always=True), grow=True),
                ]
            ),
        ],
        "You are attacked!",
        key="threat",
    )
