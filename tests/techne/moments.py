"""A match at each of Techne's screens, as full as it gets: six teams, with the longest names."""

from systems.techne.cards import PlayCard
from systems.techne.moving import Go, routes
from systems.techne.practice import Practise
from systems.techne.rewards import GoOn
from systems.techne.screens.look import Attention, Tools
from systems.techne.starting import Start
from systems.techne.teams import Ready
from tests.techne.party import CHALLENGES, Party

CARDS = "clock", "reset", "settle", "bonus", "bet", "ghost"
DIFFICULTIES = (
    ("rebus", "all_vs_all"), ("mime", "blind"), ("cube", "pvp"), ("true_false", "pvp"),
    ("story", "first"), ("quiz", "blear"), ("charade", "string"), ("surreal", "string"),
    ("strings", "string"), ("order", "string"),
)  # fmt: skip
_NAMES = "Wilhelmina Wu", "Bartholomew Jr", "Maximiliana", "Bo", "Anna-Margaretha", "Christopher"


def named(seats, **settings):
    party = Party(seats, **settings)
    party.match.names = tuple(_NAMES[seat % len(_NAMES)] for seat in range(seats))
    return party


def around_the_board(seats):
    """Yields a name, the party and a focus. The party plays on after each."""
    party = named(seats, ready=False, length="timed")
    yield "teams", party, None
    yield "naming", party, Attention(naming=0)
    for seat in range(seats):
        party.play(Ready(revocable=True), seat)
        if seat == 0:
            yield "ready", party, None
    party.deal(0, *CARDS)
    yield "rolling", party, None
    yield "rules", party, Attention(sheet="rules")
    yield "card", party, Attention(card="reset")
    party.throw(5)
    yield "moving", party, None
    party.play(Go(min(party.view().derive(routes))))
    yield "walking", party, None

    party = named(seats)
    party.deal(0, "clock", "clock", "settle", "bonus")
    party.land_on(party.station("question"))
    party.lose()
    party.play(GoOn())
    while party.progress.team:
        party.land_on(0)
        party.lose()
        party.play(GoOn(), party.captain)
    yield "choosing", party, None

    party = named(seats)
    party.set_team(trophies=("draw", "music", "gesture", "words", "logic"), won=11)
    party.land_on(party.station("question"))
    party.win()
    yield "trophy", party, None
    party.play(GoOn())
    yield "finale", party, None
    yield "afterwards", party, Attention(sheet="board")


def in_practice(seats):
    party = named(seats, length="practice")
    yield "menu", party, None
    yield "terms", party, Attention(trying=Practise("draw_guess"))
    party.play(Practise("rebus", 5, "all_vs_all"))
    party.start()
    number = party.challenge.number
    yield "doubt", party, Attention(tools=Tools(number, doubting=True))
    yield "credit", party, Attention(tools=Tools(number, crediting=True))
    yield "reminder", party, Attention(tools=Tools(number, rereading=True))
    yield "stamps", party, Attention(tools=Tools(number, tool="stamp"))
    party.play(PlayCard("clock"))
    yield "haunting", party, None


def of_challenges(seats, seat=0):
    for name, difficulty in (*((name, "") for name in CHALLENGES), *DIFFICULTIES):
        title = f"{name} {difficulty}".strip()
        party = named(seats, length="practice")
        party.play(Practise(name, 5, difficulty), seat)
        yield f"{title}: briefing", party, None
        party.play(Start(), seat)
        if party.phase == "reading":
            yield f"{title}: reading", party, None
            party.start()
        if party.challenge.goal > 1 and difficulty != "string":
            party.right(seat=seat)
        yield f"{title}: playing", party, None
        party.lose()
        yield f"{title}: verdict", party, None


def every_moment(seats):
    for moments in (around_the_board, in_practice, of_challenges):
        yield from moments(seats)
