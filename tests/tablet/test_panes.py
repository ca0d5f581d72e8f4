"""Tabs, panes, editors, searches, chat, and buttons that are dropped on each other."""

from playwright.sync_api import expect

from tests.tablet.atlas import TABS
from tests.tablet.browser import PHONE

IS_IN_PLACE = """() => [...document.querySelectorAll("#game > *")].every((root) =>
    root.scrollHeight <= root.clientHeight && root.scrollWidth <= root.clientWidth)"""


def test_tabs_and_panes_fit_a_phone_and_spread_out_on_a_tablet(desk):
    board, tools = (desk.page.locator(".panes > *").nth(place) for place in range(2))
    label = desk.button("Event Machine").locator(".button-label")
    tabs = [desk.button(name).first.bounding_box() for name in TABS]
    assert all(min(tab["width"], tab["height"]) >= 44 for tab in tabs)
    assert tabs[-1]["x"] + tabs[-1]["width"] <= PHONE[0]
    expect(desk.button("Map")).to_have_attribute("aria-pressed", "true")
    expect(label).to_be_hidden()
    assert tools.bounding_box()["y"] > board.bounding_box()["y"] + 300
    assert desk.page.evaluate(IS_IN_PLACE)

    desk.resize((1024, 768))

    expect(label).to_be_visible()
    assert 0.6 * 1024 < tools.bounding_box()["x"] < 0.66 * 1024
    assert board.bounding_box()["height"] > 500
    desk.resize(PHONE)


def test_an_editor_shows_what_the_host_made_of_its_text(desk):
    desk.click_unseen("Sheet")
    expect(desk.field("Health")).to_have_attribute("inputmode", "decimal")
    desk.fill("Health", "99")
    desk.fill("Notes", "One.\nTwo.")

    desk.tap("Save")

    desk.sees(repr("One.\nTwo."))
    for label, text in (("Name", "Wren"), ("Health", "20"), ("Notes", "One.\nTwo.")):
        expect(desk.field(label)).to_have_value(text)


def test_a_new_value_reaches_every_field_but_the_one_being_typed_in(desk):
    desk.click_unseen("Sheet")
    desk.fill("Notes", "Half a")

    desk.click_unseen("Wound")

    expect(desk.field("Health")).to_have_value("11")
    expect(desk.field("Notes")).to_have_value("Half a")
    expect(desk.field("Notes")).to_be_focused()


def test_a_search_keeps_its_focus_and_its_text_while_its_results_move_and_trim_it(desk):
    desk.click_unseen("Setting")
    desk.check(axe=False)
    box = desk.page.get_by_role("searchbox")

    desk.search("g")
    desk.page.keyboard.type("o ")
    desk.rest()

    desk.sees("3 found")
    expect(box).to_have_value("go ")
    expect(box).to_be_focused()


def test_a_chat_stays_at_its_end_unless_it_was_scrolled_back(desk):
    desk.click_unseen("Chat")
    desk.fill("Message", "Hello")
    desk.click_unseen("Send")
    expect(desk.page.get_by_text("Line 30")).to_be_in_viewport(ratio=1)
    expect(desk.field("Message")).to_have_value("")

    desk.page.locator(".scroll").evaluate("(log) => (log.scrollTop = 0)")
    desk.rest()
    desk.click_unseen("Send")

    expect(desk.page.get_by_text("Line 31")).to_be_attached()
    expect(desk.page.get_by_text("Line 0")).to_be_in_viewport()


def test_a_button_dropped_on_another_taps_both(desk):
    desk.click_unseen("Event Machine")
    x, y = desk.middle_of(desk.button("Bear"))

    desk.hold_along([(x, y), (x + 30, y), desk.middle_of(desk.button("Bed"))])
    expect(desk.page.locator(".ghost canvas")).to_be_visible()
    expect(desk.page.locator(".catching")).to_have_text("Bed")
    desk.let_go()
    desk.sees("Bear on Bed")

    desk.drag_button("Cart", "Boar")
    desk.sees("Cart on Boar")


def test_a_move_up_a_list_of_draggable_buttons_scrolls_it_and_taps_nothing(desk):
    desk.click_unseen("Event Machine")

    desk.swipe(((90, 500), (110, 300)))

    desk.page.wait_for_function("() => document.querySelector('.scroll').scrollTop > 0")
    expect(desk.page.locator(".draggable[aria-pressed]")).to_have_count(0)
