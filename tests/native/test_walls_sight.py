import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from native import Walls
from tests.native import wall_twins as twins
from tests.native.strategies import repeatable
from tests.native.wall_maps import Site, sites

reaches = st.sampled_from([None, None, None, 0, 0.1, 1, 2.5, 5, 7.77, 1e9])


@repeatable
@given(site=sites(20), fine=st.sampled_from([1, 2, 4, 8]), reach=reaches)
def test_what_is_seen_matches_the_twin(site, fine, reach):
    for eye in site.points(4):
        expected = twins.seen_from(site.shape, site.segments, eye, reach, fine)
        np.testing.assert_array_equal(site.walls.seen_from(*eye, reach, fine).array(), expected)
        bled = site.walls.seen_from(*eye, reach, fine, bleed=True)
        np.testing.assert_array_equal(bled.array(), twins.grown(expected))


@repeatable
@given(site=sites(40), reach=reaches)
def test_lines_of_sight_match_the_twin(site, reach):
    points = site.points(200)
    for eye in points[:3]:
        expected = twins.sees_each(site.segments, eye, points, reach)
        np.testing.assert_array_equal(site.walls.sees_each(eye, points, reach), expected)
        assert [site.walls.sees(eye, point, reach) for point in points[:5]] == list(expected[:5])


@pytest.mark.parametrize("seed", range(4))
def test_the_largest_map_matches_the_twin(seed):
    site = Site((512, 512), 256, 40, seed)
    eye = [(0, 0), (512, 512), (512, 0.5), (200.5, 300.5)][seed]
    expected = twins.seen_from(site.shape, site.segments, eye, fine=1)
    np.testing.assert_array_equal(site.walls.seen_from(*eye, fine=1).array(), expected)


def test_a_forest_of_posts_matches_the_twin():
    starts = np.random.default_rng(0).uniform(0, 40, (400, 2))
    posts = np.hstack([starts, starts + np.array([0.05, 0.02])])
    expected = twins.seen_from((40, 40), posts, (20.3, 19.1))
    assert 0.3 < expected.mean() < 0.95
    np.testing.assert_array_equal(Walls(40, 40, posts).seen_from(20.3, 19.1).array(), expected)


@pytest.mark.parametrize("fine", [1, 2, 4, 8])
def test_no_light_leaks_through_the_joints_of_a_room(fine):
    corners = [(3, 3), (5.5, 2.2), (8, 3), (8, 5.5), (8, 8), (3, 8), (2.3, 5.5)]
    room = Walls(11, 11, list(zip(corners, corners[1:] + corners[:1], strict=True)))
    lit = room.seen_from(5.5, 5.5, fine=fine).array()
    assert lit[3 * fine : 8 * fine, 3 * fine : 8 * fine].all()
    assert lit.sum() == lit[2 * fine : 8 * fine, 2 * fine : 8 * fine].sum()
    assert not room.sees_each((5.5, 5.5), [(0, 0), (11, 11), (11, 5.5), (0, 5.5)]).any()


def test_a_lamp_on_a_wall_lights_both_sides_and_is_itself_hidden():
    walls = Walls(2, 4, [(2, 0, 2, 2)])
    assert walls.seen_from(2, 1).array().all()
    assert not walls.sees((1, 1), (2, 1))


def test_a_wall_of_no_length_or_far_away_hides_nothing():
    walls = Walls(1, 3, [(1.5, 0.5, 1.5, 0.5), (1e300, 0, 1e300, 1), (-5, -9, 9, -1e12)])
    assert walls.seen_from(0.5, 0.5, fine=1).array().all()


def test_walls_keep_their_own_copy_and_can_be_sent_to_another_process():
    segments = np.array([[1.3, 0, 1.7, 2]])
    walls = Walls(2, 3, segments)
    before = walls.seen_from(0.5, 0.5)
    segments[:] = 0
    assert ~before
    assert pickle.loads(pickle.dumps(walls)).seen_from(0.5, 0.5) == before
