"""The card that explains a challenge before its clock starts."""

from ecs.ui import Button, Card, Column, Dialog, Icon, Node, Picture, Row, Text
from systems.techne.rules import HARDEST
from systems.techne.screens.look import Look
from systems.techne.screens.wording import art, file_name, minutes, prize
from systems.techne.starting import Start


def briefing(look: Look) -> Node:
    challenge, rule = look.challenge, look.challenge.rule
    style = look.style("title", "body")
    category = look.rules.categories[rule.category]
    facts = f"{category} · level {challenge.level} of {HARDEST} · {minutes(challenge.length)}"
    name = Text(rule.title, look.style("display", "title"), look.tone)
    team = Text(look.name(look.active), look.style("title", "heading"), seat=challenge.team)
    heading = [Row([name, team], justify="between")] if look.is_table else [name, team]
    title = Column([*heading, Text(facts, style, "muted")], gap="none", grow=True)
    reward = prize(challenge.rewards, look.rules, challenge.trophy)
    words = [
        *(Text(line, style) for line in brief(look)),
        _difficulty(look),
        _remark(look, "tablet", _who_holds_what(look)),
        _remark(look, "trophy", reward and f"Win {reward}."),
    ]
    picture = Picture(art("challenge", challenge.name), look.size("huge", "large"))
    if look.is_table:
        start = Button("Start", style="circle", action=Start())
        body = [Row([picture, Column([title, *words], "small", grow=True), start], gap="large")]
        return Card(body, tone=look.tone, key="briefing")
    return Card([Row([picture, title]), *words], "medium", tone=look.tone, key="briefing")


def brief(look: Look) -> list[str]:
    """How the challenge is played, with the players' names filled in."""
    challenge = look.challenge
    return [
        line.format(p1=look.p1, p2=look.p2, goal=challenge.goal) for line in challenge.rule.brief
    ]


def reminder(look: Look) -> Node | None:
    """The briefing again, for someone who asks while the challenge is on."""
    if look.phase not in ("reading", "playing") or not look.tools.rereading:
        return None
    words = [*map(Text, brief(look)), _difficulty(look)]
    close = look.holding(rereading=False)
    return Dialog(words, look.challenge.rule.title, action=close, key="reminder")


def _difficulty(look: Look) -> Node | None:
    name = look.challenge.difficulty
    if not name:
        return None
    blurb = look.rules.difficulties[name]
    text = "Now the other way round." if look.challenge.is_mirrored else blurb.text
    icon = Icon(file_name("difficulty", name), "medium", "danger")
    style = look.style("title", "body")
    return Row([icon, Text(f"{blurb.title}: {text}", style, "danger", grow=True)])


def _who_holds_what(look: Look) -> str:
    challenge, sentences = look.challenge, []
    if challenge.difficulty == "string":
        sentences.append(f"{look.p1} takes the tablet, and {look.p2} the table.")
    elif challenge.rule.is_performed and _is_bot_performing(look):
        sentences.append("A bot can't really perform: chance decides.")
    elif challenge.rule.tablet == "performer":
        if len(look.active.seats) == 1:
            sentences.append(f"Only {look.p1} may look at the tablet.")
        else:
            sentences.append(f"{look.p1} gets the secret: no peeking.")
    if challenge.referees:
        sentences.append(f"{look.referee} will see the secret, and referee.")
    if challenge.difficulty == "first" and (challenge.rule.one_try or challenge.rule.misses):
        sentences.append("A rival who is wrong is out, and loses a card.")
    return " ".join(sentences)


def _is_bot_performing(look: Look) -> bool:
    return look.active.seat_of(look.challenge.performer) in look.view.automated


def _remark(look: Look, icon: str, text: str) -> Node | None:
    words = Text(text, look.style("heading", "body"), "accent", grow=True)
    return Row([Icon(icon, tone="accent"), words]) if text else None
