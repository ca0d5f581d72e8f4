"""The system's Chromium, and a person at a tablet who uses nothing but real touches."""

import shutil
from contextlib import contextmanager
from math import hypot

from playwright.sync_api import expect, sync_playwright

from tests.tablet.faults import barriers, misfits

NAME = "table.test"
"""Unlike `localhost`, this is not a secure context, and neither is an address on a LAN."""

PHONE = 360, 640
PHONE_SIDEWAYS = 640, 360
TALL_PHONE = 390, 844
LARGE_TABLET = 1366, 1024

PATIENCE = 30_000
_PROGRAMS = "chromium-headless-shell", "chromium", "chromium-browser"
"""The shell has the same engine, and spends no time on a window that nobody sees."""

_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {NAME} 127.0.0.1",
]
_STEPS = 4
_MOST_PANS = 30

_IS_AT_REST = """() => !document.querySelector("[data-waiting], .board[data-stale]")"""
# A change of size is noticed only at the end of a frame, and may set the camera moving again.
_IS_AT_REST_AFTER_A_FRAME = f"""async () => {{
    const isAtRest = {_IS_AT_REST};
    const wasAtRest = isAtRest();
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return wasAtRest && isAtRest();
}}"""
_BOARD = """() => {
    const world = document.querySelector(".world");
    const { x, y, width } = world.getBoundingClientRect();
    const cell = parseFloat(world.style.getPropertyValue("--cell"));
    return [x, y, (cell * width) / world.offsetWidth];
}"""
_OPEN_BOARD = """() => {
    const box = document.querySelector(".viewport").getBoundingClientRect();
    const foot = document.querySelector(".board-foot").offsetHeight;
    return [box.left, box.top, box.right, box.bottom - foot];
}"""
_CELL_AT = """([x, y]) => {
    const element = document.elementFromPoint(x, y);
    return element?.closest(".viewport") ? (element.dataset.cell ?? "") : null;
}"""

_LETTERS = """(grid) => {
    const rows = [];
    for (const tile of grid.querySelectorAll(".letter")) {
        const row = parseInt(tile.dataset.cell);
        rows[row] = (rows[row] ?? "") + tile.textContent;
    }
    return rows;
}"""
_ITEMS_ARE_STILL = """() =>
    !document.querySelector(".ordering-items").getAnimations({ subtree: true }).length"""


@contextmanager
def chromium():
    """A browser to make `Tablet`s in."""
    path = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    assert path, "These tests need Chromium on the PATH."
    expect.set_options(timeout=PATIENCE)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=_FLAGS) as browser,
    ):
        yield browser


class Tablet:
    """One device, with storage of its own. `options` go to Playwright's `new_context`.

    Each gesture returns once the host has answered it and the camera has come to rest.
    `errors` collects what the page throws, and what it logs as an error.
    """

    def __init__(self, browser, size=TALL_PHONE, **options):
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(
            viewport=viewport, has_touch=True, is_mobile=True, **options
        )
        self.context.set_default_timeout(PATIENCE)
        self.page = self.context.new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", self._note)
        self._devtools = self.context.new_cdp_session(self.page)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.context.close()

    def open(self, address):
        """Go to an address on loopback, by the name of the table."""
        self.page.goto(address.replace("127.0.0.1", NAME))

    def join(self, address, name):
        self.open(address)
        self.type("Your name", name)
        self.tap("Join")
        expect(self.field("Your name")).to_have_count(0)

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.rest()

    def rest(self):
        """Wait for the host's answer, for the layout that follows it, and for the camera."""
        while not self.page.evaluate(_IS_AT_REST_AFTER_A_FRAME):
            self.page.wait_for_function(_IS_AT_REST)

    def faults(self, axe=True):
        """All that is wrong with the screen, in words. axe costs about half a second."""
        self.rest()
        # The browser itself logs each try to reach a host that a test has stopped.
        errors = [error for error in self.errors if not error.startswith("WebSocket connection")]
        return [*misfits(self.page), *(barriers(self.page) if axe else ()), *errors]

    def check(self, axe=True):
        """Fail if the screen has any `faults`."""
        faults = self.faults(axe)
        assert not faults, "\n".join([f"At {self.page.viewport_size}:", *faults])

    # Controls

    def button(self, label):
        """Buttons by a pattern, or by their whole label with or without the detail after it."""
        if not isinstance(label, str):
            return self.page.get_by_role("button", name=label)
        quoted = label.replace("\\", "\\\\").replace('"', '\\"')
        detailed = self.page.locator(f'button[aria-label^="{quoted}, "]:visible')
        return self.page.get_by_role("button", name=label, exact=True).or_(detailed)

    def field(self, label):
        return self.page.get_by_role("textbox", name=label)

    def tap(self, label):
        """Tap the first button with a label, even if it is dimmed."""
        button = self.button(label).first
        is_dimmed = button.get_attribute("aria-disabled") is not None
        button.tap(force=is_dimmed)
        self.rest()

    def flip(self, label):
        """Tap a switch."""
        self.page.get_by_role("switch", name=label).tap()
        self.rest()

    def enlarge_text(self):
        """Turn on Larger text, by way of the menu of a match."""
        self.tap("Menu")
        self.tap("Text, motion and sound")
        self.flip("Larger text")
        self.tap("Close")

    def click_unseen(self, label):
        """Cause an update without moving the focus or scrolling, as another player would."""
        self.button(label).dispatch_event("click")
        self.rest()

    def type(self, label, text):
        self.field(label).tap()
        self.page.keyboard.type(text)

    def fill(self, label, text):
        """Type in place of what a field holds. It is not yet sent."""
        field = self.page.get_by_role("textbox", name=label, exact=True)
        field.tap()
        field.fill(text)

    def search(self, text, label=None):
        """Type in place of what a search box holds, and wait for the results."""
        box = self.page.get_by_role("searchbox", name=label).first
        box.tap()
        box.fill(text)
        self.rest()

    def drag_button(self, source, target):
        """Drag the first draggable button with a label onto the last with another."""
        draggable = self.page.locator(".draggable")
        goal = self.middle_of(self.button(target).and_(draggable).last)
        x, y = self.middle_of(self.button(source).and_(draggable).first)
        # It sets off sideways, because a move up or down would scroll its list.
        aside = 30 if goal[0] >= x else -30
        self.hold_along([(x, y), (x + aside, y), goal])
        self.let_go()

    def sees(self, text):
        """Wait for some words to show."""
        expect(self.page.get_by_text(text).first).to_be_visible()

    def answer(self, text):
        """Type in place of what a form with `keys` holds, and press Enter."""
        field = self.page.locator(".quick input")
        field.tap()
        field.select_text()
        self.page.keyboard.type(text)
        self.page.keyboard.press("Enter")
        self.rest()

    def middle_of(self, locator):
        """The point on the page at the middle of an element, once it is in view and still."""
        locator.scroll_into_view_if_needed()
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    # Scenes

    def scene(self, label=None):
        """The scene with a label, or else the first."""
        scenes = self.page.locator(".scene")
        return scenes.and_(self.page.get_by_label(label, exact=True)) if label else scenes.first

    def scene_points(self, points, label=None):
        """Where some (x, y) in a scene's units are on the page."""
        scene = self.scene(label)
        scene.scroll_into_view_if_needed()
        box = scene.bounding_box()
        unit = box["width"] / int(scene.get_attribute("data-size").split(",")[0])
        return [(box["x"] + x * unit, box["y"] + y * unit) for x, y in points]

    def tap_scene(self, point, label=None):
        """Tap an (x, y) in a scene's units: a sprite's `at`, for instance."""
        self.page.touchscreen.tap(*self.scene_points([point], label)[0])
        self.rest()

    def tap_thing(self, label):
        """Tap the middle of the first sprite or disc with a label, whatever lies over it."""
        self.page.touchscreen.tap(*self.middle_of(self.button(label).first))
        self.rest()

    def draw(self, *lines, label=None):
        """Draw lines of points in a scene's units, with a finger for each."""
        self.hold_along(*(self.scene_points(line, label) for line in lines))
        self.let_go()

    # Puzzles

    def letter(self, cell):
        return self.page.locator(f'.letter[data-cell="{cell[0]},{cell[1]}"]')

    @property
    def letters(self):
        """The rows of the grid of letters."""
        return tuple(self.page.locator(".letters-grid").evaluate(_LETTERS))

    def letter_points(self, cells):
        grid = self.page.locator(".letters-grid")
        grid.scroll_into_view_if_needed()
        box, side = grid.bounding_box(), self.letter((0, 0)).bounding_box()["width"]
        return [(box["x"] + (c + 0.5) * side, box["y"] + (r + 0.5) * side) for r, c in cells]

    def trace(self, *words):
        """Slide a finger through each word's (row, column) cells, all at once."""
        self.hold_along(*map(self.letter_points, words))
        self.let_go()

    @property
    def order(self):
        """The items of an ordering, from top to bottom."""
        return self.page.locator(".ordering-text").all_text_contents()

    def item(self, place):
        return self.page.locator(".ordering-item").nth(place)

    def drag_item(self, source, target):
        """Drag the item in one place of an ordering to another. The top one is 0."""
        self.page.wait_for_function(_ITEMS_ARE_STILL)
        self.page.locator(".ordering-items").scroll_into_view_if_needed()
        self.swipe((self.middle_of(self.item(source)), self.middle_of(self.item(target))))

    def put_in_order(self, items):
        """Drag an ordering's items, given by their words, into an order. It is not yet sent."""
        expect(self.page.locator(".ordering-item")).to_have_count(len(items))
        for place, text in enumerate(items):
            if (source := self.order.index(text)) != place:
                self.drag_item(source, place)

    # The board

    def cells(self, label):
        """The cells of the pieces or marks with a label: "Move here"."""
        pairs = self.button(label).evaluate_all("(all) => all.map((one) => one.dataset.cell)")
        return [tuple(map(int, pair.split(","))) for pair in pairs if pair]

    @property
    def camera(self):
        """Where the board's corner is on the page, and the size of a cell."""
        self.rest()
        return tuple(self.page.evaluate(_BOARD))

    def point_of(self, cell):
        x, y, size = self.camera
        return x + (cell[1] + 0.5) * size, y + (cell[0] + 0.5) * size

    def shows(self, cell):
        """Whether the middle of a cell is on screen, and under no control."""
        return self.page.evaluate(_CELL_AT, self.point_of(cell)) is not None

    def pan_to(self, cell):
        """Pan until a cell shows, and give its point."""
        for _ in range(_MOST_PANS):
            x, y = self.point_of(cell)
            left, top, right, bottom = self.page.evaluate(_OPEN_BOARD)
            if self.shows(cell) and left + 8 < x < right - 8 and top + 8 < y < bottom - 8:
                return x, y
            across, down = (left + right) / 2 - x, (top + bottom) / 2 - y
            share = min(1, 0.4 * min(right - left, bottom - top) / hypot(across, down))
            self.pan(across * share, down * share)
        raise AssertionError(f"No pan brings {cell} into view.")

    def tap_cell(self, cell):
        self.page.touchscreen.tap(*self.pan_to(cell))
        self.rest()

    def drag_cell(self, source, target):
        """Drag from one cell to another that is on screen with it."""
        self.swipe((self.pan_to(source), self.point_of(target)))

    def points_of(self, cells):
        """Pan to the middle of some cells, and give their points. All must then be on screen."""
        spans = [(min(axis), max(axis)) for axis in zip(*cells, strict=True)]
        points = self._points_in_view(cells)
        if not points:
            x, y = self.pan_to([(least + most) / 2 for least, most in spans])
            middle = self._middle()
            self.pan(middle[0] - x, middle[1] - y)
            points = self._points_in_view(cells)
        assert points, f"{cells} do not fit on screen. Zoom out first."
        return points

    def paint(self, *cells):
        """Move one finger straight from each cell to the next, for the brush "cells"."""
        self.hold_along(self.points_of(cells))
        self.let_go()

    def drag_box(self, one, other):
        """Drag between two opposite cells, or tap twice if they are the same."""
        self.paint(one, other)
        if one == other:
            self.paint(one)

    def drag_line(self, one, other):
        """Drag between two corners. A cell's (row, column) names its top left one."""
        self.paint(*((row - 0.5, column - 0.5) for row, column in (one, other)))

    def carry(self, *cells):
        """Pick up the piece on the first cell, go by the others, and put it down on the last."""
        self.paint(*cells)

    def pan(self, right, down):
        """Move the board by some pixels, with two fingers: one might pick up a piece."""
        x, y = self._middle()
        self.swipe(*(((x + side, y), (x + side + right, y + down)) for side in (-15, 15)))

    def pinch(self, factor):
        """Zoom about the middle of the board."""
        x, y = self._middle()
        self.swipe(*(((x + side, y), (x + side * factor, y)) for side in (-40, 40)))

    def swipe(self, *strokes):
        """Move a finger along each `(start, end)`, all at once, and lift them without a flick."""
        self.hold(*strokes)
        self.let_go()

    def hold(self, *strokes):
        """As `swipe`, but the fingers stay down until `let_go`."""
        for step in range(_STEPS + 1):
            share = step / _STEPS
            points = [
                {"id": finger, "x": x + (to_x - x) * share, "y": y + (to_y - y) * share}
                for finger, ((x, y), (to_x, to_y)) in enumerate(strokes)
            ]
            self._touch("touchMove" if step else "touchStart", points)

    def hold_along(self, *ways):
        """Put a finger on each list of points, and move them along together. They stay down."""
        for step in range(max(map(len, ways))):
            places = (way[min(step, len(way) - 1)] for way in ways)
            points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in enumerate(places)]
            self._touch("touchMove" if step else "touchStart", points)

    def let_go(self):
        self.lift()
        self.rest()

    def lift(self):
        """As `let_go`, without waiting for the host."""
        # The page reads a flick from the events' own times, so the lift is dated a while on.
        later = self.page.evaluate("Date.now() / 1000 + 0.2")
        self._touch("touchEnd", [], timestamp=later)

    def cancel(self):
        """The browser takes the fingers that are down, as it does when a call comes in."""
        self._touch("touchCancel", [])
        self.rest()

    def _touch(self, kind, points, **details):
        event = {"type": kind, "touchPoints": points, **details}
        self._devtools.send("Input.dispatchTouchEvent", event)

    def _points_in_view(self, cells):
        x, y, size = self.camera
        points = [(x + (column + 0.5) * size, y + (row + 0.5) * size) for row, column in cells]
        is_in_view = all(self.page.evaluate(_CELL_AT, point) is not None for point in points)
        return points if is_in_view else []

    def _middle(self):
        left, top, right, bottom = self.page.evaluate(_OPEN_BOARD)
        return (left + right) / 2, (top + bottom) / 2

    def _note(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")
