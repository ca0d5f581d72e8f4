"""Scan, type a name, and you are in."""

from playwright.sync_api import expect

NO_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Blocked", "SecurityError"); },
})"""


def test_a_wrong_code_says_why_and_the_right_one_can_be_typed(showcase, new_tablet):
    tablet = new_tablet()
    tablet.open(f"{showcase.origin}/?code=WRONG")
    tablet.sees("That code is not this table's.")

    tablet.type("The code on the table", showcase.code)
    tablet.tap("Join")

    expect(tablet.field("Your name")).to_be_visible()
    assert not tablet.page.evaluate("isSecureContext")


def test_a_page_opened_again_keeps_its_seat_without_the_code(showcase, new_tablet):
    tablet = new_tablet()
    tablet.join(showcase.address, "Ada")

    tablet.open(showcase.origin)

    expect(tablet.button("Beetle")).to_be_visible()
    tablet.sees("Ada")


def test_a_browser_that_blocks_storage_can_play(showcase, new_tablet):
    tablet = new_tablet()
    tablet.page.add_init_script(NO_STORAGE)

    tablet.join(showcase.address, "Ada")

    expect(tablet.button("Beetle")).to_be_visible()


def test_markup_in_a_name_stays_text(showcase, new_tablet):
    tablet = new_tablet()

    tablet.join(showcase.address, "<b>Ada</b>")

    tablet.sees("<b>Ada</b>")
    expect(tablet.page.locator("b")).to_have_count(0)
