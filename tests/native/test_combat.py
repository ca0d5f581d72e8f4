import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from native import resolve_attacks
from tests.native import twins
from tests.native.strategies import repeatable

amounts = st.integers(0, 20) | st.integers(-(2**31), 2**31 - 1)


@pytest.mark.parametrize("recast", [list, np.int32, np.int64])
@repeatable
@given(hp=st.lists(st.integers(0, 40) | st.just(2**31 - 1), min_size=1, max_size=5), data=st.data())
def test_attacks_match_the_twin(recast, hp, data):
    attacks = data.draw(st.lists(st.tuples(st.integers(0, len(hp) - 1), amounts, amounts)))
    columns = [hp, *([attack[field] for attack in attacks] for field in range(3))]
    hp_after, dealt = resolve_attacks(*map(recast, columns))
    assert (hp_after.dtype, dealt.dtype) == (np.int32, np.int32)
    assert (hp_after.tolist(), dealt.tolist()) == twins.resolve_attacks(*columns)


def test_a_later_attack_takes_only_what_is_left():
    hp_after, dealt = resolve_attacks([5], [0, 0, 0], [4, 4, 4], [1, 1, 1])
    assert (hp_after.tolist(), dealt.tolist()) == ([0], [3, 2, 0])


def test_the_widest_difference_does_not_overflow():
    _, dealt = resolve_attacks([9], [0, 0], [-(2**31), 2**31 - 1], [2**31 - 1, -(2**31)])
    assert dealt.tolist() == [0, 9]


def test_the_arguments_are_left_as_they_were():
    columns = np.array([[5, 6], [1, 0], [4, 3], [1, 1]], np.int32)
    hp_after, _ = resolve_attacks(*columns)
    assert hp_after.tolist() == [3, 3]
    assert columns.tolist() == [[5, 6], [1, 0], [4, 3], [1, 1]]


@pytest.mark.parametrize("item_type", [np.int32, np.uint8, np.uint64, ">i4"])
def test_strided_read_only_arrays_are_accepted(item_type):
    table = np.array([[5, 1, 4, 1], [6, 0, 3, 1]], item_type)
    table.flags.writeable = False
    assert resolve_attacks(*table.T)[0].tolist() == [3, 3]


def test_an_empty_batch_has_empty_results():
    assert [column.tolist() for column in resolve_attacks([], [], [], [])] == [[], []]
