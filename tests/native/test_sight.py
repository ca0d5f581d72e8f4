import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from native import visible
from native.sectors import MOST_RADIUS
from tests.native import twins
from tests.native.strategies import cells_of, cost_maps, random_costs, repeatable

# Short sight and long sight are separate kernels.
short_and_long = pytest.mark.parametrize("radius", [MOST_RADIUS, 40])


def wall_maps(longest):
    return cost_maps(longest, palettes=[[1]]).map(lambda cost: cost == 0)


@repeatable
@given(opaque=wall_maps(20), data=st.data())
def test_sight_matches_the_twin(opaque, data):
    eyes = data.draw(st.lists(st.tuples(cells_of(opaque), st.integers(0, 30)), max_size=3))
    viewers, radii = [cell for cell, _ in eyes], [radius for _, radius in eyes]
    seen = visible(opaque, viewers, radii)
    assert seen.dtype == bool
    np.testing.assert_array_equal(seen, twins.visible(opaque, viewers, radii))


@pytest.mark.parametrize("walls", [0, 0.02, 0.05, 0.1, 0.2])
@pytest.mark.parametrize("seed", range(4))
def test_every_radius_cuts_a_circle_from_the_same_view(walls, seed):
    opaque = random_costs((41, 41), [1], walls, seed) == 0
    everything = twins.visible(opaque, [(20, 20)], [99])
    rows, columns = np.indices(opaque.shape) - 20
    for radius in [*range(30), 10**30]:
        expected = everything & (rows**2 + columns**2 <= radius**2)
        np.testing.assert_array_equal(visible(opaque, [(20, 20)], radius), expected)


@short_and_long
@repeatable
@given(opaque=wall_maps(14))
def test_sight_between_open_cells_is_mutual(radius, opaque):
    sees = np.array([visible(opaque, [cell], radius)[~opaque] for cell in np.argwhere(~opaque)])
    np.testing.assert_array_equal(sees, sees.T)


@short_and_long
def test_a_viewer_sees_a_wall_but_not_past_it(radius):
    assert visible([[0, 0, 1, 0]], [(0, 0)], radius).tolist() == [[True, True, True, False]]


@short_and_long
def test_a_viewer_on_a_wall_sees_out(radius):
    assert visible([[0, 1, 0]], [(0, 1)], radius).all()


@pytest.mark.parametrize("shape", [(30, 61), (61, 30), (60, 3), (3, 60)])
def test_a_comb_splits_the_light_into_many_beams(shape):
    opaque = np.zeros(shape, bool)
    opaque[-2, ::2] = opaque[::2, -2] = True
    viewers = [(0, shape[1] // 2), (shape[0] // 2, 0)]
    expected = twins.visible(opaque, viewers, [99, 99])
    np.testing.assert_array_equal(visible(opaque, viewers, 99), expected)


@pytest.mark.parametrize("nobody", [[], (), np.empty((0, 2), int), np.array([])])
@pytest.mark.parametrize("radius", [3, []])
def test_no_viewers_see_nothing(nobody, radius):
    assert visible(np.zeros((2, 2), bool), nobody, radius).tolist() == [[False, False]] * 2


@pytest.mark.parametrize(
    "recast",
    [
        np.asfortranarray,
        np.ndarray.tolist,
        lambda opaque: opaque.astype(np.uint8) * 128,
        lambda opaque: opaque.astype(np.int64) * 256,
        lambda opaque: np.broadcast_to(opaque, opaque.shape),  # read-only
        lambda opaque: opaque.repeat(2, axis=1)[:, ::2],
    ],
)
def test_walls_may_come_in_any_layout_and_integer_type(recast):
    opaque = random_costs((9, 12), [1], walls=0.2, seed=7) == 0
    viewers, radii = np.array([[1, 7], [2, 9]], np.uint8).T, np.array([4, 20], np.int16)
    expected = twins.visible(opaque, viewers.tolist(), radii.tolist())
    np.testing.assert_array_equal(visible(recast(opaque), viewers, radii), expected)


@pytest.mark.parametrize("radius", [1, 2, 3, 4, 8, 12, 13])
def test_a_viewer_sees_the_same_just_inside_and_just_outside_the_edges_reach(radius):
    side = 2 * radius + 1
    opaque = np.random.default_rng(radius).random((side, side + 1)) < 0.12
    for column in range(radius - 1, radius + 3):
        viewers, radii = np.array([(radius, column)], np.int16), np.array([radius], np.uint8)
        expected = twins.visible(opaque, [(radius, column)], [radius])
        np.testing.assert_array_equal(visible(opaque, viewers, radii), expected)
