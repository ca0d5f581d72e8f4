"""Every screen fits every device, and can be hit with a finger."""

import pytest
from playwright.sync_api import expect

from tests.tablet.browser import LARGE_TABLET, PHONE, PHONE_SIDEWAYS, TALL_PHONE


@pytest.mark.parametrize("size", [PHONE, PHONE_SIDEWAYS, TALL_PHONE, LARGE_TABLET], ids=str)
def test_nothing_is_too_wide_or_too_small(board, size):
    board.resize(size)
    board.tap_cell((2, 2))
    expect(board.button("Start over")).to_be_in_viewport(ratio=1)
    board.check(axe=False)

    for label in ("Gallery", "Sheet", "Close", "Menu", "Change name"):
        board.tap(label)
        board.check(axe=False)
