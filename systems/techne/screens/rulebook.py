"""The rules, one tap away."""

from collections.abc import Iterable

from ecs.ui import Dialog, Icon, Node, Picture, Row, Text
from systems.techne.options import Options
from systems.techne.rules import Reward
from systems.techne.screens.look import TONES, Look
from systems.techne.screens.wording import art, file_name, listed, prize

_REWARDS: tuple[Reward, ...] = ("card", "steps", "throw", "jump")


def rulebook(look: Look) -> Node | None:
    if look.attention.sheet != "rules":
        return None
    rules, options = look.rules, look.view.resource(Options)
    late = " When time is up, the most Trophies win." if options.length == "timed" else ""
    children = [
        Text(f"Be the first team with {options.trophies} different Trophies.{late}", "heading"),
        Text(
            "Throw the die, choose your way, and take on the challenge where you land. Each large "
            "Station gives a Trophy, and you may stop at one that you pass. If you lose there, "
            "you may try again next turn. Partners take turns to perform."
        ),
        *_section(
            "A space's colour is its category, and its number the level",
            (
                (
                    Icon(file_name("category", category), "medium", TONES[category]),
                    f"{title}: {listed([r.title for r in rules.on_offer(category, ()).values()])}.",
                )
                for category, title in rules.categories.items()
            ),
        ),
        *_section(
            "Its gold badge is the reward",
            (
                (Icon(file_name("reward", reward), "medium", "accent"), f"Win {words}.")
                for reward in _REWARDS
                for words in [prize([reward], rules)]
            ),
        ),
        *_section(
            "A red badge is a Difficulty",
            (
                (Icon(file_name("difficulty", name), "medium", "danger"), f"{b.title}: {b.text}")
                for name, b in rules.difficulties.items()
            ),
        ),
        Text("A rival who beats you in your own challenge wins a card.", tone="muted"),
        *_section(
            "Cards are on your tablet",
            (
                (Picture(art("card", name), "medium"), f"{blurb.title}: {blurb.text}")
                for name, blurb in rules.cards.items()
            ),
        ),
    ]
    place = look.place(look.teams.get(look.attention.reader, look.own))
    return Dialog(children, "How to play", place, action=look.attention.but(sheet=""), key="rules")


def _section(title: str, entries: Iterable[tuple[Node, str]]) -> list[Node]:
    rows = [Row([sign, Text(text, grow=True)]) for sign, text in entries]
    return [Text(title, "heading", "accent"), *rows]
