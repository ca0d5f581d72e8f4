"""Every screen fits every device, and can be hit with a finger."""

import pytest
from playwright.sync_api import expect

from tests.tablet.browser import LARGE_TABLET, PHONE, PHONE_SIDEWAYS, TALL_PHONE

MISFITS = """() => {
    for (const animation of document.getAnimations()) animation.cancel();
    const misfits = [];
    for (const element of document.querySelectorAll("body *")) {
        const box = element.getBoundingClientRect();
        const { left, right } = box;
        // A button is drawn smaller while pressed, and for a moment after a tap.
        const laidOut = { width: element.offsetWidth, height: element.offsetHeight };
        const { width, height } = element.matches(".button:active") ? laidOut : box;
        const name = element.getAttribute("aria-label") ?? element.textContent.slice(0, 40);
        // A scene clips what it holds, and finds small things by their distance from the finger.
        if (!element.checkVisibility() || element.matches(".scene *, .definitions *")) continue;
        if (element.matches("button:not(.black), input") && Math.min(width, height) < 43.9) {
            misfits.push(`too small: ${name}`);
        }
        if (element.closest(".viewport")) continue;
        if (left < -0.5 || right > innerWidth + 0.5) misfits.push(`off the side: ${name}`);
        if (element.matches(".text, .button") && element.scrollWidth > width + 1) {
            misfits.push(`spills: ${name}`);
        }
    }
    return misfits;
}"""


@pytest.mark.parametrize("size", [PHONE, PHONE_SIDEWAYS, TALL_PHONE, LARGE_TABLET], ids=str)
def test_nothing_is_too_wide_or_too_small(board, size):
    board.resize(size)
    board.tap_cell((2, 2))
    expect(board.button("Start over")).to_be_in_viewport(ratio=1)
    assert board.page.evaluate(MISFITS) == []

    for label in ("Gallery", "Sheet", "Close", "Menu", "Change name"):
        board.tap(label)
        assert board.page.evaluate(MISFITS) == []
