"""A match of Techne in which a test plays every team, and may peek at the solutions."""

from itertools import count, permutations

import pytest

import switchscreen as ss
from ecs.match.match import Match
from systems.techne.board import Board
from systems.techne.cards import PlayCard, cards_waiting
from systems.techne.challenge import Challenge, Deadline, Lane, Solution
from systems.techne.challenges.choice import Choices, Choose
from systems.techne.challenges.cube import Tiles, Trace, trails
from systems.techne.challenges.order import Arrange, Jumble
from systems.techne.challenges.performing import Guessed, Script
from systems.techne.challenges.surreal import BACKGROUND, Oddities, Scenery, Spot
from systems.techne.challenges.true_false import Judge
from systems.techne.challenges.typed import Answer
from systems.techne.dictionary import words_in
from systems.techne.hands import Hands, hand_of
from systems.techne.moving import Go, TakeOn
from systems.techne.practice import Practise
from systems.techne.progress import Progress
from systems.techne.starting import Start
from systems.techne.teams import Ready, Teams, teams_in

SECOND = 1000
GHOST_WAIT = 4 * SECOND

# From the source and the design: the seconds, and the answers that win, at level 1.
CHALLENGES = {
    "draw_guess": (120, 1), "five_draw": (120, 4), "rebus": (120, 1),
    "piano": (180, 1), "jukebox": (240, 5), "nightingale": (180, 1),
    "mime": (180, 1), "marionette": (180, 1), "back_draw": (180, 1),
    "cube": (180, 10), "strings": (240, 10), "forbidden": (120, 1),
    "quiz": (30, 1), "order": (120, 1), "true_false": (120, 10),
    "charade": (120, 1), "surreal": (180, 3), "story": (120, 1),
}  # fmt: skip
PERFORMED = [
    "draw_guess", "five_draw", "rebus", "piano", "nightingale",
    "mime", "marionette", "back_draw", "forbidden",
]  # fmt: skip


class Party:
    def __init__(self, seats=3, seed=1, carried=(), ready=True, **options):
        self.match = Match.begin(ss.load_catalog()["techne"], seats, seed, options, carried)
        for seat in range(seats if ready else 0):
            self.play(Ready(), seat)

    def play(self, command, seat=0):
        self.match.submit(seat, command)

    def refusal(self, command, seat=0):
        with pytest.raises(ss.Refused) as refused:
            self.play(command, seat)
        return refused.value.reason

    def wait(self, milliseconds):
        self.match.advance(milliseconds)

    def view(self, viewer=0):
        return self.match.view(viewer)

    # What everyone can see

    @property
    def progress(self):
        return self.view().resource(Progress)

    @property
    def phase(self):
        return self.progress.phase

    @property
    def challenge(self):
        return self.view().resource(Challenge)

    @property
    def verdict(self):
        return self.challenge.verdict

    @property
    def board(self):
        return self.view().resource(Board)

    @property
    def time_left(self):
        [(_, _, timer)] = self.view().query(Deadline, ss.Timer)
        return timer.due - self.match.now

    def team(self, number=0):
        return teams_in(self.view())[number]

    def hand(self, seat=0):
        return sorted(hand_of(self.view(seat), seat))

    def lane(self, seat=0, screen=None):
        """The id, as a seat has it, and the state of one of its team's lanes."""
        team = next(team for team in teams_in(self.view()).values() if seat in team.seats)
        lanes = self.view(seat).all(Lane).items()
        return next(
            (entity, lane)
            for entity, lane in lanes
            if lane.team == team.number and screen in (None, lane.screen)
        )

    def shown(self, kind, seat=0, screen=None):
        return self.view(seat).get(self.lane(seat, screen)[0], kind)

    def score(self, seat=0, screen=None):
        return self.lane(seat, screen)[1].score

    # Behind the scenes

    def peek(self, kind=Solution, seat=0, screen=None):
        wanted, found = self.lane(seat, screen)[1], []

        def look(lanes: ss.Query[Lane, kind]):
            found.extend(secret for _, lane, secret in lanes if lane == wanted)

        self.match.clone().arrange(look)
        return found[0]

    def set_team(self, number=0, **fields):
        def change(teams: Teams):
            teams.change(number, **fields)

        self.match.arrange(change)

    def deal(self, team, *cards):
        def give(hands: Hands):
            hands.set(team, *cards)

        self.match.arrange(give)

    def set_space(self, index, **fields):
        def change(board: ss.ResMut[Board]):
            spaces = list(board.value.spaces)
            spaces[index] = spaces[index].but(**fields)
            board.set(Board(tuple(spaces)))

        self.match.arrange(change)

    def station(self, category):
        spaces = enumerate(self.board.spaces)
        return next(index for index, s in spaces if s.is_station and s.category == category)

    # Playing

    @property
    def captain(self):
        return self.team(self.progress.team).seats[0]

    def throw(self, value):
        self.match.land(self.captain, 6, value)

    def land_on(self, space):
        """Put the pawn next to a space, throw a one, and go there."""
        self.set_team(self.progress.team, space=self.board.spaces[space].paths[0])
        self.throw(1)
        self.play(Go(space), self.captain)
        self.play(TakeOn(), self.captain)

    def start(self):
        while self.phase != "playing":
            self.play(Start(has_read=self.phase == "reading"), self.captain)

    def card(self, name, seat=0):
        self.play(PlayCard(name, cards_waiting(self.view())), seat)
        self.wait(GHOST_WAIT)

    def right_answer(self, seat=0, screen=None):
        entity, lane = self.lane(seat, screen)
        answers = self.peek(Solution, seat, screen).answers
        match self.challenge.rule.format:
            case "jukebox" | "strings" | "charade":
                return Answer(entity, answers[0])
            case "quiz" | "story":
                return Choose(entity, answers[0])
            case "order":
                return Arrange(
                    entity, tuple(map(self.peek(Jumble, seat, screen).items.index, answers))
                )
            case "true_false":
                return Judge(entity, lane.item, answers[0] == "True")
            case "cube":
                rows = self.peek(Tiles, seat, screen).rows
                return Trace(entity, next(trails(rows, words_in(rows)[lane.score])))
            case "surreal":
                found = self.peek(Scenery, seat, screen).found
                finds = self.peek(Oddities, seat, screen).finds
                return Spot(entity, next(f for f in finds if f not in found).parts[0])
        return Guessed(entity, self.peek(Script, seat, screen).current)

    def wrong_answer(self, seat=0, screen=None):
        match right := self.right_answer(seat, screen):
            case Choose():
                choices = self.peek(Choices, seat, screen).answers
                return right.but(answer=next(each for each in choices if each != right.answer))
            case Arrange():
                tried = self.peek(Jumble, seat, screen).tried
                orders = permutations(right.order[::-1])
                return right.but(order=next(each for each in orders if each not in tried))
            case Judge():
                return right.but(true=not right.true)
            case Spot():
                finds = self.peek(Oddities, seat, screen).finds
                done = {part for find in finds for part in find.parts}
                done.update(self.peek(Scenery, seat, screen).tried)
                return right.but(part=next(p for p in count(BACKGROUND) if p not in done))
        return right.but(text="certainly not this")

    def right(self, times=1, seat=0, screen=None):
        for _ in range(times):
            self.play(self.right_answer(seat, screen), seat)

    def wrong(self, seat=0, screen=None):
        self.play(self.wrong_answer(seat, screen), seat)

    def win(self):
        """Start the challenge if need be, and answer rightly in each of the team's lanes."""
        self.start()
        for lane in self.view().all(Lane).values():
            if lane.team == self.progress.team:
                seat = next(iter(lane.readers), self.captain)
                self.right(self.challenge.goal - lane.score, seat, lane.screen)
        assert self.verdict.won

    def lose(self):
        self.start()
        self.wait(self.time_left)


def briefed(name, difficulty="", level=1, **settings):
    """The first team is about to practise a challenge. Every team holds one of each card."""
    party = Party(length="practice", **settings)
    party.play(Practise(name, level, difficulty))
    return party


def playing(name, difficulty="", level=1, **settings):
    party = briefed(name, difficulty, level, **settings)
    party.start()
    return party
