"""The nodes that are not on a board."""

import re

from playwright.sync_api import expect

from tests.tablet.showcase import MARKUP

HIDE = "Object.defineProperty(document, 'hidden', { value: true })"


def test_markup_stays_text(gallery):
    gallery.sees(MARKUP)
    expect(gallery.page.locator("#game img, #game b")).to_have_count(0)


def test_half_typed_text_and_the_focus_survive_an_update_that_reorders_the_screen(gallery):
    gallery.type("Words", "half a")

    gallery.click_unseen("Reverse")
    gallery.page.keyboard.type(" thought")

    expect(gallery.page.locator("#game > * > :first-child")).to_contain_text("The beetle is on")
    expect(gallery.field("Words")).to_have_value("half a thought")


def test_a_form_keeps_its_text_until_it_is_accepted(gallery):
    gallery.type("Words", "no")
    gallery.tap("Say")
    gallery.sees("Say something else.")
    expect(gallery.field("Words")).to_have_value("no")

    gallery.field("Words").fill("yes")
    gallery.tap("Say")
    gallery.sees("You said yes")
    expect(gallery.field("Words")).to_have_value("")


def test_a_finger_scrolls_the_root_and_an_update_leaves_it_there(gallery):
    root = gallery.page.locator("#game > *")
    gallery.swipe(((200, 700), (200, 500)))
    gallery.page.wait_for_function("() => document.querySelector('#game > *').scrollTop > 0")
    root.evaluate("(root) => (root.scrollTop = 100)")

    gallery.click_unseen("Inner")

    gallery.sees("The inner button")
    assert root.evaluate("(root) => root.scrollTop") == 100


def test_a_dimmed_button_says_why_and_does_nothing(gallery):
    gallery.tap("Locked")

    expect(gallery.page.get_by_role("log")).to_have_text("Not until dawn.")
    gallery.sees("Nothing yet")


def test_a_card_and_a_button_inside_it_take_their_own_taps(gallery):
    gallery.tap("Inner")
    gallery.sees("The inner button")

    gallery.button(re.compile("^A card")).tap(position={"x": 30, "y": 20})
    gallery.sees("The card")


def test_a_dialog_closes_by_its_button_a_tap_outside_or_escape(gallery):
    dialog = gallery.page.get_by_role("dialog", name="A long sheet")
    for close in (
        lambda: gallery.tap("Close"),
        lambda: gallery.page.touchscreen.tap(100, 10),
        lambda: gallery.page.keyboard.press("Escape"),
    ):
        gallery.tap("Sheet")
        expect(dialog).to_be_focused()
        close()
        expect(dialog).to_have_count(0)


def test_a_dialog_on_a_hidden_page_shows_in_the_title(gallery):
    gallery.page.evaluate(HIDE)

    gallery.click_unseen("Sheet")

    expect(gallery.page).to_have_title("● A long sheet")


def test_figures_have_words_for_screen_readers(gallery):
    for name in ("Charge 3 of 5", "Health", "Amber: 0, 1, 3, 4, 8", "QR code"):
        expect(gallery.page.get_by_role("img", name=name)).to_be_visible()


def test_a_printout_prints_only_its_children_black_on_white_over_pages(gallery):
    page = gallery.page
    page.evaluate("() => { window.print = () => (document.title = 'Printing'); }")
    gallery.tap("Paper")
    gallery.tap("Print the note")
    gallery.tap("Print the ledger")
    expect(page).to_have_title("Printing")
    expect(page.get_by_text("Entry 8")).to_be_hidden()
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2

    page.emulate_media(media="print")
    try:
        printed = [line for line in page.inner_text("body").splitlines() if "Ink" not in line]
        assert printed == ["The ledger", *(f"Entry {number}" for number in range(9))]
        expect(page.get_by_text("Entry 8")).to_have_css("color", "rgb(0, 0, 0)")
        expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    finally:
        page.emulate_media(media="null")

    gallery.tap("Gallery")
    expect(page.locator(".printout, .printing")).to_have_count(0)
