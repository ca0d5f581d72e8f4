"""Throwing dice, and the log of rolls."""

from ecs import Die, Prompt, Roll, Timer
from ecs.ui import Button, Card, Column, Countdown, Dialog, DieFace, Field, Form, Node, Row, Text
from systems.rpg.dice import Purpose, Thrown
from systems.rpg.screens.controls import hint, listing, switch
from systems.rpg.screens.look import Look

_SIDES = (4, 6, 8, 10, 12, 20, 100)
_SHOWN = 40
_MOST_DICE = 4


def dice_tab(look: Look) -> list[Node | None]:
    roll = look.attention.roll
    quick = [Button(f"d{sides}", action=roll.but(text=f"1d{sides}"), grow=True) for sides in _SIDES]
    ways = [
        switch(
            "Secret",
            roll.is_secret,
            look.to(roll=roll.but(is_secret=not roll.is_secret, by_hand=False)),
            "hide",
        ),
        switch(
            "Real dice",
            roll.by_hand,
            look.to(roll=roll.but(by_hand=not roll.by_hand, is_secret=False)),
            "die",
        ),
    ]
    box = Field("Dice, such as 2d20kh1 + Dex", 300, roll.text)
    log = list(look.view.query(Thrown))[-_SHOWN:]
    entries = [entry(look, thrown, f"roll-{entity}") for entity, thrown in reversed(log)]
    return [
        Row(quick, "small", wrap=True),
        Form((box,), "Roll", action=lambda text: roll.but(text=text), key="notation"),
        Row([*ways, faces(look, [thrown for _, thrown in log])], "small", wrap=True),
        listing(entries or [hint("No rolls yet.")]),
    ]


def faces(look: Look, log: list[Thrown]) -> Node | None:
    """The dice of the last roll, which tumble when another comes."""
    if not log:
        return None
    dice = [
        DieFace(die.face, die.sides, len(look.view.all(Thrown)), "large", log[-1].seat)
        for die in log[-1].result.dice[:_MOST_DICE]
    ]
    return Row(dice, "small", "center", key="faces")


def entry(look: Look, thrown: Thrown, key: str = "") -> Node:
    who = " · ".join(
        filter(None, (look.name(thrown.seat), thrown.result.remark, "secret" * thrown.is_secret))
    )
    words = [
        Text(who, "caption", seat=thrown.seat),
        Text(thrown.result.working, "caption", "muted"),
    ]
    return Card(
        [Row([Column(words, "none", grow=True), Text(str(thrown.result.total), "title")])], key=key
    )


def waiting_for_die(look: Look) -> Node | None:
    for entity, prompt, die, timer in look.view.query(Prompt, Die, Timer):
        is_mine = look.view.viewer in (None, prompt.seat)
        throw = Button("Throw it on the screen", "die", action=Roll(), acts_for=prompt.seat)
        purpose = look.view.get(entity, Purpose)
        words = Text(purpose.words, "heading") if purpose else None
        children = [words, Countdown(timer.due, timer.length), throw if is_mine else None]
        return Dialog(children, f"{look.name(prompt.seat)} rolls a real d{die.sides}", key="die")
    return None
