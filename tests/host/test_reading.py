"""Every word on the table can be read, at both sizes of text, with many seats and long names."""

from functools import partial

import pytest

from render.local.settings import Page
from tests.host import tour
from tests.render.proofs import Proof

WALKS = {
    "lobby": tour.lobby,
    "gatherings": tour.gatherings,
    "sitting": tour.sitting,
    "insectoid": partial(tour.positions, name="insectoid", seats=4, stops=[60]),
    "insectoid's sheets": tour.insectoid,
    "swarm": tour.swarm,
    "techne for 6": partial(tour.positions, name="techne", seats=6, stops=range(0, 150, 15)),
    "techne for 18": partial(tour.positions, name="techne", seats=18, stops=range(0, 300, 25)),
    "rpg": partial(tour.positions, name="rpg", seats=9, stops=[0, 40, 80]),
    "primo": partial(tour.positions, name="primo", seats=9, stops=[0, 40, 80]),
}


@pytest.mark.parametrize("walk", WALKS)
async def test_no_screen_has_a_blemish(walk, tmp_path):
    house, proofs = tour.GamesHouse(tmp_path), [Proof(), Proof(larger_text=True)]
    found = {}
    for stop in WALKS[walk](house):
        found[stop] = [each for proof in proofs for each in proof.blemishes(house.table.raw)]
        house.table.raw.clear()
    house.close()
    assert found
    assert {stop: each for stop, each in found.items() if each} == {}


@pytest.mark.parametrize("larger_text", [False, True])
@pytest.mark.parametrize("page", Page)
def test_no_page_of_the_tables_settings_has_a_blemish(page, larger_text):
    proof = Proof(larger_text=larger_text)
    proof.tabletop.settings.turn_to(page)
    assert proof.blemishes(seconds=1) == []
