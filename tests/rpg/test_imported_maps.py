"""Maps from other programs, in play: their walls stop sight and steps, and a large one arrives."""

import base64
import json
import re
from contextlib import suppress
from functools import cache
from io import BytesIO
from itertools import pairwise, product
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

import switchscreen as ss
from switchscreen.media.attachments import find_attachment
from switchscreen.media.cutting import cut, decode
from systems.rpg.outlooks import Roster
from systems.rpg.places import Door, Pawn, Place
from systems.rpg.screens.look import Attention
from systems.rpg.walking import Walk, Walked
from tests.imports.bringing import SHARED
from tests.imports.test_in_browser import choose
from tests.program import Program
from tests.rpg.importers.bringing import encoded, plan
from tests.rpg.importers.test_real_maps import MAPS, from_disk
from tests.rpg.tale import TABLE, Tale
from tests.tablet.browser import LARGE_TABLET, Tablet, chromium

WALLED = [name for name, (_, _, walls, *_) in MAPS.items() if walls]
WITH_DOORS = [name for name, (*_, doors, _) in MAPS.items() if doors]
EAST_AND_SOUTH = (0, 1), (1, 0)
MOST_TRIED = 25


@cache
def shared_plan(name):
    if not (SHARED / name).exists():
        pytest.skip("../shared/data is not here")
    [only] = from_disk(name).content.plans
    return only


def crossed(start, end, borders):
    """The borders that the line between the middles of two cells cuts clean through."""

    def side(a, b, point):
        return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])

    p, q = ((column + 0.5, row + 0.5) for row, column in (start, end))
    lines = np.reshape([border.line for border in borders], (-1, 4)).T
    a, b = lines[:2], lines[2:]
    cuts = (side(p, q, a) * side(p, q, b) <= 0) & (side(a, b, p) * side(a, b, q) < -1e-3)
    return [border for border, is_cut in zip(borders, cuts, strict=True) if is_cut]


def standing(plan):
    return [border for border in plan.borders if border.kind != "opening"]


def ways_across(plan, kind):
    """Two or three cells in a line, across one border of a kind and no other, all over the map."""
    borders, ways = standing(plan), []
    for row, column, (down, across) in product(
        range(plan.rows), range(plan.columns), EAST_AND_SOUTH
    ):
        for length in (2, 3):  # A border may run through the middle of a cell.
            way = tuple((row + down * step, column + across * step) for step in range(length))
            if between := crossed(way[0], way[-1], borders):
                is_on_map = way[-1][0] < plan.rows and way[-1][1] < plan.columns
                if is_on_map and [each.kind for each in between] == [kind]:
                    ways.append((way, between[0]))
                break
    assert ways
    return ways[:: -(-len(ways) // MOST_TRIED)]


class Visit(Tale):
    """The party stands on one cell, and a rat on another."""

    def __init__(self, plan):
        super().__init__(plan)
        self.rat = self.enemy("Rat", (0, 0), hidden=True)

    def stand(self, cell, rat):
        for name in ("Rogue", "Mage"):
            self.carry(name, cell)
        self.alter(self.rat, Pawn, cell=rat, hidden=False)

    def way_to_the_rat(self):
        """The cells that the Rogue walks when the rat has made room."""
        self.alter(self.rat, Pawn, hidden=True)
        with suppress(ss.Refused):
            self.walk("Rogue", self.cell("Rat 1"))
            [walked] = [each for each in self.match.events(TABLE) if isinstance(each, Walked)]
            return walked.path
        return (self.cell("Rogue"),)


@pytest.mark.parametrize("name", MAPS)
def test_the_party_arrives_where_it_can_see_and_walk_every_way(name):
    tale = Tale(shared_plan(name))
    row, column = tale.cell("Rogue")
    around = set(product(range(row - 1, row + 2), range(column - 1, column + 2)))
    assert all(tale.sees(cell) for cell in around)
    for cell in around - {tale.cell("Rogue"), tale.cell("Mage")}:
        assert tale.view(TABLE).refusal(Walk(tale.figure("Rogue", TABLE), cell), 0) == ""


@pytest.mark.parametrize("name", WALLED)
def test_its_walls_stop_sight_and_steps(name):
    plan = shared_plan(name)
    visit = Visit(plan)
    for way, _ in ways_across(plan, "wall"):
        visit.stand(way[0], rat=way[-1])
        assert "Rat" not in visit.names_seen()
        walked = visit.way_to_the_rat()
        assert walked != way
        assert not any(crossed(*step, standing(plan)) for step in pairwise(walked))


@pytest.mark.parametrize("name", WITH_DOORS)
def test_its_doors_stop_them_until_they_are_opened(name):
    plan = shared_plan(name)
    visit = Visit(plan)
    for way, border in ways_across(plan, "door"):
        [door] = [entity for entity, each in visit.view().query(Door) if each.border == border]
        for is_open in (True, False):
            visit.alter(door, Door, is_open=is_open)
            visit.stand(way[0], rat=way[-1])
            assert ("Rat" in visit.names_seen()) == is_open
            assert (visit.way_to_the_rat() == way) == is_open


def uvtt(columns, rows, walls=(), **more):
    chains = [[{"x": x, "y": y} for x, y in chain] for chain in walls]
    size = {"map_size": {"x": columns, "y": rows}, "pixels_per_grid": 100}
    return json.dumps({"format": 0.3, "resolution": size, "line_of_sight": chains, **more})


def box(left, top, right, bottom):
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


@pytest.mark.parametrize(
    ("walls", "room"),
    [
        pytest.param([box(1, 1, 8, 8)], (1, 1, 7, 7), id="in a room, not the rock around it"),
        pytest.param([box(9, 9, 12, 12), box(5, 5, 15, 15)], (5, 5, 10, 10), id="beside a pillar"),
    ],
)
def test_the_party_arrives(walls, room):
    row, column = Tale(plan(uvtt(20, 20, walls), "cave.uvtt")).cell("Rogue")
    assert (row, column) in ss.ui.Area(*room)
    assert (row, column) not in ss.ui.Area(9, 9, 3, 3)


@pytest.mark.parametrize(("wall", "is_seen"), [(5.45, False), (5.55, True)])
@pytest.mark.parametrize("from_the_east", [False, True])
def test_a_pawn_beside_a_wall_is_on_the_side_of_its_middle(wall, is_seen, from_the_east):
    visit = Visit(plan(uvtt(11, 4, [[(wall, 0), (wall, 4)]]), "cave.uvtt"))
    visit.stand((1, 9 if from_the_east else 1), rat=(1, 5))
    assert ("Rat" in visit.names_seen()) == (is_seen != from_the_east)


def test_a_map_with_no_picture_shows_its_floor_where_it_is_explored():
    tale = Tale(plan(uvtt(20, 20, [box(1, 1, 8, 8)]), "cave.uvtt"))
    letters = tale.chart().letters.array
    assert (chr(letters[4, 4]), chr(letters[15, 15])) == (".", " ")


def fifty_megabytes():
    """A lit hall of blues and greens. Past its east wall, and the wall's own width, all is red."""
    pixels = np.random.default_rng(1).integers(128, 256, (3700, 3600, 3), np.uint8)
    pixels[:, :1840, 0] = pixels[:, 1840:, 1:] = 0
    image = base64.b64encode(encoded(Image.fromarray(pixels), compress_level=0)).decode()
    lights = [{"position": {"x": 9, "y": 9}, "range": 5}]
    return uvtt(36, 37, [[(18, 0), (18, 37)]], lights=lights, image=image)


def colours(pictures):
    """Whether any shows the hall, and whether any shows what is past it, clear pixels included."""
    arrays = [np.asarray(Image.open(BytesIO(each)).convert("RGBA")) for each in pictures]
    return tuple(any((array[..., band] > 100).any() for array in arrays) for band in (1, 0))


def limit_sending(tablet, bytes_a_second):
    devtools = tablet.context.new_cdp_session(tablet.page)
    devtools.send("Network.enable")
    free = {"offline": False, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1}
    devtools.send("Network.emulateNetworkConditions", free | {"uploadThroughput": bytes_a_second})
    return lambda: devtools.send("Network.emulateNetworkConditions", free)


def fetch(program, stamp, bearer):
    request = Request(f"{program.origin}/media/{stamp}", headers={"Authorization": bearer})
    with suppress(HTTPError), urlopen(request) as response:
        return response.read()
    return None


def test_a_large_map_arrives_during_play_and_only_its_explored_pixels_leave(tmp_path):
    file = tmp_path / "Keep.dd2vtt"
    file.write_text(fifty_megabytes())
    assert file.stat().st_size > 50 << 20
    with (
        Program("serve", "rpg", "--players", 2, data=tmp_path / "data") as program,
        chromium() as browser,
        Tablet(browser, LARGE_TABLET) as master,
        Tablet(browser) as player,
    ):
        master.join(program.address, "Ada")
        player.join(program.address, "Bo")
        player.sees("Who will you be?")
        hero = ss.load_match(*program.saves).view(1).resource(Roster).faces[0].name
        player.tap(hero)
        master.tap(f"Approve {hero}")
        player.tap("Dice")

        master.tap("Map")
        send_freely = limit_sending(master, 1 << 20)
        choose(master, "Import a map", file)
        progress = master.page.get_by_role("progressbar", name="Sent so far")
        partway = re.compile(r"^[1-9]\d?$")
        expect(progress).to_have_attribute("aria-valuenow", partway)
        player.tap("d20")
        expect(player.page.get_by_text("No rolls yet.")).to_have_count(0)
        expect(progress).to_have_attribute("aria-valuenow", partway)
        send_freely()
        master.sees("Fit the grid")

        master.tap("Map")
        master.tap("Battle Map of Keep")
        with player.page.expect_request("**/media/*") as asked:
            player.tap("Map")
        bearer = asked.value.headers["authorization"]
        match = ss.load_match(*program.saves)
        master.tap("Battle")
        masters = match.view(0).page(Attention(tab="Battle")).cutouts
        players = match.view(1).page(Attention(tab="Map")).cutouts
        assert colours(fetch(program, stamp, bearer) for stamp in players) == (True, False)
        assert masters
        assert not any(fetch(program, stamp, bearer) for stamp in masters)
        assert master.errors + player.errors == []

    # The table is answered by the same cutter, from the cutouts on its own page.
    [keep] = [place for place in match.view(0).all(Place).values() if place.name == "Keep"]
    picture = decode(find_attachment(program.data, "rpg", keep.backdrop.picture.attachment))
    tables = match.view(TABLE).page().cutouts
    assert colours(cut(picture, each) for each in tables.values()) == (True, False)
    assert colours(cut(picture, each) for each in masters.values()) == (True, True)
