from itertools import combinations
from typing import get_args

import pytest

from ecs import ui
from ecs.match.screens.messages import AnyNode
from ecs.match.screens.preferences import Preferences
from ecs.match.screens.uploads import Download
from render.geometry import Frame, Rect
from render.locator import Locator
from render.paint.lettering import Type
from render.widgets.widget import Widget
from tests.render.dungeon import battle_map
from tests.render.rig import Rig
from tests.render.showcase import ACTION, busy_table, message, party_screens, results, ring

SIZES = [(1280, 720), (1920, 1080), (3840, 2160), (1600, 1200), (2560, 1080)]


def docked(place, *children):
    return ui.Dock([ui.Card(children or [ui.Text("Hello")], key=place)], place)


def is_inside(inner, outer):
    return inner.cut_to(outer) == pytest.approx(inner)


def test_every_type_of_node_has_a_widget():
    rig = Rig(busy_table())
    rig.show(results(), layer="host")
    widgets = [each for layer in rig.scene.layers.values() for each in layer.widgets.values()]
    files = ui.Column([ui.Upload("Add a file"), Download("Export"), ui.Printout("Print")])
    widgets += Rig(files).scene.layers["game"].widgets.values()
    for tree in (*party_screens().values(), battle_map()):
        widgets += Rig(tree, (320, 180)).scene.layers["game"].widgets.values()
    drawn = {type(widget.node) for widget in widgets if type(widget) is not Widget}
    assert drawn == set(get_args(AnyNode)) - {Preferences}, "the host shows those to tablets only"


@pytest.mark.parametrize("turns", range(4))
def test_a_frame_takes_a_pixel_back_to_its_point(turns):
    frame = Frame(100, 50, 2).about((5, 5), turns, zoom=1.5)
    assert frame.local(frame.pixel((7, -3))) == pytest.approx((7, -3))


@pytest.mark.parametrize(
    ("place", "turns", "anchor"),
    [
        ("south-west", 0, (0, 1)),
        ("south", 0, (0.5, 1)),
        ("south-east", 0, (1, 1)),
        ("west", 1, (0, 0.5)),
        ("north-west", 2, (0, 0)),
        ("north", 2, (0.5, 0)),
        ("north-east", 2, (1, 0)),
        ("east", 3, (1, 0.5)),
        ("center", 0, (0.5, 0.5)),
    ],
)
def test_a_dock_hugs_its_place_and_faces_it(place, turns, anchor):
    rig = Rig(ui.Stage([docked(place)]))
    assert rig.turns(place) == turns
    assert rig.rect(place).at(*anchor) == pytest.approx(Rect(12, 12, 1896, 1056).at(*anchor))
    assert min(rig.rect(place)[2:]) < 60


def test_the_first_line_of_a_dock_is_the_farthest_from_its_reader():
    lines = ui.Text("First", key="first"), ui.Text("Last", key="last")
    rig = Rig(ui.Stage([docked("west", *lines)]))
    assert rig.rect("first").left > rig.rect("last").left


@pytest.mark.parametrize("size", SIZES)
def test_docks_that_are_too_tall_shrink_rather_than_overlap(size):
    places = "south-west", "west", "north-west", "north-east", "south-east", "north", "south"
    tall = [ui.Text("A line")] * 40
    rig = Rig(ui.Stage([docked(place, *tall) for place in places]), size)
    rects = [rig.rect(place) for place in places]
    assert all(is_inside(rect, Rect(0, 0, *size)) for rect in rects)
    assert not any(one.overlaps(other) for one, other in combinations(rects, 2))


@pytest.mark.parametrize("size", SIZES)
def test_the_board_fills_the_room_between_the_side_columns(size):
    board = ui.Board(rows=26, columns=32)
    rig = Rig(ui.Stage([board, docked("south-west"), docked("south-east")]), size)
    grid = rig.scene.layers["game"].grid
    drawn = grid.frame.pixels(grid.rect)
    assert is_inside(drawn, Rect(0, 0, *size))
    assert rig.rect("south-west").right < drawn.left < drawn.right < rig.rect("south-east").left
    assert drawn.height > 0.93 * min(size[1], size[0] * 9 / 16)


def test_a_root_that_is_no_stage_is_centred():
    rig = Rig(ui.Card([ui.Text("Hello", key="text")]), (1600, 1200))
    assert rig.rect("text").center == pytest.approx((800, 600))


def test_children_that_grow_share_a_row_equally():
    row = ui.Row(
        [
            ui.Button("No", grow=True, key="no"),
            ui.Icon("bot", key="icon"),
            ui.Button("Certainly", grow=True, key="yes"),
        ],
        key="row",
    )
    rig = Rig(ui.Stage([ui.Dock([row])]))
    assert rig.rect("no").width == pytest.approx(rig.rect("yes").width)
    assert rig.rect("yes").right == pytest.approx(rig.rect("row").right)
    assert rig.rect("icon").width == 25


def test_a_row_that_wraps_stays_in_its_width():
    buttons = [ui.Button("Button", key=f"b{index}") for index in range(5)]
    rig = Rig(ui.Stage([ui.Dock([ui.Row(buttons, wrap=True, key="row")], "south")]))
    rects = [rig.rect(f"b{index}") for index in range(5)]
    assert len({rect.top for rect in rects}) == 3
    assert all(is_inside(rect, rig.rect("row")) for rect in rects)


def test_text_wraps_to_its_width_and_loses_nothing():
    style, text = Type(20), "A few words, then " + "x" * 60
    lines = style.wrap(text, 150)
    assert max(map(style.width, lines)) <= 150
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


@pytest.mark.parametrize("facing", ["south", "north", "west"])
@pytest.mark.parametrize("cell", [(0, 0), (25, 31), (0, 16), (13, 0), (13, 16)])
def test_a_ring_of_ten_is_on_screen_and_covers_neither_itself_nor_its_piece(cell, facing):
    buttons = ring(cell, 10)
    piece = ui.Piece(cell, "insectoid/worker", "Worker", key="piece")
    rig = Rig(ui.Stage([ui.Board([piece, buttons], 26, 32, facing=facing)]), (1280, 720))
    rects = [rig.rect(button.key) for button in buttons.children]
    assert all(is_inside(rect, Rect(0, 0, 1280, 720)) for rect in rects)
    assert not any(a.overlaps(b) for a, b in combinations([rig.rect("piece"), *rects], 2))
    assert rig.turns("attack") == {"south": 0, "west": 1, "north": 2}[facing]


def test_a_ring_leaves_the_marked_cells_free():
    near = tuple((r, c) for r, c in ui.Area(0, 0, 26, 32) if abs(r - 12) + abs(c - 9) < 6)
    marks = ui.Marks(near, action=ACTION, key="marks")
    rig = Rig(ui.Stage([ui.Board([marks, ring((12, 9), 7)], 26, 32)]))
    for cell in near:
        rig.tap(rig.cell(cell))
    assert rig.tapped == ["marks"] * len(near)


def test_an_update_paints_only_what_changed():
    def screen(score):
        return ui.Stage([docked("south", ui.Text(score)), docked("north")])

    rig = Rig(screen("1"))
    painted = []
    for place in ("south", "north"):
        rig.widget(place).paint = lambda *_, place=place: painted.append(place)
    rig.show(screen("2"))
    assert painted == ["south"]


def test_a_steady_frame_makes_no_new_quads():
    rig = Rig(busy_table())
    before = rig.scene.parts
    rig.wait(0.3)
    assert all(old is new for old, new in zip(before, rig.scene.parts, strict=True))


def test_the_locator_gives_pixels_that_tap_what_was_asked_for():
    tree, size = busy_table(0), (1280, 720)
    locator, rig = Locator([message(tree)], size), Rig(tree, size)
    rig.tap(locator.cell((12, 6)))
    rig.tap(locator.labelled("Build"))
    rig.tap(locator.node("/board/ring/attack"))
    assert rig.taps[0].cells == ((12, 6),)
    assert rig.tapped[1:] == ["build", "attack"]
    with pytest.raises(LookupError):
        locator.labelled("No such button")


def test_panes_split_their_width_by_the_share_and_tabs_equally():
    tabs = ui.Tabs([ui.Button("Map", key="map"), ui.Button("A longer one", key="long")], key="tabs")
    rig = Rig(ui.Stage([ui.Panes([tabs, ui.Text("Notes", key="notes")], share=25)]))
    assert rig.rect("tabs").width == pytest.approx(3 * rig.rect("notes").width)
    assert rig.rect("map").width == pytest.approx(rig.rect("long").width)
    assert rig.rect("long").right < rig.rect("notes").left


def test_a_list_stays_at_its_end_as_it_grows_unless_it_was_scrolled_back():
    def log(count):
        lines = [ui.Text(f"Line {number}", key=f"line-{number}") for number in range(count)]
        return ui.Stage([ui.Column(lines, scroll=True, from_end=True, key="log")])

    rig = Rig(log(60))
    rig.show(log(70))
    assert rig.rect("line-69").bottom == pytest.approx(rig.rect("log").bottom)
    rig.drag((960, 300), (960, 600))
    before = rig.rect("line-50")
    rig.show(log(80))
    assert rig.rect("line-50") == pytest.approx(before)
