"""How do I add a challenge to Techne Party? Count one kind of thing in a jumble, again and again.

Try it with `switchscreen play techne --plugin examples/head_count.py --option length=practice`.
"""

from collections.abc import Iterator

import switchscreen as ss
from switchscreen import ui
from switchscreen.games import techne

THINGS = {"heart": "hearts", "crown": "crowns", "flag": "flags", "flask": "flasks", "eye": "eyes"}
TONES: tuple[ui.Tone, ...] = ("orange", "yellow", "green", "blue", "violet", "pink")
MOST = 9

RULE = techne.ChallengeRule(
    title="Head Count",
    category="logic",
    brief=("The table shows a jumble, and your tablet says what to count.", "Get {goal} right."),
    format="head_count",
    tablet="team",
    seconds=45,
    hurried=30,
    goal=4,
    more=2,
    serial=True,
    multiple_choice=True,
    misses=(5,),
    difficulties=("time", "more_answer", "pvp", "string"),
)


class Heap(ss.Component):
    things: tuple[tuple[str, ui.Tone], ...]


class Wanted(ss.Component):
    thing: str


class Count(ss.Command):
    lane: ss.Entity
    item: int  # So that a late tap never answers the next jumble.
    number: int


def pose(challenge: techne.Challenge, dice: ss.Dice) -> tuple[ss.Component, ...]:
    counts = {thing: dice.between(1, min(MOST, 4 + challenge.level)) for thing in THINGS}
    things = [(thing, dice.choice(TONES)) for thing in THINGS for _ in range(counts[thing])]
    wanted = dice.choice(list(THINGS))
    solution = techne.Solution((f"{counts[wanted]}",), THINGS[wanted])
    return Heap(tuple(dice.shuffled(things))), Wanted(wanted), solution


def count_offers(view: ss.View, seat: ss.Seat) -> Iterator[ss.Offer]:
    for entity, lane in techne.open_lanes(view, seat, RULE.format):
        yield ss.Offer(Count, lane=entity, item=lane.item, number=ss.Between(1, MOST))


def count(
    command: Count,
    _: ss.Seat,
    solutions: ss.Read[techne.Solution],
    answered: ss.Emit[techne.Answered],
) -> None:
    is_right = str(command.number) in solutions[command.lane].answers
    answered(techne.Answered(command.lane, "right" if is_right else "wrong"))


def jumble(view: ss.View, lane: ss.Entity) -> list[ui.Node]:
    size: ui.Size = "large" if view.viewer is None else "medium"
    icons = [ui.Icon(name, size, tone, label=name) for name, tone in view.all(Heap)[lane].things]
    return [ui.Row(icons, justify="center", wrap=True)]


def keypad(view: ss.View, lane: ss.Entity) -> list[ui.Node]:
    thing, item = view.all(Wanted)[lane].thing, view.all(techne.Lane)[lane].item
    keys = [ui.Button(str(n), action=Count(lane, item, n), grow=True) for n in range(1, MOST + 1)]
    question = [ui.Icon(thing, "medium"), ui.Text(f"How many {THINGS[thing]}?", "title")]
    return [ui.Row(question, justify="center"), *(ui.Row(keys[n : n + 3]) for n in (0, 3, 6))]


def solve(view: ss.View, lane: ss.Entity) -> Count:
    wanted = view.all(Wanted)[lane].thing
    number = sum(thing == wanted for thing, _ in view.all(Heap)[lane].things)
    return Count(lane, view.all(techne.Lane)[lane].item, number)


def plugin(catalog: ss.Catalog) -> None:
    game = catalog.extend("techne")
    game.component(Heap, techne.TABLE_PART)
    game.component(Wanted, techne.TABLET_PART)
    game.command(Count, count, count_offers, table=True)
    art = "techne/trophy-logic"
    format_ = techne.Format(pose=pose, for_table=jumble, for_tablet=keypad, art=art, solve=solve)
    techne.add_challenge(game, RULE, format_)
