"""The menu of Practice: the challenges, and a level and a Difficulty for one of them."""

from ecs.ui import Button, Card, Column, Dialog, Node, Picture, Row, Text
from systems.techne.practice import Finish, Practise
from systems.techne.rules import HARDEST
from systems.techne.screens.look import TONES, Look
from systems.techne.screens.wording import art, file_name


def menu(look: Look) -> list[Node]:
    rows = [
        Row([_entry(look, name) for name in look.rules.on_offer(category, ())], gap="small")
        for category in look.rules.categories
    ]
    finish = Button("Finish", "exit", action=Finish())
    heading = Row([Text("Pick a challenge", "title", grow=True), finish])
    return [heading, Column(rows, gap="small", scroll=not look.is_table, grow=not look.is_table)]


def _entry(look: Look, name: str) -> Node:
    rule, picture = look.rules.challenges[name], Picture(art("challenge", name))
    face = (
        Row([picture, Text(rule.title, "title", grow=True)])
        if look.is_table
        else Column([picture, Text(rule.title, "caption", align="center")], "small", "center")
    )
    pick = look.attention.but(trying=Practise(name))
    return Card([face], tone=TONES[rule.category], label=rule.title, action=pick, grow=True)


def terms(look: Look) -> Node | None:
    trying, attention = look.attention.trying, look.attention
    if trying is None or look.phase != "menu":
        return None
    rule = look.rules.challenges[trying.challenge]
    levels = [
        Button(
            str(level),
            spoken=f"Level {level}",
            selected=level == trying.level,
            action=attention.but(trying=trying.but(level=level)),
            grow=True,
        )
        for level in range(1, HARDEST + 1)
    ]
    difficulties = [
        Button(
            look.rules.difficulties[name].title if name else "None",
            file_name("difficulty", name) if name else "",
            selected=name == trying.difficulty,
            action=attention.but(trying=trying.but(difficulty=name)),
        )
        for name in ("", *rule.difficulties)
    ]
    children = [
        Text("Level", tone="muted"),
        Row(levels, gap="small"),
        Text("Difficulty", tone="muted"),
        Row(difficulties, gap="small", wrap=True),
        Button("Play", "play", style="primary", action=trying),
    ]
    place = look.place(look.own)
    return Dialog(children, rule.title, place, action=attention.but(trying=None), key="terms")
