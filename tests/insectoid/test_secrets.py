"""I5, I6, I7, I25: two matches that differ only in a secret look the same to those not in on it.

The secrets are listed from the rules. Each test makes two matches differ in one, plays the same
things in both, and compares all that reaches the other viewers, the table among them.
"""

import pytest

import switchscreen
from ecs import TABLE, Dice, Refused, ResMut
from ecs.match.chance import Seed
from ecs.match.screens.feed import Feed
from ecs.match.sessions import Sessions
from systems.insectoid.attacks import Attack
from systems.insectoid.building import Build, Work
from systems.insectoid.capture import Capture, Recruit
from systems.insectoid.carrying import PickUp
from systems.insectoid.defence import SetStance
from systems.insectoid.digging import Dig
from systems.insectoid.energy import Recharge, RechargeAll
from systems.insectoid.features import Prize
from systems.insectoid.harvest import Extract
from systems.insectoid.land import OBSTACLE
from systems.insectoid.missions import Mission
from systems.insectoid.movement import March, Move
from systems.insectoid.orders import Assign
from systems.insectoid.pieces import Charge, Position, Site
from systems.insectoid.production import Produce
from systems.insectoid.sections import CENTER, homes, mirrored, within
from systems.insectoid.skills import UseSkill
from systems.insectoid.turns import EndTurn
from systems.insectoid.undo import Undo
from tests.insectoid.arena import CASTLE, Arena

OUTSIDERS = (1, 2, TABLE)
EVERYONE = (0, *OUTSIDERS)


class Watched(Arena):
    """An arena with open screens. It logs all that some viewers get, or could ask for."""

    def __init__(self, arena, viewers):
        super().__init__(match=arena.match)
        self.logs = {viewer: [] for viewer in viewers}
        self._looks = dict.fromkeys(viewers)
        self._sessions = Sessions(self.match)
        for viewer, log in self.logs.items():
            self._sessions.open(viewer, Feed("game"), log.append)
        self._look()

    def play(self, *commands, **how):
        for command in commands:
            super().play(command, **how)
            self._publish()

    def submit(self, seat, command, at_table):
        """Play a command that has its sender's ids already."""
        self.match.submit(seat, command, at_table=at_table)
        self._publish()

    def attempt(self, command, viewer):
        """Log what a viewer is told of a command that it guesses at, with its own ids."""
        seat = self.in_turn if viewer is TABLE else viewer
        self.logs[viewer].append(self.match.view(viewer).refusal(command, seat))

    def _publish(self):
        self._sessions.publish()
        self._look()

    def _look(self):
        for viewer, log in self.logs.items():
            view = self.match.view(viewer)
            legal = list(view.legal(self.in_turn if viewer is TABLE else viewer))
            look = view.to_json(), view.rows(), legal
            if look != self._looks[viewer]:
                self._looks[viewer] = look
                log.append(look)


def assert_hidden(story, viewers=OUTSIDERS, **options):
    """`story(arena, secret)` sets up, yields, and plays. `secret` is False, then True."""
    runs = []
    for secret in (False, True):
        arena = Arena(3, **options)
        chapters = story(arena, secret)
        next(chapters)
        watched = Watched(arena, viewers)
        with pytest.raises(StopIteration):
            chapters.send(watched)
        runs.append(watched)
    plain, other = runs
    assert plain.match.digest() != other.match.digest(), "The story hides nothing."
    for viewer in viewers:
        assert plain.logs[viewer] == other.logs[viewer], f"Viewer {viewer} can tell."


def carry_on(arena):
    """Ordinary play in plain view: a walk, its undoing, a site, and a whole round."""
    worker = arena.put("worker", 0, (8, 2))
    arena.play(Move(worker, (8, 4)), Undo(worker), Build(worker, "wall", (8, 3)), at_table=True)
    arena.end_round()


def test_the_comparison_notices_what_is_no_secret():
    def story(arena, secret):
        worker = arena.put("worker", 0, (10, 2))
        arena = yield
        arena.play(Move(worker, (10, 3 + secret)), Undo(worker), Dig(worker, (10, 2)))
        arena.set_tally(0, war=secret)

    with pytest.raises(AssertionError, match="can tell"):
        assert_hidden(story)


# A home


def test_what_stands_in_a_home():
    def story(arena, secret):
        if secret:
            arena.put("forge", 0, (21, 5))
            arena.put("titan", 0, (21, 11))
            arena.put("spire", 0, (22, 11), Site(3, 10))
            arena.shape({(21, 4): -3})
        arena = yield
        carry_on(arena)

    assert_hidden(story)


def test_moves_spawns_harvests_and_works_in_a_home():
    def story(arena, secret):
        worker, outside = arena.put("worker", 0, (24, 6)), arena.put("worker", 0, (15, 2))
        arena.remove(*arena.pieces(0, "scout"))
        arena = yield
        arena.play(Move(outside, (15, 4)))
        if secret:
            arena.play(Move(worker, (24, 5)), Undo(worker), Extract(worker, arena.at((25, 6))))
            arena.play(Produce(arena.at(CASTLE), "scout"), Build(worker, "wall", (24, 5)))
            arena.play(Work(worker, arena.at((24, 5))), Recharge(worker))
            arena.play(Assign(arena.at((23, 6)), arena.at((23, 4))))
        arena.play(Undo(outside), at_table=True)
        carry_on(arena)

    assert_hidden(story)


def test_a_roll_at_home_shifts_no_roll_in_the_open():
    def story(arena, secret):
        cells = [(10, column) for column in range(10)]
        arena.shape(dict.fromkeys([(24, 3), *cells], -4))
        inside, outside = arena.put("worker", 0, (24, 3)), arena.put("worker", 0, (10, 0))
        arena = yield
        if secret:
            arena.play(Dig(inside, (24, 3)))
        for cell in cells:
            arena.change(outside, Position(cell), Charge(6))
            arena.play(Dig(outside, cell))

    assert_hidden(story)


def test_the_order_in_which_pieces_were_made_at_home():
    def story(arena, secret):
        cells = [(21, 3), (21, 5)]
        made = {cell: arena.put("worker", 0, cell) for cell in (cells[::-1] if secret else cells)}
        source = arena.source("metal", (9, 4))
        arena.monster("mite", (12, 4))
        arena = yield
        left, right = (made[cell] for cell in cells)
        arena.play(Move(left, (17, 3)), Move(right, (17, 5)), RechargeAll())
        arena.play(Assign(left, source), Assign(right, source))
        arena.end_round(3)

    assert_hidden(story)


def test_which_of_two_twins_comes_back_out():
    def story(arena, secret):
        twins = [arena.put("scout", 0, (20, column)) for column in (3, 5)]
        arena = yield
        arena.play(Move(twins[0], (21, 3)), Move(twins[1], (21, 5)))
        arena.play(Move(twins[secret], (21, 4)), Move(twins[secret], (20, 4)))

    assert_hidden(story)


def test_where_in_a_home_a_walk_began_or_ended():
    def story(arena, secret):
        leaving = arena.put("scout", 0, (23, 3) if secret else (22, 2))
        entering = arena.put("scout", 0, (20, 9))
        arena.shape({(20, 2): OBSTACLE})
        arena = yield
        arena.play(Move(leaving, (19, 3)), Move(entering, (21 + 3 * secret, 9)))

    assert_hidden(story)


def test_what_a_standing_order_is_for_at_home():
    def story(arena, secret):
        worker = arena.put("worker", 0, (8, 6))
        target = arena.put("depot", 0, (22, 2), Site(0, 6)) if secret else arena.at((23, 10))
        arena = yield
        arena.play(Assign(worker, target))

    assert_hidden(story)


@pytest.mark.parametrize("start", [(9, 1), (10, 10), (14, 4), (23, 18)])
def test_a_harvester_on_its_way_in_shows_nothing_of_the_home(start):
    def story(arena, secret):
        if secret:
            arena.remove(*arena.pieces(0, "scout"))
            arena.put("depot", 0, (22, 3))
            arena.shape({(21, column): -1 for column in range(2, 12)})
        worker = arena.put("worker", 0, start, carrying="metal")
        source = arena.source("metal", (5, 0))
        arena.set_stock(0)
        arena = yield
        arena.play(Assign(worker, source))

    assert_hidden(story)


def test_an_invasion_shows_the_home_to_the_invader_alone():
    def story(arena, secret):
        invader = arena.put("soldier", 1, (22, 3))
        wall = arena.put("wall", 0, (22, 2 + 2 * secret))
        arena.put("scout", 2, (10, 3))
        arena = yield
        arena.end_turn()
        arena.play(Attack(invader, wall), Move(invader, (24, 3 + secret)))
        arena.end_round()

    assert_hidden(story, (2, TABLE), round=5)


def test_an_invader_that_has_died_learns_no_more():
    def story(arena, secret):
        invader = arena.put("scout", 1, (22, 3), energy=0)
        soldier, worker = arena.put("soldier", 0, (22, 2)), arena.put("worker", 0, (25, 2))
        arena = yield
        arena.play(Move(worker, (25, 3)), Attack(soldier, invader))
        if secret:
            arena.play(Move(worker, (25, 4)))

    assert_hidden(story, round=5)


def test_a_look_over_the_border_shows_nothing_behind_it():
    def story(arena, secret):
        spitter = arena.put("spitter", 1, (20, 3))
        if secret:
            arena.put("worker", 0, (22, 3))
        arena = yield
        arena.end_turn()
        arena.play(Move(spitter, (20, 4)))
        for guess in range(1, 60):
            arena.attempt(Attack(arena.alias(spitter, 1), guess), 1)
            arena.attempt(Move(guess, (21, 3)), TABLE)
        arena.attempt(Move(arena.alias(spitter, 1), (22, 3)), 1)

    assert_hidden(story, round=5)


def test_whether_a_captive_was_recruited_at_home():
    def story(arena, secret):
        arena.monster("den", (10, 16))
        for column in range(7):
            arena.monster("mite", (5, 20 + column))
        mite = arena.monster("mite", (10, 3))
        carrier = arena.put("soldier", 0, (10, 2))
        helper = arena.put("soldier", 0, (10, 4))
        arena.play(Capture(mite), PickUp(carrier, mite))
        arena.change(carrier, Position((24, 7)))
        arena.remove(helper)
        arena = yield
        if secret:
            arena.play(Recruit(carrier))
        arena.end_round()

    assert_hidden(story, fog=False)


def test_monsters_and_the_meteor_take_no_notice_of_a_home():
    def story(arena, secret):
        if secret:
            arena.put("worker", 0, (21, 3), carrying="metal")
            arena.put("wall", 0, (21, 4))
        for column, kind in enumerate(["mite", "stalker", "leech", "burrower"], 2):
            arena.monster(kind, (19, column))
        scout = arena.put("titan", 0, (12, 4))
        arena.meteor((12, 5))
        arena = yield
        arena.play(Move(scout, (12, 5)))
        arena.end_round(4)

    assert_hidden(story)


# What a colony keeps to itself


def test_the_stock():
    def story(arena, secret):
        arena.set_stock(0, energy=9 * secret, metal=30 + 900 * secret, plasma=900 * secret)
        arena.put("forge", 0, (12, 2), hp=3, energy=11)
        arena.put("worker", 0, (12, 3))
        arena = yield
        carry_on(arena)

    assert_hidden(story)


def test_exact_counts():
    def story(arena, secret):
        if secret:
            arena.set_tally(0, harvest=2, war=1)
            arena.put("worker", 0, (24, 3))
        arena = yield
        carry_on(arena)

    assert_hidden(story)


def test_missions_and_their_progress():
    def story(arena, secret):
        arena.add(Mission(0, "reach", "unit", 3, "West") if secret else Mission(0, "own", "den", 1))
        arena = yield
        carry_on(arena)

    assert_hidden(story)


def test_the_stance():
    def story(arena, secret):
        arena = yield
        if secret:
            arena.play(SetStance("never"))
        carry_on(arena)

    assert_hidden(story)


# The Center


def test_the_unexplored_center():
    def story(arena, secret):
        if secret:
            arena.shape({(row, 16): OBSTACLE for row in range(6, 20)} | {(10, 15): 9})
            arena.monster("den", (8, 17))
            arena.lay(Prize("comet"), (12, 17))
            arena.source("energy", (14, 15), 20, radiant=True)
        worker, scout = arena.put("worker", 0, (10, 10)), arena.put("scout", 0, (10, 2))
        arena.meteor((10, 3))
        arena = yield
        for column in range(12, 20):
            arena.attempt(Move(arena.alias(worker, 0), (10, column)), 0)
        arena.play(Move(worker, (10, 12)), Move(scout, (10, 3)))
        arena.end_round(4)

    assert_hidden(story, EVERYONE)


def test_the_center_of_a_real_planet():
    def reroll_center(arena):
        other = Arena(match=switchscreen.new_match("insectoid", seats=3, seed=8), fog=False)
        arena.remove(*filter(None, map(arena.at, CENTER)))
        arena.shape({cell: other.scene(TABLE).ground[cell] for cell in CENTER})

    def story(arena, secret):
        arena.match = switchscreen.new_match("insectoid", seats=3, seed=7)
        if secret:
            reroll_center(arena)
        arena = yield
        arena.end_round(4)

    assert_hidden(story, EVERYONE)


def surveyed(arena, secret):
    """A Scout at home looks at a patch of the Center, or at another."""
    arena.shape({(row, 15): OBSTACLE for row in (16, 17, 18)})
    arena.monster("den", (19, 15))
    arena.play(UseSkill(arena.put("scout", 0, (21, 11)), (17, 15) if secret else (10, 12)))


def test_where_a_survey_looked():
    def story(arena, secret):
        arena.monster("den", (17, 15))
        scout = arena.put("scout", 0, (12, 8))
        arena.meteor((12, 7))
        arena = yield
        arena.play(UseSkill(scout, (17, 15) if secret else (8, 15)), Move(scout, (12, 7)))
        arena.end_round(4)

    assert_hidden(story)


@pytest.mark.parametrize("how", ["move", "march", "order", "order from the tablet"])
def test_no_table_command_and_no_standing_order_walks_by_a_survey(how):
    def story(arena, secret):
        surveyed(arena, secret)
        scout, other = arena.put("scout", 0, (17, 10)), arena.put("worker", 0, (19, 8))
        source = arena.source("metal", (17, 21))
        arena = yield
        commands = {"move": Move(scout, (17, 17)), "march": March((scout, other), (17, 20))}
        command = commands.get(how, Assign(scout, source))
        arena.play(command, at_table=how != "order from the tablet")
        arena.end_round()

    assert_hidden(story)


@pytest.mark.parametrize("barrier", ["crags", "dens"])
def test_a_standing_order_leaves_the_home_without_the_help_of_a_survey(barrier):
    def story(arena, secret):
        arena.shape({(row, 15): OBSTACLE for row in range(21 if barrier == "dens" else 16, 25)})
        for row in range(16, 21) if barrier == "dens" else ():
            arena.monster("den", (row, 15))
        arena.play(UseSkill(arena.put("scout", 0, (21, 10)), (18, 15) if secret else (12, 12)))
        worker, source = arena.put("worker", 0, (21, 11)), arena.source("metal", (20, 21))
        arena = yield
        arena.play(Assign(worker, source))

    assert_hidden(story)


def test_a_survey_does_not_make_a_revealing_move_undoable():
    def story(arena, secret):
        surveyed(arena, secret)
        worker = arena.put("worker", 0, (10, 8))
        arena = yield
        arena.play(Move(worker, (10, 10)))

    assert_hidden(story)


# Chance


def test_the_seed():
    def story(arena, secret):
        def reseed(seed: ResMut[Seed]):
            seed.set(Seed(str(2**100 + secret)))

        arena.match.arrange(reseed)
        arena = yield
        carry_on(arena)

    assert_hidden(story, EVERYONE)


# Whole games


def fidget(arena, seat):
    """A Titan appears at the back of a home, digs, takes a step, and is gone again."""
    home = homes(3)[seat]
    back = [mirrored((0, column), home) for column in (2, 3)]
    stock, titan = arena.stock(seat), arena.put("titan", seat, back[0])
    arena.shape({back[0]: -4})
    arena.play(Dig(titan, back[0]), Move(titan, back[1]), Undo(titan), Move(titan, back[1]))
    arena.remove(titan)
    arena.set_stock(seat, stock.energy, stock.metal, stock.plasma)


@pytest.mark.parametrize("seed", [1, 2])
def test_a_game_played_at_the_table_shows_nothing_of_extra_spawns_and_moves_at_home(seed):
    """The same table commands go to both matches. In one, hidden pieces come and go."""
    start = Arena(match=switchscreen.new_match("insectoid", seats=3, seed=seed))
    for seat, cell in enumerate([(16, 6), (9, 6), (9, 25)]):
        for kind in ("worker", "scout"):
            free = (near for near in within(cell, 3) if start.at(near) is None)
            start.put(kind, seat, next(c for c in free if start.scene(0).is_free(c, seat)))
    plain, other, dice = Watched(start.twin(), [TABLE]), Watched(start, [TABLE]), Dice(seed)
    played = 0
    while plain.match.round < 7:
        seat = plain.match.waiting_on()[0]
        if plain.match.next_timer() is not None:
            for arena in (plain, other):
                arena.match.advance(10_000)
            continue
        if dice.percent(20):
            fidget(other, seat)
        legal = plain.match.view(TABLE).legal(seat)
        command = EndTurn() if dice.percent(12) else dice.choice(legal)
        try:
            plain.submit(seat, command, at_table=True)
        except Refused:
            continue
        other.submit(seat, command, at_table=True)
        played += 1
    assert played > 40
    assert plain.logs[TABLE] == other.logs[TABLE]
