"""Two people play Insectoid Planet on the real table and two real browsers, by touch alone.

The save is only read: to check what happened, and to know which cell a person would aim for.
"""

import time

import pytest
from playwright.sync_api import expect

import switchscreen
from render.locator import Locator
from systems.insectoid.scene import Scene
from systems.insectoid.sections import beside, distance, section_at
from tests.program import Program
from tests.render.xvfb import xvfb
from tests.tablet.browser import PHONE, Tablet, chromium

SIZE = 1280, 720
WINDOW = "--size", "1280x720"
SEED = 4
OUTPOSTS = (10, 11), (5, 11)
"""Where each Scout goes in its first turn. On this seed's map, both get there."""


class Evening:
    def __init__(self, program, display):
        self.program = program
        self.display = display

    @property
    def match(self):
        (save,) = self.program.saves
        return switchscreen.load_match(save)

    def scene(self, viewer):
        return self.match.view(viewer).derive(Scene)

    def piece(self, seat, kind):
        figures = self.scene(seat).figures.values()
        return next(figure for figure in figures if (figure.side, figure.kind) == (seat, kind))

    def step_towards(self, seat, goals):
        """Where the seat's Scout gets to, on its way to one of some cells."""
        scene, scout = self.scene(seat), self.piece(seat, "scout")
        path = scene.routes.toward(scene.walker(scout), goals)
        return path[-1] if path else None

    @property
    def table(self):
        return Locator([self.match.view(None).to_json()], SIZE)

    def wait_for_table(self, seat):
        """Until the round button that ends a turn is drawn in that seat's corner."""
        assert self.match.waiting_on() == [seat]
        x, y = self.table.labelled("End turn")

        def is_lit(picture):
            red, green, blue = picture.getpixel((x, y - 22))[:3]
            return red > 220 and green > 160 and blue < 140

        self.display.wait_for(is_lit)

    def wait_for_dimmed(self, label):
        """Until a button's words are no longer bright, so the table has caught up."""
        x, y = self.table.labelled(label)
        box = x - 20, y - 8, x + 20, y + 8
        self.display.wait_for(lambda picture: picture.crop(box).convert("L").getextrema()[1] < 170)

    def drag_on_table(self, start, end):
        middle = [(one + other) // 2 for one, other in zip(start, end, strict=True)]
        moves = "mousemove", *middle, "mousemove", *end
        self.display.xdotool("mousemove", *start, "mousedown", 1, *moves, "mouseup", 1)

    def wait_until(self, condition):
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline, self.program.errors
            time.sleep(0.1)


def walk(evening, tablet, seat, goals):
    """Move the Scout, recharge it from the stock, and move it again."""
    for is_refilled in (False, True):
        if goal := evening.step_towards(seat, goals):
            if not tablet.cells("Move here"):
                tablet.tap_cell(evening.piece(seat, "scout").cell)
            tablet.tap_cell(goal)
            assert evening.piece(seat, "scout").cell == goal
        scout = evening.piece(seat, "scout")
        if not is_refilled and scout.charge.energy < scout.traits.energy:
            energy = evening.scene(seat).stock.energy
            if not tablet.button("Recharge").count():
                tablet.tap_cell(scout.cell)
            tablet.tap("Recharge")
            assert evening.piece(seat, "scout").charge.energy == 8
            assert evening.scene(seat).stock.energy == energy - 1


@pytest.fixture
def display():
    with xvfb(SIZE) as started:
        yield started


@pytest.fixture
def tablets():
    with (
        chromium() as browser,
        Tablet(browser, PHONE) as phone,
        Tablet(browser, (1024, 768)) as pad,
    ):
        yield phone, pad


def test_two_people_play_and_carry_on_after_the_program_is_killed(tmp_path, display, tablets):
    south, north = tablets
    where = {"data": tmp_path, "env": {"DISPLAY": display.name}}
    with Program("play", "insectoid", "--seed", SEED, *WINDOW, **where) as program:
        evening = Evening(program, display)
        south.join(program.address, "South")
        north.join(program.address, "North")
        north.sees("South is playing")

        harvest(evening, south)
        build(evening, south)
        assert not evening.scene(None).figures
        walk(evening, south, 0, OUTPOSTS[:1])
        assert section_at(evening.piece(0, "scout").cell)
        assert [figure.kind for figure in evening.scene(None).pieces(0)] == ["scout"]
        south.tap("End turn")

        north.sees("Your turn")
        walk(evening, north, 1, OUTPOSTS[1:])
        north.tap("End turn")

        close_in_on_the_table(evening)
        attack_and_defend(evening, south, north)
        evening.wait_for_table(0)
        display.click(evening.table.labelled("End turn"))
        north.sees("Your turn · round 2")

        digest = evening.match.digest()
        program.kill()
    north.sees("Lost the table")

    with Program(*WINDOW, port=program.port, **where) as program:
        evening = Evening(program, display)
        for tablet in tablets:
            expect(tablet.page.get_by_text("Lost the table")).to_have_count(0)
        assert evening.match.digest() == digest
        north.tap("End turn")
        south.sees("Your turn · round 3")

        for label in ("Menu", "Save and go to the lobby", "Resume Insectoid Planet, round 3"):
            south.tap(label)
        south.sees("Your turn · round 3")
        north.sees("South is playing")
        assert "Traceback" not in program.errors
    assert [error for t in tablets for error in t.errors if "WebSocket" not in error] == []


def harvest(evening, tablet):
    """By hand: step up to the home's Energy, extract a load, and carry it to the Castle."""
    energy = evening.scene(0).stock.energy
    tablet.tap_cell((23, 6))
    tablet.tap_cell((23, 5))
    tablet.tap("Extract")
    tablet.tap_cell((23, 6))
    tablet.tap("Deliver")
    assert evening.scene(0).stock.energy == energy + 5
    tablet.tap_cell((24, 2))


def build(evening, tablet):
    tablet.tap_cell((23, 8))
    for label in ("Build", "Wall"):
        tablet.tap(label)
    tablet.tap_cell((24, 8))
    tablet.tap("Finish")
    wall = evening.piece(0, "wall")
    assert (wall.cell, wall.site, evening.scene(0).stock.metal) == ((24, 8), None, 170)
    tablet.tap_cell((24, 2))


def close_in_on_the_table(evening):
    rival, scout = evening.piece(1, "scout").cell, evening.piece(0, "scout").cell
    evening.wait_for_table(0)
    table = evening.table
    evening.drag_on_table(table.labelled("Energy"), table.cell(scout))
    evening.wait_until(lambda: evening.piece(0, "scout").charge.energy == 8)
    evening.wait_for_dimmed("Energy")
    goal = evening.step_towards(0, beside(rival))
    assert distance(goal, rival) == 1
    evening.drag_on_table(table.cell(scout), table.cell(goal))
    evening.wait_until(lambda: evening.piece(0, "scout").cell == goal)


def attack_and_defend(evening, attacker, defender):
    before = evening.piece(1, "scout")
    attacker.tap_cell(evening.piece(0, "scout").cell)
    attacker.tap_cell(before.cell)
    attacker.sees("Scout: 5 → 3 Hp, or 4 Hp if it defends.")
    attacker.tap("Strike")
    defender.sees("You are attacked!")
    defender.tap("Defend")
    after = evening.piece(1, "scout")
    assert (after.hp, after.charge.energy) == (4, before.charge.energy - 1)
    assert '"pay":true' in evening.match.history[-1].input.arguments
