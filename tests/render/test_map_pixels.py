"""What real OpenGL draws of a map."""

from itertools import pairwise

import numpy as np
import pytest

from ecs import ui
from tests.render.dungeon import SMALL, at, dungeon, pawn
from tests.render.rig import Rig

BLACK = 0, 0, 0
SNOW = ui.Terrain("rpg/surfaces/snow")
PARTS = 64 * 64
WHOLE = ui.Area(0, 0, 256, 256)


def ground(area=WHOLE):
    cells = np.full((256, 256), ord("0"), dtype=np.uint8)
    cells[area.slices] += 1
    return ui.Ground((ui.Terrain(""), SNOW), cells.tobytes().decode())


def shade(left, *runs):
    """Two of them, from columns 92 and 108, meet in the middle of the table."""
    return ui.Shade(ui.Area(98, left, 16, 16), runs, key=f"shade-{left}")


def shot(*children, **fields):
    rig = Rig(dungeon(*children, **fields), SMALL)
    return rig, rig.picture()


def test_ground_fills_its_cells_to_their_corners_and_stops_at_a_hole():
    rig, picture = shot(ground(ui.Area(102, 102, 4, 4)))
    for row, column in ((102.05, 102.05), (105.95, 105.95), (104, 102.05)):
        assert min(at(rig, picture, row, column)) > 120
    for along in np.arange(101, 107, 0.25):
        assert at(rig, picture, along, 101.88) == at(rig, picture, 106.12, along) == BLACK


def test_shades_that_change_one_by_one_look_as_if_they_had_come_together():
    over_both = ui.Shade(ui.Area(104, 104, 4, 8), (0, 16 * 32))
    rig, _ = shot(ground(), shade(92, 0, 0, PARTS), shade(108, 0, 0, PARTS), over_both)
    for west, east, is_drawn in (
        (1500, 0, True),
        (1500, 900, False),
        (3000, 900, True),
        (0, 900, True),
    ):
        children = ground(), shade(92, west), shade(108, east), over_both
        rig.show(dungeon(*children))
        rig.wait(1)
        if is_drawn:
            picture = rig.picture()
    assert picture.tobytes() == shot(*children)[1].tobytes()


def test_ground_that_is_explored_shows_after_the_map_has_stood_still():
    rig, first = shot(ground(ui.Area(102, 102, 4, 4)), shade(92, 0, PARTS))
    for _ in range(2):
        assert np.abs(np.asarray(rig.picture(), dtype=int) - first).max() <= 2
    rig.show(dungeon(ground(ui.Area(102, 102, 4, 9)), shade(92, 0, PARTS)))
    assert min(at(rig, rig.picture(), 104, 110)) > 120


def test_black_shade_leaves_no_trace_of_what_is_under_it():
    under = ground(), ui.Segments(((100, 100, 116, 112),)), pawn("coin", (103, 103), flat=True)
    rig, picture = shot(*under, shade(92, 0, 0, PARTS), shade(108, 0, 0, PARTS), grid=True)
    assert picture.getbbox() is None
    rig.show(
        dungeon(*under, shade(92, 0, 0, PARTS), shade(108, 0, 0, PARTS), pawn("a", (105, 105)))
    )
    rig.wait(1)
    assert rig.picture().getbbox() is not None


def test_a_translucent_shade_lets_its_share_of_the_ground_through():
    bare = at(*shot(ground()), 104, 104)
    shaded = at(*shot(ground(), ui.Shade(WHOLE, (), fine=1, opacity=40)), 104, 104)
    assert shaded == pytest.approx([0.6 * part for part in bare], abs=2)


def test_dim_shades_join_without_a_seam():
    _, lit = shot(ground())
    _, dim = shot(ground(), shade(92, 0, PARTS), shade(108, 0, PARTS))
    shares = np.asarray(dim)[..., 2] / np.asarray(lit)[..., 2]
    assert 0.38 < shares.min() <= shares.max() < 0.46


def test_the_soft_edge_of_black_lies_on_its_lighter_side():
    rig, picture = shot(ground(), shade(92, PARTS), shade(108, 0, 0, PARTS))
    levels = [at(rig, picture, 105, column)[2] for column in (107.5, 107.85, 107.93, 108.02)]
    assert all(lighter > darker for lighter, darker in pairwise(levels))
    assert levels[-1] == 0


def test_only_the_shade_that_changed_lifts():
    rig, _ = shot(ground(), shade(92, 0, 0, PARTS), shade(108, 0, 0, PARTS))
    rig.show(dungeon(ground(), shade(92, 0, 0, PARTS), shade(108, PARTS // 2, 0, PARTS // 2)))
    rig.wait(1)
    picture = rig.picture()
    assert min(at(rig, picture, 103, 112)) > 120
    assert at(rig, picture, 109, 112) == at(rig, picture, 103, 104) == BLACK


@pytest.mark.parametrize("dashed", [False, True])
def test_a_segment_runs_from_x_and_y_to_x_and_y_with_gaps_if_dashed(dashed):
    rig, picture = shot(ui.Segments(((102, 104, 112, 104),), "#00ff00", 30, dashed))
    greens = [at(rig, picture, 104, column)[1] > 200 for column in np.arange(102, 112, 0.1)]
    assert 0.3 < np.mean(greens) < 0.8 if dashed else all(greens)
    assert at(rig, picture, 104.4, 106) == at(rig, picture, 104, 112.4) == BLACK


def test_marks_lie_under_a_token_and_a_region_is_washed_in_its_colour():
    hero = ui.Piece((103, 103), "", "", rim="good")
    _, plain = shot(hero)
    region = ui.Region(ui.Area(106, 106, 3, 3), "#0000ff")
    rig, marked = shot(hero, ui.Marks(((103, 103), (103, 104))), region)
    assert at(rig, marked, 103.5, 103.5) == at(rig, plain, 103.5, 103.5)
    assert at(rig, marked, 103.5, 104.5) != BLACK
    assert at(rig, marked, 107.5, 107.5)[:2] == (0, 0) != at(rig, marked, 107.5, 107.5)[1:]


@pytest.mark.parametrize(("facing", "row"), [("south", 104.1), ("north", 102.9)])
def test_a_caption_hangs_towards_whom_the_board_faces(facing, row):
    rig = Rig(dungeon(pawn("hero", (103, 103), caption="Aldric")), (960, 540))
    rig.show(dungeon(pawn("hero", (103, 103), caption="Aldric"), facing=facing))
    picture = rig.picture()
    assert at(rig, picture, row, 103.5) != BLACK
    assert at(rig, picture, 207 - row, 103.5) == BLACK


def test_a_map_in_a_card_is_cut_to_its_room():
    def table(*children):
        board = ui.Board(children, 256, 256, ui.Area(100, 100, 4, 4), roams=True, key="map")
        return Rig(ui.Stage([ui.Dock([ui.Card([board])], "south-west")]), SMALL)

    rig = table(ground(), pawn("hero", (101, 104)), ui.Marks(((99, 101),)))
    rows, columns = np.nonzero((np.asarray(rig.picture()) != table().picture()).any(axis=2))
    room = rig.rect("map").inset(-1)
    assert room.holds((columns.min(), rows.min())) and room.holds((columns.max(), rows.max()))
