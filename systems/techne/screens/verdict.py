"""The reveal: how a challenge ended, what was right, and what it brings."""

from ecs import Entity
from ecs.ui import Button, Card, Column, Icon, Node, Picture, Row, Text, Tone
from systems.techne.challenge import Solution
from systems.techne.challenges.drawing import Stroke
from systems.techne.challenges.order import Figures
from systems.techne.rewards import GoOn
from systems.techne.screens.canvas import drawing
from systems.techne.screens.look import Look
from systems.techne.screens.surreal import picture
from systems.techne.screens.wording import art, prize


def verdict(look: Look) -> Node:
    challenge, ruling = look.challenge, look.challenge.verdict
    assert ruling is not None
    lanes = [entity for entity, lane in look.lanes.items() if lane.team == challenge.team]
    if challenge.rule.format == "surreal" and len(lanes) > 1:
        # String has two pictures, and each screen explains the one that was played on it.
        lanes = [each for each in lanes if (look.lanes[each].screen == "table") == look.is_table]
    is_halfway = ruling.won and challenge.needs_mirroring
    headline = "Halfway there!" if is_halfway else "Won!" if ruling.won else "Lost"
    title = Text(headline, "display", "good" if ruling.won else "danger")
    style = look.style("title", "body")
    words = [
        *(Text(sentence, style, "accent") for sentence in _consequences(look, is_halfway)),
        *(line for lane in lanes for line in _solution(look, lane)),
    ]
    tone: Tone = "good" if ruling.won else "danger"
    if not look.is_table:
        team = Text(look.name(look.active), "heading", seat=challenge.team)
        heading = Row([_emblem(look), Column([title, team], "none", grow=True)])
        return Card([heading, *words], "medium", tone=tone, key="verdict")
    exhibit = _exhibit(look, lanes)
    row = [
        exhibit or _emblem(look),
        Column([title, *words], "small", grow=True),
        Button("Go on", style="circle", action=GoOn()),
    ]
    return Card([Row(row, "large", grow=True)], tone=tone, grow=bool(exhibit), key="verdict")


def _emblem(look: Look) -> Node:
    challenge, size = look.challenge, look.size("huge", "large")
    if challenge.trophy in look.active.trophies:
        return Picture(art("trophy", challenge.trophy), size)
    return Picture(art("challenge", challenge.name), size)


def _exhibit(look: Look, lanes: list[Entity]) -> Node | None:
    if look.challenge.rule.format == "surreal" and lanes:
        return picture(look, lanes[0])[0]
    return drawing(look) if look.view.all(Stroke) else None


def _consequences(look: Look, is_halfway: bool) -> list[str]:
    challenge, ruling = look.challenge, look.challenge.verdict
    assert ruling is not None
    sentences = [ruling.reason] if ruling.reason else []
    reward = prize(challenge.rewards, look.rules, challenge.trophy)
    if is_halfway:
        sentences.append("Now swap roles, and do it again.")
    elif ruling.won and reward:
        lead = f"For {look.name(look.active)}:" if look.is_table else "The prize is"
        sentences.append(f"{lead} {reward}.")
    elif ruling.rival is not None:
        sentences.append(f"For {look.name(look.teams[ruling.rival])}: a card.")
    return sentences


def _solution(look: Look, entity: Entity) -> list[Node]:
    rule, lane = look.challenge.rule, look.lanes[entity]
    solution = look.view.all(Solution)[entity]
    small = look.style("heading", "body")
    if figures := look.view.get(entity, Figures):
        rows = zip(solution.answers, figures.figures, strict=True)
        return [
            Row([Text(item, small), Text(figure, small, "muted")], wrap=True)
            for item, figure in rows
        ]
    if rule.format == "surreal":
        found = [entry.text for entry in lane.log]
        return [_ticked(Text(why, small, grow=True), why in found) for why in solution.answers]
    if rule.format == "cube":
        found = [entry.text for entry in lane.log]
        return [
            Text(f"Found: {', '.join(found) or 'none'}.", small),
            Text(solution.note, small, "muted"),
        ]
    if rule.serial and lane.status == "won":
        return [Text(f"{lane.score} right, out of {len(lane.log)}.", "title")]
    lead = Text("The last was" if rule.serial else "The answer was", small, "muted")
    note = [Text(solution.note, small, "muted")] if solution.note else []
    return [
        Column([lead, Text(solution.answers[0], look.style("display", "title"))], "none"),
        *note,
    ]


def _ticked(text: Text, is_found: bool) -> Node:
    icon = Icon("check", tone="good", label="Found") if is_found else Icon("close", tone="danger")
    return Row([icon, text], "small")
