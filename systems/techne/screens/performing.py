"""A performer's secret, and the buttons with which people judge a spoken guess."""

from ecs import Entity
from ecs.ui import Button, Card, Column, Dialog, Node, Piano, Row, Text
from systems.techne.challenges.performing import Foul, Guessed, Script, Skip, Stolen
from systems.techne.screens.briefing import brief
from systems.techne.screens.canvas import canvas
from systems.techne.screens.guide import note_guide
from systems.techne.screens.look import Look
from systems.techne.starting import Start


def instrument(look: Look, _: Entity) -> list[Node]:
    """What the table gives the performer."""
    table = look.challenge.rule.table
    if table == "piano":
        return [Piano(grow=True, key="piano")]
    return canvas(look) if table in ("canvas", "stamps") else []


def script(look: Look, lane: Entity) -> list[Node]:
    if _is_blindfolded(look):
        words = Text("The referee will confirm the guess.", "title", align="center")
        return [Column(grow=True), words, Column(grow=True)]
    secret = _secret(look, lane, look.view.all(Script)[lane])
    if look.in_turn:
        return secret
    return [Text(f"{look.referee}: referee, and don't guess.", "body", "accent"), *secret]


def _is_blindfolded(look: Look) -> bool:
    """The tablet lies about meanwhile, so it hides the secret."""
    is_blind = look.challenge.difficulty == "blind" and look.phase == "playing"
    return is_blind and look.in_turn and not look.tools.peeking


def _secret(look: Look, lane: Entity, words: Script) -> list[Node]:
    if len(words.words) > 1:
        return [_one_of_five(look, lane, words, index) for index in range(len(words.words))]
    word = words.words[0]
    is_short = max(map(len, word.split())) <= 11 and not words.notes
    lines: list[Node | None] = [
        Text(word, "display" if is_short else "title", align="center"),
        Text(f"Also: {', '.join(words.also[:3])}", "caption", "muted", align="center")
        if words.also
        else None,
    ]
    if words.notes:
        return [Card(lines, tone=look.tone), note_guide(words.notes)]
    if words.banned:
        verb = "draw" if look.challenge.rule.table == "stamps" else "say"
        lines.append(Text(f"Don't {verb}", "caption", "muted", align="center"))
        banned = [Text(each, "heading", "danger") for each in words.banned]
        lines.append(Row(banned, "large", "center", wrap=True))
    elif look.in_turn:
        lines.append(Text(brief(look)[0], tone="muted", align="center"))
    return [Card([Column(grow=True), *lines, Column(grow=True)], tone=look.tone, grow=True)]


def _one_of_five(look: Look, lane: Entity, words: Script, index: int) -> Node:
    word, is_done = words.words[index], index in words.guessed
    is_current = index == words.current and look.phase == "playing"
    tick = Button("Guessed", "check", spoken=f"Guessed {word}", action=Guessed(lane, index))
    row = [
        Text(word, "title" if is_current else "heading", "good" if is_done else "plain", grow=True),
        None if is_done or look.phase == "reading" else tick,
    ]
    return Card([Row(row)], tone=look.tone if is_current else None, key=f"word-{index}")


def _blindfold(look: Look) -> Node:
    if not look.in_turn:
        return Text(f"{look.p1} is learning it by heart.", "heading", "muted", align="center")
    label = "Blindfold on: start" if look.challenge.difficulty == "blind" else "Start the clock"
    return Button(label, "play", style="primary", action=Start(has_read=True))


def calls(look: Look, lane: Entity) -> list[Node]:
    """The buttons of a screen that has the secret."""
    words = look.view.all(Script)[lane]
    if look.phase == "reading":
        return [_blindfold(look)]
    if _is_blindfolded(look):
        return [Button("Blindfold off", "eye", action=look.holding(peeking=True))]
    buttons: list[Node] = []
    if len(words.words) == 1:
        buttons.append(
            Button("Guessed!", "check", style="primary", action=Guessed(lane), grow=True)
        )
    elif look.in_turn and len(words.left) > 1:
        buttons.append(Button("Pass", "next", action=Skip(lane, words.current), grow=True))
    if words.banned and not look.in_turn:
        buttons.append(Button("Foul!", "buzzer", style="danger", action=Foul(lane), grow=True))
    if look.challenge.difficulty == "all_vs_all":
        buttons.append(Button("A rival said it", action=look.holding(crediting=True), grow=True))
    return [Row(buttons, "small", wrap=True, key="calls")]


def credit(look: Look) -> Node | None:
    """Under All vs All, asks which rival it was."""
    lane = next(iter(look.view.all(Script)), None)
    if look.phase != "playing" or lane is None or not look.tools.crediting:
        return None
    rivals = [
        Button(look.name(team), art="techne/pawn", seat=number, action=Stolen(lane, number))
        for number, team in look.teams.items()
        if team != look.active
    ]
    return Dialog(rivals, "Who said it first?", action=look.holding(crediting=False), key="credit")
