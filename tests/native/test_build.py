import doctest
import os

import pytest

import native
from native import board, combat, frozen, grid, masks, probes, sight, walls


@pytest.mark.parametrize("module", [combat, frozen, grid, masks, probes, sight, walls])
def test_the_examples_in_the_docstrings_hold(module):
    failed, attempted = doctest.testmod(module)
    assert attempted > 0
    assert failed == 0


@pytest.mark.parametrize("module", [board, combat, sight, walls])
def test_bounds_are_checked_in_the_checked_build_and_only_there(module):
    assert module.bounds_are_checked() == (os.environ.get("SWITCHSCREEN_CHECKED_KERNELS") == "1")


def test_the_public_module_offers_every_kernel():
    from switchscreen import kernels

    assert kernels.__all__ == native.__all__
    assert all(getattr(kernels, name) is getattr(native, name) for name in native.__all__)
    for name in kernels.__all__:
        assert getattr(kernels, name) is getattr(native, name)
