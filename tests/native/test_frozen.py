import numpy as np
import pytest

from native.frozen import summed, view


@pytest.mark.parametrize("dtype", ["|b1", "<i2", ">u4", "<f8"])
@pytest.mark.parametrize("shape", [(), (0, 2), (5,), (2, 3, 4)])
def test_a_view_is_the_array_that_numpy_would_make(shape, dtype):
    expected = np.random.default_rng(1).integers(0, 9, shape).astype(dtype)
    np.testing.assert_array_equal(view(expected.tobytes(), shape, dtype), expected, strict=True)


def test_a_view_keeps_its_bytes_alive_and_can_never_write_to_them():
    data = bytes(range(4))
    array = view(data, (4,), "|u1")
    assert array.base is data
    with pytest.raises(ValueError, match="read-only"):
        array[0] = 1
    with pytest.raises(ValueError, match="WRITEABLE"):
        array.flags.writeable = True


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: view(b"abc", (4,), "|u1"), r"3 bytes are not uint8 of shape \(4,\)"),
        (lambda: view(b"abc", (-3,), "|u1"), "negative"),
        (lambda: view(b"", (2**62, 4), "|u1"), "too big"),
        (lambda: view(b"a", (1,) * 9, "|u1"), "more than 8 dimensions"),
        (lambda: view(bytes(8), (1,), "O"), "bytes cannot hold object"),
        (lambda: summed(b"ab", b"a", "|u1", False), "2 and 1 bytes are not two equal runs"),
        (lambda: summed(b"abc", b"abc", "=i2", False), "not two equal runs of int16"),
        (lambda: summed(b"abcd", b"abcd", "=f4", False), "integers can be summed, not float32"),
        (lambda: summed(b"a", b"a", "|b1", False), "integers can be summed, not bool"),
    ],
)
def test_bytes_that_do_not_fit_are_refused(mistake, message):
    with pytest.raises((TypeError, ValueError), match=message):
        mistake()


@pytest.mark.parametrize("dtype", ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8"])
def test_sums_and_differences_wrap_round_as_numpys_do(dtype):
    first, second = (np.random.default_rng(seed).bytes(8 * 37) for seed in (1, 2))
    one, other = np.frombuffer(first, dtype), np.frombuffer(second, dtype)
    assert summed(first, second, dtype, False) == (one + other).tobytes()
    assert summed(first, second, dtype, True) == (one - other).tobytes()
