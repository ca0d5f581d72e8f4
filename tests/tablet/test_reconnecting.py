"""Phones sleep, and networks fail. A tap applies once, or visibly not at all."""

import pytest
from playwright.sync_api import expect

from tests.program import Program
from tests.tablet.conftest import SHOWCASE
from tests.tablet.wiretap import Wiretap

LOST_TAP = "Your last tap did not reach the table."


@pytest.fixture(scope="module")
def wiretap(seated):
    return Wiretap(seated)


@pytest.fixture
def wired(wiretap, gallery):
    wiretap.taps.clear()
    return gallery, wiretap


def test_a_lost_tap_is_reported_and_never_sent_again(wired):
    tablet, wiretap = wired
    wiretap.losing = {"Tap"}
    tablet.type("Words", "hello")
    tablet.button("Say").tap()
    wiretap.wait_until(lambda: wiretap.taps[-1].get("texts") == ["hello"])

    wiretap.cut()

    tablet.sees(LOST_TAP)
    expect(tablet.field("Words")).to_have_value("hello")
    assert [tap.get("texts") for tap in wiretap.taps].count(["hello"]) == 1


def test_a_tap_whose_reply_was_lost_is_not_reported(wired):
    tablet, wiretap = wired
    wiretap.losing = {"Reply"}
    tablet.type("Words", "hello")
    tablet.button("Say").tap()
    tablet.sees("You said hello")

    wiretap.cut()

    tablet.rest()
    assert tablet.page.get_by_text(LOST_TAP).count() == 0
    expect(tablet.field("Words")).to_have_value("")


def test_a_refusal_that_was_lost_is_told_on_coming_back(wired):
    tablet, wiretap = wired
    wiretap.losing = {"Reply"}
    tablet.type("Words", "no")
    tablet.button("Say").tap()
    wiretap.wait_until(lambda: wiretap.taps[-1].get("texts") == ["no"])

    wiretap.cut()

    tablet.sees("Say something else.")


def test_the_heartbeat_notices_a_socket_that_has_gone_silent(showcase, new_tablet):
    tablet = new_tablet(reduced_motion="reduce")
    wiretap = Wiretap(tablet)
    tablet.page.clock.install()
    tablet.join(showcase.address, "Ada")
    count = len(wiretap.sockets)

    def has_reconnected():
        tablet.page.clock.fast_forward(500)
        return len(wiretap.sockets) > count

    wiretap.losing = {"Ping", "Time"}

    wiretap.wait_until(has_reconnected)
    expect(tablet.page.locator("body")).to_have_attribute("data-link", "joined")
    expect(tablet.button("Beetle")).to_be_visible()


def test_reconnecting_leaves_the_camera_and_the_focus_alone(wired):
    tablet, wiretap = wired
    tablet.tap("Board")
    tablet.pan(-90, -60)
    camera = tablet.camera
    tablet.tap_cell((5, 5))
    tablet.sees("Ground at (5, 5)")

    wiretap.cut()

    tablet.sees("Ground at (5, 5)")
    assert tablet.camera == pytest.approx(camera, abs=0.01)


def test_the_page_says_that_the_table_is_lost_and_returns_to_its_seat(showcase, new_tablet):
    tablet = new_tablet()
    tablet.join(showcase.address, "Ada")
    tablet.tap_cell((2, 2))
    tablet.tap_cell((2, 3))
    showcase.kill()
    tablet.sees("Lost the table.")
    tablet.tap("Gallery")
    tablet.sees("That was not sent")

    with Program("serve", "showcase", "--plugin", SHOWCASE, data=showcase.data, port=showcase.port):
        tablet.page.evaluate("dispatchEvent(new Event('online'))")
        expect(tablet.page.get_by_text("Lost the table.")).to_have_count(0)
        expect(tablet.button("Beetle")).to_have_attribute("data-cell", "2,3")
        tablet.page.close()
    tablet.errors[:] = [error for error in tablet.errors if "net::ERR_" not in error]
