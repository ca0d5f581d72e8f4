"""A proposed outcome, with its working, for the Master to apply, change or discard."""

from collections.abc import Iterator
from functools import partial

from ecs import TABLE, Entity
from ecs.ui import Button, Column, Field, Form, Node, Row, Text
from systems.rpg.orders import LONGEST_TEXT
from systems.rpg.proposals import Amend, Apply, Discard, Overrule, Proposal, Reword
from systems.rpg.screens.controls import paper, stepper
from systems.rpg.screens.look import Look
from systems.rpg.screens.showing import audience
from systems.rpg.screens.wording import change_in_words


def outcome(look: Look) -> Node | None:
    """The oldest that waits."""
    for entity, proposal in look.view.query(Proposal):
        to = (TABLE,) if proposal.is_brief else look.attention.audience
        verdict = (
            Text("Success", "heading", "good")
            if proposal.passed
            else Text("Failure", "heading", "danger")
        )
        buttons = [
            Button("Apply", "check", style="primary", action=Apply(entity, to), grow=True),
            Button("Overrule", action=Overrule(entity)) if proposal.other else None,
            Button("Discard", action=Discard(entity)),
        ]
        working = Column([Text(line, tone="muted") for line in proposal.working], "none")
        # A blow's working is long, and would push its buttons out of sight.
        return paper(
            Row([Text(proposal.title, "heading", grow=True), verdict if proposal.other else None]),
            None if proposal.is_brief else working,
            Column(list(_changes(look, entity, proposal)), "small"),
            *_telling(look, entity, proposal),
            Row(buttons, "small", wrap=True),
            working if proposal.is_brief else None,
            key=f"outcome-{entity}",
        )
    return None


def _changes(look: Look, entity: Entity, proposal: Proposal) -> Iterator[Node]:
    for index, change in enumerate(proposal.branch.changes):
        words = change_in_words(look.source, change)
        if change.kind in ("pool", "experience", "item"):
            yield stepper(
                look, words, change.amount, partial(Amend, entity, index), key=f"change {index}"
            )
        else:
            strike = Button(
                f"Strike out: {words}", "close", style="icon", action=Amend(entity, index)
            )
            yield Row([Text(words, grow=True), strike], "small")


def _telling(look: Look, entity: Entity, proposal: Proposal) -> Iterator[Node]:
    text = proposal.branch.text
    if look.attention.typing == "outcome":
        box = Field("What is told", LONGEST_TEXT, text, 3)
        yield Form((box,), "Set", action=partial(Reword, entity))
    elif text:
        reword = Button("Reword", "pencil", style="icon", action=look.to(typing="outcome"))
        yield Row([Text(f"“{text}”", tone="accent", grow=True), reword], "small")
    if text and not proposal.is_brief:
        yield Column([Text("Tell it to", "caption", "muted"), audience(look)], "small")
