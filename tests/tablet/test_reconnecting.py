"""Phones sleep, and networks fail. A tap applies once, or visibly not at all."""

import json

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


def test_a_refusal_that_was_lost_is_told_on_coming_back_though_a_later_tap_counted(wired):
    tablet, wiretap = wired
    wiretap.losing = {"Reply"}
    tablet.type("Words", "no")
    tablet.button("Say").tap()
    wiretap.wait_until(lambda: wiretap.taps[-1].get("texts") == ["no"])
    tablet.button("Reverse").dispatch_event("click")
    wiretap.wait_until(lambda: "texts" not in wiretap.taps[-1])

    wiretap.cut()

    tablet.sees("Say something else.")
    expect(tablet.field("Words")).to_have_value("no")


def test_a_host_that_has_forgotten_the_tab_does_not_invite_a_second_tap(wired):
    tablet, wiretap = wired
    wiretap.losing = {"Reply"}
    wiretap.amending = {"Welcome": {"last_tap": 0, "is_remembered": False}}
    tablet.button("Reverse").dispatch_event("click")

    wiretap.cut()

    tablet.sees("Look whether your last tap counted")


def test_a_tap_on_the_last_connections_screen_is_stale_though_its_revision_comes_again(
    wiretap, board
):
    board.page.reload()
    wiretap.wait_until(board.button("Gallery").count)
    wiretap.next_losing = {"Update"}
    wiretap.cut()

    board.button("Gallery").dispatch_event("click")

    board.sees("The screen changed before your tap arrived.")


def test_a_tap_that_the_host_cannot_read_is_refused_and_not_waited_for(wired):
    tablet, wiretap = wired
    wiretap.amending = {"Tap": {"texts": ["\ud83d"]}}
    tablet.button("Reverse").dispatch_event("click")
    tablet.sees("That message is malformed")
    expect(tablet.page.locator("body[data-waiting]")).to_have_count(0)


def test_a_page_that_is_put_off_says_why_and_comes_back_by_itself(wired):
    tablet, wiretap = wired
    count = len(wiretap.sockets)
    wiretap.next_losing = {"Hello"}
    denied = json.dumps({"type": "Denied", "reason": "The table is full.", "is_passing": True})

    wiretap.sockets[-1].send(denied)

    tablet.sees("The table is full. Still trying…")
    wiretap.wait_until(lambda: len(wiretap.sockets) > count)
    wiretap.cut()


def test_the_heartbeat_notices_a_silent_socket_and_a_page_shown_again_waits_for_no_timer(
    showcase, new_tablet
):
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

    tablet.page.clock.pause_at(tablet.page.evaluate("Date.now()") / 1000 + 4)
    expect(tablet.page.locator("body")).to_have_attribute("data-link", "joined")
    wiretap.sockets[-1].close()
    expect(tablet.page.locator("body")).to_have_attribute("data-link", "lost")
    tablet.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(tablet.page.locator("body")).to_have_attribute("data-link", "joined")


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
