"""A long node that changes a little is sent as its differences."""

from hypothesis import given
from hypothesis import strategies as st

from ecs import ui
from ecs.match.screens.feed import Feed
from ecs.match.screens.messages import from_host
from ecs.match.screens.mirror import Mirror
from ecs.match.screens.pages import lay_out

TERRAINS = ui.Terrain(""), ui.Terrain("rpg/surfaces/floor")


def last_update(*trees):
    """Its bytes, once it is known to leave a client with what a new client would be sent."""
    feed, mirror = Feed("game"), Mirror()
    for tree in trees:
        if data := feed.show(lay_out(tree)):
            mirror.apply(from_host.decode(data))
    assert mirror.nodes == from_host.decode(Feed("game").show(lay_out(trees[-1]))).nodes
    return data


def ground(found, mark="1", terrains=TERRAINS, cells=256 * 256):
    text = ["0"] * cells
    for cell in found:
        text[cell] = mark
    return ui.Board([ui.Ground(terrains, "".join(text), "".join(text[::-1]))], 256, 256)


def board(keys, **fields):
    return ui.Board([ui.Piece((0, 0), "art", "", key=f"piece-{key}") for key in keys], **fields)


def test_a_discovered_cell_does_not_send_the_whole_ground():
    assert len(last_update(ground([5]), ground([0, 5, 300, 301, 65_535]))) < 250


def test_a_piece_that_comes_or_goes_does_not_send_every_key():
    assert len(last_update(board(range(500)), board([*range(1, 250), 999, *range(260, 499)]))) < 450


def test_a_board_that_turns_does_not_send_every_key():
    assert len(last_update(board(range(500)), board(range(500), facing="north"))) < 150


def test_other_terrains_another_size_or_wide_letters_send_the_whole_ground():
    for other in (ground([1], terrains=TERRAINS[::-1]), ground([1], cells=9), ground([1], "𝔸")):
        assert from_host.decode(last_update(ground([]), other)).amended == {}


@given(st.lists(st.sets(st.integers(0, 399), max_size=12), min_size=2, max_size=3))
def test_any_changes_to_the_ground_add_up(discoveries):
    last_update(*(ground(found, cells=400) for found in discoveries))


@given(st.lists(st.sets(st.integers(0, 29), max_size=14), min_size=2, max_size=3), st.booleans())
def test_any_changes_to_the_children_add_up(absences, is_reversed):
    *earlier, last = ([key for key in range(30) if key not in absent] for absent in absences)
    last_update(*map(board, earlier), board(last[::-1] if is_reversed else last))


def test_a_page_built_on_an_earlier_one_is_the_same_as_one_built_afresh():
    kept, button = ui.Text("Kept", key="kept"), ui.Button("Go", action=ui.Focus())
    earlier = lay_out(ui.Column([kept, button, ui.Text("Old")]))
    tree = ui.Column([kept, button, ui.Text("New")])
    page = lay_out(tree, earlier=earlier)
    assert page == lay_out(tree)
    assert page.nodes["/kept"] is earlier.nodes["/kept"]
