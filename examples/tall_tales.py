"""How do I write a game? Secret hands, a timed question out of turn, and a text form.

Play it with `switchscreen play tales --plugin examples/tall_tales.py`.
"""

from collections.abc import Iterator

import switchscreen as ss
from switchscreen import Edits, Entity, Offer, Owner, Read, Res, ResMut, Seat, Seats, Turn, View, ui

BEASTS = ("mite", "stalker", "behemoth")
ROUNDS = 5
TALE_LIMIT = 60


class Card(ss.Component):
    beast: str


class Scores(ss.Resource):
    points: tuple[int, ...]


class Tale(ss.Component):
    teller: Seat
    words: str
    card: Entity  # Only the teller's view can follow this to the card.


class Judged(ss.Event):
    winner: Seat
    shown: str  # The beast, if a doubt turned the card over.


class Tell(ss.Command):
    card: Entity
    words: str


class Judge(ss.Command):
    doubt: bool


class Picked(ui.Focus):
    card: Entity | None = None


def quarry(turn: Turn) -> str:
    """The beast that every teller claims to hold this round."""
    return BEASTS[turn.round % len(BEASTS)]


def deal(seats: Res[Seats], chance: ss.Chance, scores: ResMut[Scores], edits: Edits) -> None:
    scores.set(Scores((0,) * seats.value.count))
    for seat in seats.value.all:
        dice = chance.stream("deal", seat)
        for _ in range(ROUNDS):
            edits.spawn(Card(dice.choice(BEASTS)), Owner(seat))


def tell(command: Tell, seat: Seat, seats: Res[Seats], prompts: ss.Prompts) -> None:
    tale = Tale(seat, command.words, command.card)
    prompts.ask((seat + 1) % seats.value.count, Judge(doubt=False), tale, within=15_000)


def judge(
    command: Judge,
    seat: Seat,
    sender: ss.Sender,
    tales: Read[Tale],
    cards: Read[Card],
    turn: Res[Turn],
    edits: Edits,
    judged: ss.Emit[Judged],
) -> None:
    tale = tales[sender.prompt]
    beast = cards[tale.card].beast
    is_lie = beast != quarry(turn.value)
    edits.despawn(tale.card)
    judged(Judged(seat if command.doubt and is_lie else tale.teller, beast * command.doubt))


def score(
    judged: ss.Events[Judged], scores: ResMut[Scores], turn: ResMut[Turn], end: ResMut[ss.Outcome]
) -> None:
    points = list(scores.value.points)
    for verdict in judged:
        points[verdict.winner] += 2 if verdict.shown else 1
    scores.set(Scores(tuple(points)))
    lap, following = divmod(turn.value.seats[0] + 1, len(points))
    if turn.value.round + lap <= ROUNDS:
        turn.set(Turn((following,), turn.value.round + lap))
    else:
        winners = tuple(seat for seat, total in enumerate(points) if total == max(points))
        end.set(ss.Outcome(winners, tuple(points)))


def tell_offers(view: View, _: Seat) -> Iterator[Offer]:
    words = ss.Words(TALE_LIMIT, example="It was this big!")
    yield Offer(Tell, card=ss.OneOf(view.all(Card), "Pick a card first."), words=words)


def judge_offers(*_: object) -> Iterator[Offer]:
    yield Offer(Judge, doubt=ss.OneOf((False, True)))


def announce(event: Judged, view: View) -> Iterator[ui.Cue]:
    shown = f"It was a {event.shown}! " if event.shown else ""
    yield ui.Toast(f"{shown}{view.names[event.winner]} scores.", seat=event.winner)


def panel(view: View, seat: Seat) -> ui.Node:
    """What is going on, and for the seat that is asked, its two answers."""
    points = view.resource(Scores).points[seat]
    lines: list[ui.Node] = [ui.Text(f"{view.names[seat]} · {points}", "title", seat=seat)]
    if view.outcome:
        winners = " and ".join(view.names[winner] for winner in view.outcome.winners)
        return ui.Card([*lines, ui.Text(f"{winners} won!", "heading", "accent")], seat=seat)
    teller = view.names[view.turn.seats[0]]
    lines.append(ui.Text(f"Round {view.turn.round}: {teller} claims a {quarry(view.turn)}."))
    for prompt, tale, timer in view.query(Tale, ss.Timer):
        lines += [ui.Text(f"“{tale.words}”", "heading"), ui.Countdown(timer.due, timer.length)]
        if prompt == view.prompt(seat):
            lines.append(ui.Button("I believe it", action=Judge(False), detail="They score 1"))
            lines.append(ui.Button("Liar!", action=Judge(True), detail="2 to whoever is right"))
    return ui.Card(lines, seat=seat, glow=seat in view.waiting_on(), acts_for=seat)


def screen(view: View, picked: Picked) -> ui.Node:
    if view.viewer is None:
        docks = [ui.Dock([panel(view, s)], ui.place_of(s, len(view.seats))) for s in view.seats]
        return ui.Stage([ui.Dock([ui.Picture(f"insectoid/{quarry(view.turn)}", "huge")]), *docks])
    hand = [
        ui.Button(
            beast, art=f"insectoid/{beast}", action=Picked(card), selected=card == picked.card
        )
        for card, beast in ((card, held.beast) for card, held in view.query(Card))
    ]
    form = ui.Form(
        (ui.Field("Your tale", TALE_LIMIT),),
        "Tell it",
        action=lambda words: Tell(picked.card or ss.UNSEEN, words),
    )
    lines = [panel(view, view.viewer), ui.Row(hand, wrap=True)]
    return ui.Column([*lines, form if view.offers(Tell) else None], scroll=True)


def plugin(catalog: ss.Catalog) -> None:
    summary = "Lay a card face down, and swear to what it is. Does your neighbour believe you?"
    game = catalog.new_game("tales", title="Tall Tales", summary=summary, seats=(2, 6))
    game.component(Card, ss.OWNER)
    game.component(Owner, ss.OWNER)
    game.component(Tale, ss.EVERYONE)
    game.component(Scores, ss.EVERYONE)
    game.event(Judged, ss.EVERYONE, announce)
    game.setup(deal)
    game.command(Tell, tell, tell_offers)
    game.command(Judge, judge, judge_offers, prompted=True, table=True)
    game.stage("score", score)
    game.screen(screen, Picked)
