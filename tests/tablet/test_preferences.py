"""A tablet's own settings take effect at once, and stay on that device."""

from playwright.sync_api import expect

from tests.tablet.browser import PHONE

SETTINGS = "Text, motion and sound"
COUNTING = """window.buzzes = 0; navigator.vibrate = () => Boolean(++window.buzzes)"""


def test_the_settings_take_effect_and_are_remembered_by_that_device_alone(tales, new_tablet):
    ada, bo = new_tablet(PHONE), new_tablet(PHONE, reduced_motion="reduce")
    ada.page.add_init_script(COUNTING)
    ada.open(tales.address)
    ada.tap(SETTINGS)
    expect(ada.page.locator(".dialog")).to_have_css("animation-name", "rise")
    for label in ("Larger text", "Reduced motion", "Sound and vibration"):
        ada.flip(label)
    assert ada.page.evaluate("buzzes") == 0

    ada.join(tales.address, "Ada")
    bo.join(tales.address, "Bo")
    for tablet, size, switches in ((ada, 18, [1, 1, 0]), (bo, 15, [0, 1, 1])):
        tablet.tap("Menu")
        tablet.tap(SETTINGS)
        expect(tablet.page.locator("body")).to_have_css("font-size", f"{size}px")
        expect(tablet.page.locator(".dialog")).to_have_css("animation-name", "none")
        assert [each.is_checked() for each in tablet.page.get_by_role("switch").all()] == switches

    ada.flip("Sound and vibration")
    assert ada.page.evaluate("buzzes") == 1
    bo.flip("Reduced motion")
    expect(bo.page.locator(".dialog")).to_have_css("animation-name", "rise")
