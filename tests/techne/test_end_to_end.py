"""Every challenge, played by touch on the real table and in real browsers.

The save is only read: to learn the answers that people would know, and to check what happened.
Pictures of both screens go to the test's temporary folder, which `--basetemp` can name.
"""

import time

import numpy as np
import pytest
from PIL import ImageChops, ImageStat

import switchscreen as ss
from ecs.match.screens.feed import Feed
from render.locator import Locator
from switchscreen import ui
from systems.techne.challenges.drawing import Stamp, Stroke
from systems.techne.challenges.order import Jumble
from systems.techne.challenges.performing import Script
from systems.techne.challenges.surreal import Scenery
from systems.techne.moving import routes
from systems.techne.rules import Rules
from systems.techne.screens.look import Attention, Tools
from tests.program import Program
from tests.render.xvfb import xvfb
from tests.tablet.browser import PHONE, Tablet, chromium
from tests.techne.party import CHALLENGES, Party

SIZE = 1280, 720
HOUSE = [(400, 650), (400, 380), (600, 180), (800, 380), (800, 650), (400, 650)]


class Evening(Party):
    """A party whose match is the one in the running program's save."""

    def __init__(self, program, display, phone, rival, pictures):
        self.program, self.display, self.pictures = program, display, pictures
        self.phone, self.rival = phone, rival
        self.look()

    def look(self):
        (save,) = self.program.saves
        self.match = ss.load_match(save)
        return self

    def table(self, **tools):
        focus = Attention(tools=Tools(self.challenge.number, **tools)) if tools else None
        return Locator([Feed("game").show(self.look().view(None).page(focus))], SIZE)

    def until(self, condition):
        deadline = time.monotonic() + 30
        while not condition(self.look()):
            assert time.monotonic() < deadline, self.program.errors
            time.sleep(0.05)

    def changing_the_table(self, act, by=1.0):
        """Do something, and wait until the table's picture has changed by so much on average."""
        before = self.display.picture().convert("L")
        act()

        def has_changed(picture):
            return ImageStat.Stat(ImageChops.difference(before, picture.convert("L"))).mean[0] > by

        self.display.wait_for(has_changed)
        self.look()

    def touch(self, *pixels):
        """A tap or a drag on the table that plays a command."""
        before = commands(self.look())
        self.display.drag(*pixels)
        self.until(lambda now: commands(now) > before)

    def photograph(self, name):
        self.phone.check(axe=False)
        self.phone.page.screenshot(path=self.pictures / f"{name}-phone.png")
        self.display.picture().save(self.pictures / f"{name}-table.png")


def commands(evening):
    return sum(hasattr(step.input, "command") for step in evening.match.history)


def host(browser, folder, *options):
    with (
        xvfb(SIZE) as display,
        Tablet(browser, PHONE) as phone,
        Tablet(browser, PHONE) as rival,
        Program(
            *("play", "techne", "--players", 2, "--seed", 18, "--size", "1280x720", *options),
            data=folder,
            env={"DISPLAY": display.name, "ALSOFT_DRIVERS": "null"},
        ) as program,
    ):
        phone.join(program.address, "Owls")
        rival.join(program.address, "Foxes")
        phone.sees("Make your teams")
        evening = Evening(program, display, phone, rival, folder)
        x, y = evening.table().labelled("Ready")
        display.wait_for(lambda picture: picture.getpixel((x - 24, y))[0] > 220, 60)
        evening.photograph("teams")
        rival.tap("Ready")
        evening.changing_the_table(lambda: phone.tap("Ready"))
        yield evening
        assert phone.errors + rival.errors == []


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def practice(browser, tmp_path_factory):
    yield from host(browser, tmp_path_factory.mktemp("practice"), "--option", "length=practice")


@pytest.fixture
def game(browser, tmp_path):
    yield from host(browser, tmp_path)


def draw(evening):
    table = evening.table()
    canvas = table.paths(ui.Scene)[0]
    corners = np.array(HOUSE)
    points = np.linspace(corners[:-1], corners[1:], 12, axis=1).reshape(-1, 2)
    evening.touch(*(table.point(canvas, tuple(point)) for point in points))
    [stroke] = evening.view(None).all(Stroke).values()
    assert stroke.points[0] == pytest.approx(HOUSE[0], abs=4)


def draw_and_stamp(evening):
    draw(evening)
    display = evening.display
    evening.changing_the_table(lambda: display.click(evening.table().labelled("Letter (3)")))
    letter = evening.table(tool="stamp").labelled("B")
    evening.changing_the_table(lambda: display.click(letter))
    table = evening.table(tool="stamp", letter="B")
    evening.touch(table.point(table.paths(ui.Scene)[0], (250, 450)))
    assert [stamp.letter for stamp in evening.view(None).all(Stamp).values()] == ["B"]


def play_piano(evening):
    table = evening.table()
    key = table.target(table.paths(ui.Piano)[0], evening.shown(Script).notes[0].pitch)
    press = "mousemove", *key, "mousedown", 1
    evening.changing_the_table(lambda: evening.display.xdotool(*press), by=0.1)
    evening.display.xdotool("mouseup", 1)


def confirm(evening):
    script = evening.shown(Script)
    word = script.words[script.current]
    evening.phone.tap(f"Guessed {word}" if len(script.words) > 1 else "Guessed!")


def type_on_tablet(evening):
    evening.phone.answer(evening.right_answer().text)


def type_on_table(evening):
    table = evening.table()
    [form] = table.paths(ui.Form)
    for letter in evening.right_answer().text.upper():
        evening.display.click(table.target(form, letter))
    evening.touch(table.target(form, "submit"))


def trace(evening):
    table = evening.table()
    [letters] = table.paths(ui.Letters)
    evening.touch(*(table.target(letters, cell) for cell in evening.right_answer().cells))


def choose_on_tablet(evening):
    evening.phone.tap(evening.right_answer().answer)


def choose_on_table(evening):
    evening.touch(evening.table().labelled(evening.right_answer().answer))


def drag_into_order(evening):
    items = evening.shown(Jumble).items
    evening.phone.put_in_order([items[index] for index in evening.right_answer().order])
    evening.phone.tap("That's the order")


def press_true_or_false(evening):
    evening.touch(evening.table().labelled(str(evening.right_answer().true)))


def spot(evening):
    table = evening.table()
    assert len(table.paths(ui.Sprite)) == len(evening.shown(Scenery).parts)
    evening.touch(table.target(table.paths(ui.Sprite)[evening.right_answer().part]))


PERFORMANCES = {"draw_guess": draw, "five_draw": draw, "rebus": draw_and_stamp, "piano": play_piano}
ANSWERS = {
    "jukebox": type_on_tablet,
    "cube": trace,
    "strings": type_on_tablet,
    "quiz": choose_on_tablet,
    "order": drag_into_order,
    "true_false": press_true_or_false,
    "charade": type_on_table,
    "surreal": spot,
    "story": choose_on_table,
}


@pytest.mark.parametrize("name", CHALLENGES)
def test_a_challenge_is_won_by_touch(practice, name):
    evening, phone, goal = practice, practice.phone, CHALLENGES[name][1]
    title = evening.view().resource(Rules).challenges[name].title
    phone.tap(title)
    evening.changing_the_table(lambda: phone.tap("Play"))
    if name == "rebus":
        evening.photograph("briefing")
    evening.changing_the_table(lambda: phone.tap("Start"))
    for count in range(goal):
        if count == goal // 2:
            PERFORMANCES.get(name, lambda _: None)(evening)
            evening.photograph(name)
        ANSWERS.get(name, confirm)(evening.look())
    assert evening.look().verdict.won
    phone.sees("Won!")
    evening.rival.sees("Won!")
    evening.photograph(f"{name}-won")
    evening.changing_the_table(lambda: phone.tap("Go on"))


def test_a_turn_is_played_on_the_board_and_a_card_is_ghosted(game):
    evening = game
    table = evening.table()
    evening.touch(table.target(table.paths(ui.DieFace)[0]))
    evening.phone.sees(f"Go {evening.progress.die}, or stop at a Station")
    evening.photograph("board")
    space = min(evening.view().derive(routes))
    table = evening.table()
    [ring] = [path for path in table.paths(ui.Disc) if path.endswith(f"go-{space}")]
    evening.touch(table.target(ring))
    assert evening.team().space == space

    evening.until(lambda now: now.phase == "briefing")
    [card], [ghost] = evening.hand(0), evening.hand(1)
    assert ghost == "ghost"
    evening.phone.tap("Start")
    evening.phone.tap(f"{card.title()} card")
    evening.photograph("card")
    evening.phone.tap("Play it")
    evening.rival.tap("Play a Ghost")
    evening.photograph("ghost")
    evening.until(lambda now: now.hand(1) == [card])
