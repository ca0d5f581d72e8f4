"""Scan, type a name, and you are in."""

import pytest
from playwright.sync_api import expect

from tests.program import Program

NO_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Blocked", "SecurityError"); },
})"""


@pytest.fixture(scope="module")
def lobby(tmp_path_factory):
    with Program("serve", data=tmp_path_factory.mktemp("lobby")) as program:
        yield program


def test_a_wrong_code_says_why_and_the_right_one_can_be_typed(lobby, new_tablet):
    tablet = new_tablet()
    tablet.open(f"{lobby.origin}/?code=WRONG")
    tablet.sees("That code is not this table's.")

    tablet.type("The code on the table", lobby.code)
    tablet.tap("Join")

    expect(tablet.field("Your name")).to_be_visible()
    assert not tablet.page.evaluate("isSecureContext")


def test_a_page_opened_again_needs_no_code_and_a_name_stays_text(lobby, new_tablet):
    tablet = new_tablet()
    tablet.join(lobby.address, "<b>Ada</b>")

    tablet.open(lobby.origin)

    tablet.sees("<b>Ada</b>")
    expect(tablet.button("Change name")).to_be_visible()
    expect(tablet.page.locator("b")).to_have_count(0)


def test_a_browser_that_blocks_storage_can_join(lobby, new_tablet):
    tablet = new_tablet()
    tablet.page.add_init_script(NO_STORAGE)

    tablet.join(lobby.address, "Bo")

    expect(tablet.button("Change name")).to_be_visible()
