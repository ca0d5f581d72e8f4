import pytest

from ecs import ui
from ecs.match.screens.feed import Feed
from ecs.match.screens.pages import lay_out
from tests.render.proofs import Proof


@pytest.mark.parametrize(
    ("columns", "lines"),
    [(9, ["The control room"]), (3, ["The control", "room"])],
)
def test_a_narrow_regions_name_takes_a_second_line(columns, lines):
    region = ui.Region(ui.Area(0, 0, 4, columns), "blue", "The control room")
    proof = Proof()
    proof.blemishes([Feed("game").show(lay_out(ui.Stage([ui.Board([region], 16, 26, grow=True)])))])
    assert [key[0] for key in proof.scene.atlas.keys if key] == lines
