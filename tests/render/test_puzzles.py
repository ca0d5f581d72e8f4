"""Letters, orderings and letter keys: what is worked on at the table, and only then sent."""

import numpy as np
import pytest
from msgspec.structs import replace

from ecs import ui
from tests.render.rig import Rig
from tests.render.showcase import ACTION, challenge

ROWS = ("tape", "risn", "odel", "mwqu")
PLANETS = ("Earth", "Mars", "Mercury", "Venus")
SIDES = pytest.mark.parametrize(("place", "far"), [("west", False), ("center", True)])


def letters(place="south", rows=ROWS):
    return challenge(ui.Letters(rows, action=ACTION, grow=True, key="it"), place)


def ordering(place="south", items=PLANETS):
    return challenge(ui.Ordering(items, "Done", action=ACTION, key="it"), place)


def keys(place="south"):
    return challenge(ui.Form((ui.Field("Answer", 7),), "Go", True, action=ACTION, key="it"), place)


def drag(rig, *parts, far=False):
    rig.drag(*(rig.target("it", part, far) for part in parts))


def tap(rig, *parts, far=False):
    for part in parts:
        rig.tap(rig.target("it", part, far))


def sent(rig):
    return [tap.cells for tap in rig.taps]


def order(rig):
    tap(rig, "submit")
    return [PLANETS[row] for row, _ in rig.taps[-1].cells]


@SIDES
def test_a_traced_word_is_sent_as_its_cells(place, far):
    rig, word = Rig(letters(place)), ((0, 0), (1, 1), (0, 2), (0, 3))
    drag(rig, *word, far=far)
    assert sent(rig) == [word]


def test_a_careless_diagonal_takes_neither_tile_beside_it():
    rig = Rig(letters())
    start, beside, end = (np.array(rig.target("it", cell)) for cell in ((0, 0), (0, 1), (1, 1)))
    astray = (start + end) / 2 * 0.65 + beside * 0.35
    rig.drag(tuple(start), tuple(astray), tuple(end))
    assert sent(rig) == [((0, 0), (1, 1))]


def test_a_fast_finger_takes_the_tiles_that_it_crossed():
    rig = Rig(letters())
    drag(rig, (0, 0), (0, 3))
    assert sent(rig) == [((0, 0), (0, 1), (0, 2), (0, 3))]


def test_going_back_a_tile_undoes_it_and_going_back_to_the_start_sends_nothing():
    rig = Rig(letters())
    drag(rig, (0, 0), (0, 1), (0, 2), (0, 1), (1, 1))
    drag(rig, (0, 0), (0, 1), (0, 0))
    assert sent(rig) == [((0, 0), (0, 1), (1, 1))]
    assert len(rig.widget("it").words) == 1


def test_two_people_trace_through_the_same_tile_each_with_a_trail_of_their_own():
    rig = Rig(letters(), (960, 540))
    words = ((0, 0), (0, 1), (1, 1)), ((2, 0), (2, 1), (1, 1))
    for finger, word in enumerate(words):
        rig.press(rig.target("it", word[0]), finger)
    for step in (1, 2):
        for finger, word in enumerate(words):
            rig.move(rig.target("it", word[step]), finger)
    gaps = [np.add(*(rig.target("it", (row, n)) for n in (0, 1))) // 2 for row in (0, 2, 3)]
    first, second, bare = (rig.picture().getpixel(tuple(gap)) for gap in gaps)
    assert first != second
    assert min(max(first), max(second)) > 200 > max(bare)
    for finger in (0, 1):
        rig.lift(rig.target("it", (1, 1)), finger)
        rig.show(replace(letters(), grow=not letters().grow), [ui.Chime("right")])
    assert [(tap.cells, tap.revision) for tap in rig.taps] == [(words[0], 1), (words[1], 2)]


def test_tapping_tiles_and_the_last_again_sends_a_word_which_goes_once_it_is_answered():
    rig = Rig(letters())
    tap(rig, (3, 3), (0, 0), (0, 1), (1, 1), (0, 1), (0, 2), (0, 2))
    assert sent(rig) == [((0, 0), (0, 1), (0, 2))]
    rig.reply()
    rig.wait(1)
    assert rig.widget("it").words == []


def test_a_trace_is_not_sent_once_the_letters_are_others():
    rig = Rig(letters())
    rig.press(rig.target("it", (0, 0)))
    rig.move(end := rig.target("it", (0, 1)))
    rig.show(letters(rows=ROWS[::-1]))
    rig.lift(end)
    assert rig.taps == []


@SIDES
def test_an_item_is_dragged_to_its_place_and_the_others_make_way(place, far):
    rig = Rig(ordering(place))
    drag(rig, 2, 0, far=far)
    drag(rig, 3, 1, far=far)
    assert rig.taps == []
    assert order(rig) == ["Mercury", "Venus", "Earth", "Mars"]


def test_tapping_two_items_swaps_them_and_tapping_one_twice_does_nothing():
    rig = Rig(ordering())
    tap(rig, 1, 1, 0, 3)
    assert order(rig) == ["Venus", "Mars", "Mercury", "Earth"]


def test_new_items_start_in_their_own_order_whatever_a_finger_still_holds():
    rig = Rig(ordering())
    rig.press(rig.target("it", 3))
    rig.move(top := rig.target("it", 0))
    rig.show(ordering(items=PLANETS[:2]))
    rig.lift(top)
    assert order(rig) == ["Earth", "Mars"]


def test_letter_keys_type_delete_and_send_and_are_then_clear():
    rig = Rig(keys("east"))
    tap(rig, "space", *"RED", "space", "space", *"HX", "delete", *"ENS", "submit", "submit")
    tap(rig, "A", "submit")
    assert [tap.texts for tap in rig.taps] == [("RED HEN",), ("A",)]


def test_each_side_types_its_own_answer_and_keeps_it_through_an_update():
    rig = Rig(keys("center"))
    tap(rig, "N", far=True)
    tap(rig, "S")
    rig.show(keys("center"), [ui.Chime("wrong")])
    tap(rig, "O", "submit", far=True)
    tap(rig, "submit")
    assert [tap.texts for tap in rig.taps] == [("NO",), ("S",)]
