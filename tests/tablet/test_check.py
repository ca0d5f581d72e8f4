"""The check that the other browser tests lean on finds each kind of fault."""

import pytest

from tests.tablet.browser import PHONE

PAGE = """<!doctype html><html lang="en"><title>Faults</title>
<meta name="viewport" content="width=device-width"><body style="font: 16px sans-serif">"""
SOUND = """<button style="width: 44px; height: 44px">Go</button>
<div style="height: 20px; overflow: hidden auto" tabindex="0">One<br>Two</div><div>Three</div>"""
MISFITS = {
    "too small: Go": '<button style="width: 44px; height: 43px">Go</button>',
    "off the side: Wide": '<p style="margin-left: -20px; padding-left: 30px">Wide</p>',
    "clipped: Narrow": '<p style="width: 20px; overflow: hidden">Narrow</p>',
    "clipped: Low": '<p style="height: 8px; overflow: hidden">Low</p>',
    "spills: Tall": '<div class="card" style="height: 4px">Tall</div>',
    "broken: Marionette": '<p style="width: 50px; overflow-wrap: break-word">Marionette</p>',
    "overlap: One / Two": '<div>One</div><div style="margin-top: -14px">Two</div>',
}


def test_each_kind_of_fault_is_found_and_a_sound_page_passes(new_tablet):
    tablet = new_tablet(PHONE)
    tablet.page.set_content(PAGE + SOUND)
    tablet.check()
    for misfit, body in MISFITS.items():
        tablet.page.set_content(PAGE + body)
        assert tablet.faults(axe=False) == [misfit]

    tablet.page.set_content(
        f"""{PAGE}<button style="width: 44px; height: 44px"></button>
        <p style="color: #bbb; background: linear-gradient(#fff1, #fff0), white">Faint</p>
        <script>console.error("Broken")</script>"""
    )
    with pytest.raises(AssertionError, match=r"(?s)button-name.*color-contrast.*Broken"):
        tablet.check()
    tablet.errors.clear()
