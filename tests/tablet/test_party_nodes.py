"""Scenes, puzzles, quick answers, haze, dice and music, which share one host to save time."""

import re

import pytest
from playwright.sync_api import expect

from tests.tablet.browser import LARGE_TABLET, PHONE, Tablet
from tests.tablet.party import ITEMS, LETTERS, OTHER_ITEMS, OTHER_LETTERS, PAGES, STOPS

HORSE, MOUSE, WHALE, CAT = ITEMS
SPIES = """
    window.taps = [];
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (frame) {
        const message = JSON.parse(frame);
        if (message.type !== "Tap") return send.call(this, frame);
        taps.push(message);
        if (window.heldBack) heldBack.push(() => send.call(this, frame));
        else send.call(this, frame);
    };
    window.notes = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
        notes.push(Math.round(this.frequency.value));
        start.call(this, when);
    };
    window.vibrations = [];
    navigator.vibrate = (pattern) => vibrations.push(pattern);
    window.animated = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...details) {
        animated.push(animate.apply(this, details));
        return animated.at(-1);
    };
"""
MIDDLES_OF_THE_HOP = """(shares) => {
    const hop = animated.find(({ effect }) => effect.target.matches(".sprite"));
    return shares.map((share) => {
        hop.pause();
        hop.currentTime = share * hop.effect.getTiming().duration;
        const { x, y, width, height } = hop.effect.target.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
    });
}"""
TUMBLES = """() => animated
    .filter(({ effect }) => effect.target.matches(".die-body"))
    .map(({ effect }) => effect.getTiming().duration)"""
WARP = "() => document.querySelector('#warp-large feColorMatrix').getAttribute('values')"


@pytest.fixture(scope="module")
def guest(browser, shared_showcase):
    with Tablet(browser, PHONE) as tablet:
        tablet.context.add_init_script(SPIES)
        tablet.join(shared_showcase.address, "Wilhelmina Wu")
        tablet.tap("Gallery")
        yield tablet


@pytest.fixture
def visit(guest):
    """Opens one of the party's pages on a phone."""

    def open_page(name):
        click_unseen(guest, name.title())
        guest.page.evaluate("taps.length = animated.length = vibrations.length = 0")
        return guest

    yield open_page
    guest.page.emulate_media(reduced_motion="no-preference")
    click_unseen(guest, "Back")
    errors, guest.errors = guest.errors, []
    assert errors == []


def click_unseen(tablet, label):
    """Cause an update without moving the focus, as another player would."""
    tablet.page.locator(f'button[aria-label="{label}"]').dispatch_event("click")
    tablet.rest()


def heard(tablet):
    return tablet.page.get_by_text("Heard:").text_content().removeprefix("Heard:").strip()


def sent(tablet):
    return [tap.get("cells") for tap in tablet.page.evaluate("taps")]


def hold_taps_back(tablet):
    tablet.page.evaluate("window.heldBack = []")


def pass_taps_on(tablet):
    tablet.page.evaluate("() => { heldBack.forEach((send) => send()); heldBack = undefined; }")
    tablet.rest()


# Scenes


def test_a_tap_goes_to_the_top_thing_with_an_action_that_shows_there(visit):
    tablet = visit("picture")
    under_a_disc_with_no_action, in_the_boulders_clear_corner = (300, 400), (160, 540)

    tablet.tap_scene(under_a_disc_with_no_action)
    tablet.tap_scene(in_the_boulders_clear_corner)
    tablet.tap_thing("Lock")

    assert heard(tablet) == "boulder lawn"
    tablet.sees("It is locked.")


def test_a_small_sprite_takes_a_near_miss_and_the_scene_takes_a_far_one(visit):
    tablet = visit("picture")
    mite, scout = tablet.scene_points([(300, 250), (800, 200)])

    for (x, y), miss in ((mite, 18), (scout, 24), (scout, 36)):
        tablet.page.touchscreen.tap(x + miss, y)
        tablet.rest()

    assert heard(tablet).startswith("mite scout ((")
    assert sent(tablet)[-1] == [pytest.approx([800 + 36 / 0.332, 200], abs=3)]


def test_a_keyboard_reaches_a_disc(visit):
    tablet = visit("picture")

    tablet.button("Lawn").press("Enter")

    tablet.sees("Heard: lawn")


def test_a_pawn_hops_along_its_route(visit):
    tablet = visit("track")

    tablet.tap_thing("Stop 4")

    middles = tablet.page.evaluate(MIDDLES_OF_THE_HOP, [0, 0.25, 0.5, 0.75, 1])
    assert middles == [pytest.approx(point, abs=1) for point in tablet.scene_points(STOPS[:5])]


def test_each_finger_sends_its_own_line_simplified_and_clamped(visit):
    tablet = visit("canvas")
    straight = [(200 + 4 * step, 200) for step in range(16)]

    tablet.draw(straight, [(500, 800), (500, 950), (500, 1080)])

    short, clamped = sorted(sent(tablet))
    assert len(short) <= 4
    assert (short[0], short[-1]) == ([200, 200], [260, 200])
    assert clamped[-1] == [500, 1000]
    expect(tablet.page.locator(".scene-things .curve").first).to_be_visible()


def test_ink_stays_until_the_host_answers(visit):
    tablet = visit("canvas")
    ink = tablet.page.locator(".scene-ink .curve")
    hold_taps_back(tablet)

    tablet.page.touchscreen.tap(*tablet.scene_points([(500, 500)])[0])
    expect(ink).to_have_count(1)
    pass_taps_on(tablet)

    expect(ink).to_have_count(0)
    assert sent(tablet) == [[[500, 500]]]


def test_a_long_line_goes_in_joined_parts_of_at_most_400_points(visit):
    tablet = visit("canvas")
    start, *zigzag = tablet.scene_points([(50 + 2 * n, 300 + 200 * (n % 2)) for n in range(450)])

    tablet.page.mouse.move(*start)
    tablet.page.mouse.down()
    # A real mouse would take a frame for each point.
    tablet.scene().evaluate(
        """(scene, points) => points.forEach(([clientX, clientY]) => scene.dispatchEvent(
            new PointerEvent("pointermove", { pointerId: 1, clientX, clientY })))""",
        zigzag,
    )
    tablet.page.mouse.up()
    tablet.rest()

    first, second = sent(tablet)
    assert len(first) == 400
    assert second[0] == first[-1]


# Letters


def test_two_fingers_trace_two_words_with_diagonals(visit):
    tablet = visit("letters")
    assert tablet.letters == LETTERS

    tablet.trace([(0, 0), (1, 1), (0, 1)], [(3, 0), (2, 1), (2, 2), (1, 3)])

    words = ["".join(LETTERS[row][column] for row, column in cells) for cells in sent(tablet)]
    assert sorted(words) == ["CRA", "MIND"]


def test_going_back_a_tile_undoes_it_and_the_word_so_far_shows(visit):
    tablet = visit("letters")

    tablet.hold_along(tablet.letter_points([(0, 0), (0, 3), (0, 2)]))
    expect(tablet.page.get_by_role("status")).to_have_text("CAT")
    tablet.let_go()

    assert heard(tablet) == "CAT"


def test_tiles_tapped_one_by_one_are_sent_by_the_last_again(visit):
    tablet = visit("letters")
    far_away = (3, 3)

    for point in tablet.letter_points([far_away, (1, 1), (1, 2), (1, 3), (1, 3)]):
        tablet.page.touchscreen.tap(*point)
    tablet.letter((0, 1)).focus()
    for key in ("Enter", "ArrowRight", "Enter", "Enter"):
        tablet.page.keyboard.press(key)
    tablet.rest()

    assert heard(tablet) == "RED AT"


def test_a_trace_survives_an_update_but_not_new_letters(visit):
    tablet = visit("letters")

    for label in ("Update", "Change"):
        tablet.hold_along(tablet.letter_points([(0, 1), (0, 2)]))
        click_unseen(tablet, label)
        tablet.let_go()

    assert (heard(tablet), tablet.letters) == ("AT", OTHER_LETTERS)


# Orderings


def test_the_others_slide_aside_for_a_dragged_item_and_the_order_is_sent(visit):
    tablet = visit("ordering")
    top, _, third = (tablet.middle_of(tablet.item(place)) for place in range(3))

    tablet.hold((top, third))
    tablet.page.wait_for_function(
        """(y) => {
            const box = document.querySelectorAll(".ordering-item")[1].getBoundingClientRect();
            return Math.abs(box.y + box.height / 2 - y) < 1;
        }""",
        arg=top[1],
    )
    tablet.let_go()
    assert tablet.order == [MOUSE, WHALE, HORSE, CAT]
    tablet.put_in_order([MOUSE, CAT, HORSE, WHALE])
    tablet.tap("Done")

    assert heard(tablet) == "(1, 3, 0, 2)"


def test_two_taps_swap_and_the_order_lasts_until_the_items_change(visit):
    tablet = visit("ordering")

    tablet.item(0).tap()
    tablet.item(3).tap()
    tablet.item(0).press("ArrowDown")
    click_unseen(tablet, "Update")
    assert tablet.order == [MOUSE, CAT, WHALE, HORSE]

    click_unseen(tablet, "Change")
    assert tablet.order == list(OTHER_ITEMS)


# Quick answers


def test_a_quick_field_keeps_its_focus_and_text_whatever_happens_around_it(visit):
    tablet = visit("answers")
    field, keyboard = tablet.field("Answer"), tablet.page.keyboard

    keyboard.type("ca")
    tablet.tap("Update")
    keyboard.type("rp")
    click_unseen(tablet, "Change")
    keyboard.type("et")
    tablet.tap("Send")

    assert heard(tablet) == "carpet"
    expect(field).to_be_focused()
    expect(field).to_have_value("")
    for name, value in (
        ("autocorrect", "off"),
        ("autocapitalize", "none"),
        ("spellcheck", "false"),
    ):
        expect(field).to_have_attribute(name, value)


def test_what_is_typed_while_an_answer_is_on_its_way_is_kept(visit):
    tablet = visit("answers")
    hold_taps_back(tablet)

    tablet.page.keyboard.type("\ncat\ndo")
    pass_taps_on(tablet)
    tablet.page.keyboard.type("g\n")

    tablet.sees("Heard: cat dog")


def test_the_next_answer_replaces_a_refused_one(visit):
    tablet = visit("answers")

    tablet.answer("no")
    expect(tablet.field("Answer")).to_have_value("no")
    tablet.page.keyboard.type("yes\n")

    tablet.sees("Heard: yes")


# Haze, dice, clocks, music and cues


def test_haze_blurs_and_moves_and_its_buttons_work(visit):
    tablet = visit("haze")
    before = tablet.page.evaluate(WARP)

    tablet.tap("Jupiter")

    assert heard(tablet) == "Jupiter"
    expect(tablet.page.get_by_text("Lighthouse")).to_have_css("filter", re.compile("warp.*blur"))
    tablet.page.wait_for_function(f"(before) => ({WARP})() !== before", arg=before)


def test_with_reduced_motion_haze_is_still_and_no_confetti_falls(visit):
    tablet = visit("haze")
    tablet.page.emulate_media(reduced_motion="reduce")
    word = tablet.page.get_by_text("Lighthouse")
    expect(word).to_have_css("animation-name", "none")
    before = tablet.page.evaluate(WARP)

    tablet.tap("Cheer")
    tablet.page.wait_for_function("() => vibrations.length")

    expect(word).to_have_css("filter", re.compile("warp.*blur"))
    assert tablet.page.evaluate(WARP) == before
    assert tablet.page.locator(".confetti").count() == 0


def test_a_die_is_thrown_by_a_tap_or_a_flick_and_tumbles_only_then(visit):
    tablet = visit("dice")
    die = tablet.page.locator(".die").first
    x, y = tablet.middle_of(die)

    tablet.tap("Throw")
    tablet.swipe(((x, y), (x + 120, y - 60)))
    click_unseen(tablet, "Update")

    expect(tablet.button("Throw, showing 6")).to_be_visible()
    expect(die.locator(".die-face").first.locator(".pip")).to_have_count(6)
    expect(tablet.page.get_by_role("img", name="Twenty, showing 17")).to_have_text("17")
    assert [duration < 1000 for duration in tablet.page.evaluate(TUMBLES)] == [True] * 4


def test_countdowns_show_minutes_and_a_dial_is_urgent_in_its_last_ten_seconds(visit):
    tablet = visit("dice")
    timers = tablet.page.get_by_role("timer")

    expect(timers).to_have_text(["1:01", "1:23", "0:09"])
    click_unseen(tablet, "Update")

    expect(timers.first).to_have_text("59")
    expect(tablet.page.locator(".countdown.urgent")).to_have_text(["0:09"])


def test_each_finger_sounds_the_keys_that_it_crosses_and_nothing_is_sent(visit):
    tablet = visit("music")
    a4, c5, d5 = (
        tablet.middle_of(tablet.button(key).locator("span")) for key in ("A4", "C5", "D5")
    )

    tablet.hold_along([a4], [c5, d5])
    expect(tablet.page.locator(".piano-key.down")).to_have_text(["A", "D"])
    tablet.let_go()

    expect(tablet.page.locator(".piano-key.down")).to_have_count(0)
    assert tablet.page.evaluate("[notes, taps]") == [[440, 523, 587], []]


def test_a_record_turns_only_while_it_plays(visit):
    tablet = visit("music")
    disc = tablet.page.locator(".record-disc")

    expect(disc).to_have_css("animation-play-state", "running")
    click_unseen(tablet, "Change")
    expect(disc).to_have_css("animation-play-state", "paused")


def test_a_chime_vibrates_and_confetti_falls_and_is_cleared_away(visit):
    tablet = visit("answers")
    confetti = tablet.page.locator(".confetti")

    tablet.tap("Cheer")

    expect(confetti).to_have_count(1)
    assert tablet.page.evaluate("vibrations") == [[160]]
    tablet.page.evaluate("animated.forEach((animation) => animation.finish())")
    expect(confetti).to_have_count(0)


# Fit


@pytest.mark.parametrize(
    ("size", "names"),
    [(LARGE_TABLET, ("track", "canvas", "letters")), (PHONE, PAGES)],
    ids=["tablet", "phone"],
)
def test_pages_fit_with_no_scrolling_and_keep_their_shapes(guest, size, names):
    guest.resize(size)
    for name in names:
        click_unseen(guest, name.title())
        assert (name, guest.faults(axe=False)) == (name, [])
        expect(guest.button("Cheer")).to_be_in_viewport(ratio=1)
        if name == "track":
            box = guest.scene("Track").bounding_box()
            assert box["width"] / box["height"] == pytest.approx(1.6, abs=0.01)
            assert box["width"] > 0.85 * size[0]
        click_unseen(guest, "Back")
