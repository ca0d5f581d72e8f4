import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from native import Mask, Probes
from tests.native import wall_twins as twins
from tests.native.strategies import repeatable
from tests.native.wall_maps import sites

finenesses = st.sampled_from([1, 2, 4, 8])


def some_masks(site, fine):
    """An empty one, three of a few lines each, and a speckled one."""
    lights = [site.walls.seen_from(*eye, site.random.uniform(0, 6), fine) for eye in site.points(3)]
    speckles = site.random.random(lights[0].shape) < 0.05
    return [Mask(*site.shape, fine), *lights, Mask.of(speckles, fine)]


@repeatable
@given(site=sites(20, most_walls=3), fine=finenesses)
def test_masks_combine_as_their_arrays_do(site, fine):
    masks = some_masks(site, fine)
    arrays = [mask.array() for mask in masks]
    assert masks[1].union(masks[2:]) == Mask.of(np.any(arrays[1:], axis=0), fine)
    for one, first in zip(masks, arrays, strict=True):
        assert ~one == Mask.of(~first, fine)
        assert one.grown() == Mask.of(twins.grown(first), fine)
        assert bool(one) == first.any()
        for other, second in zip(masks, arrays, strict=True):
            assert np.array_equal((one | other).array(), first | second)
            assert np.array_equal((one & other).array(), first & second)
            assert np.array_equal((one - other).array(), first & ~second)
            assert (one == other) == np.array_equal(first, second)


@repeatable
@given(site=sites(20, most_walls=3), fine=finenesses)
def test_bits_chunks_and_points_agree_with_the_array(site, fine):
    side, points = 8 * fine, site.points(30)
    for mask in some_masks(site, fine):
        array = mask.array()
        assert np.array_equal(mask.bits, np.packbits(array, axis=1))
        assert {Mask(*site.shape, fine, mask.bits)} == {mask}
        assert mask.chunks().shape == (-(-site.shape[0] // 8), -(-site.shape[1] // 8))
        for (row, column), marked in np.ndenumerate(mask.chunks()):
            part = array[row * side :, column * side :][:side, :side]
            assert marked == part.any()
            assert np.array_equal(mask.chunk(row, column), np.packbits(part, axis=1))
        x, y = np.array([twins.snap(point) for point in points]).T * fine // twins.UNIT
        assert np.array_equal(mask.covers(points), np.pad(array, (0, 1), "edge")[y, x])
        assert np.array_equal(Probes(mask, points).within(mask), mask.covers(points))


def test_a_mask_shares_no_memory_with_its_caller():
    bits = np.array([[0x80]], np.uint8)
    mask = Mask(1, 2, 1, bits)
    bits[:] = mask.bits[:] = mask.chunk(0, 0)[:] = 0
    assert mask.array().tolist() == [[True, False]]


def test_bits_past_the_edge_of_the_map_are_ignored():
    assert not Mask(1, 2, 1, np.array([[0x3F]], np.uint8))


def test_masks_of_different_maps_are_unequal():
    assert Mask(2, 2, 2) != Mask(4, 4, 1)
