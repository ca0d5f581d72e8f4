"""Chat, dice, handouts, notebooks and the journal."""

import pytest

import switchscreen as ss
from systems.rpg.chat import Message, Room, Say, SetRoom
from systems.rpg.dice import Throw, Thrown
from systems.rpg.notices import Chronicle, Dismiss, Jot, JournalEntry, Note, Notice, Show, Unread
from systems.rpg.records import Handout
from tests.rpg.tale import TABLE, Tale

VIEWERS = 0, 1, 2, 3, TABLE


def who_has(tale, kind):
    return [viewer for viewer in VIEWERS if tale.all(kind, viewer)]


def test_a_private_message_goes_to_two_people_and_not_even_to_the_master():
    tale = Tale()
    tale.do(Say("Shall we rob him?", seat=2), 1)
    assert who_has(tale, Message) == [1, 2]


def test_a_room_is_the_masters_and_its_members_and_a_newcomer_gets_no_earlier_words():
    tale = Tale()
    assert tale.refusal(SetRoom("Plot", (1, 2)), 1) == "Only the Master may do that."
    tale.do(SetRoom("Scouts", (1,)))
    tale.do(Say("A guillotine.", room=tale.last(Room)))
    assert who_has(tale, Message) == [0, 1]
    tale.do(SetRoom("Scouts", (2,), tale.last(Room)))
    tale.do(Say("I am here.", room=tale.last(Room, 2)), 2)
    assert [[each.text for each in tale.all(Message, seat)] for seat in (1, 2)] == [
        ["A guillotine."],
        ["I am here."],
    ]


@pytest.mark.parametrize(
    "order",
    [Say(" ", 2), Say("Hi", 1), Say("Hi", 9), Say("Hi"), Say("Hi", room=999), Say("x" * 4001, 2)],
)
def test_a_message_needs_words_and_a_hearer(order):
    assert Tale().refusal(order, 1)


def test_an_open_roll_is_in_everyones_log_and_can_use_ones_own_statistics():
    tale = Tale()
    tale.do(Throw("2d20kh1 + Spd to sneak"), 1)
    [thrown] = tale.all(Thrown, TABLE)
    assert (thrown.result.total, thrown.result.remark) == (max(thrown.result.faces) + 4, "to sneak")
    assert who_has(tale, Thrown) == list(VIEWERS)


def test_a_secret_roll_is_for_its_maker_and_the_master_and_shifts_no_open_one():
    plain, secretive = Tale(), Tale()
    secretive.do(Throw("4d6dl1", is_secret=True), 1)
    assert who_has(secretive, Thrown) == [0, 1]
    for tale in (plain, secretive):
        tale.do(Throw("9d100"), 1)
    assert plain.all(Thrown, 2) == secretive.all(Thrown, 2)


def test_real_dice_are_asked_for_one_at_a_time_and_one_that_never_comes_is_thrown_on_the_screen():
    tale = Tale()
    tale.do(Throw("2d20kh1 + 1d4", by_hand=True), 2)
    for sides, face in ((20, 7), (20, 16), (4, 3)):
        tale.match.land(2, sides, face)
    assert tale.all(Thrown, TABLE)[0].result.total == 19
    tale.do(Throw("1d6", by_hand=True), 2)
    tale.match.advance(45_000)
    assert (len(tale.all(Thrown)), tale.match.waiting_on()) == (2, [0, 1, 2, 3])


def test_a_roll_that_cannot_be_made_is_refused_or_logged_and_never_holds_the_table_up():
    tale = Tale()
    assert "Did you mean Spd" in tale.refusal(Throw("1d20 + Sped"), 1)
    assert "zero" in tale.refusal(Throw("6 / (1d1 - 1)"), 1)
    assert tale.refusal(Throw("1d6", is_secret=True, by_hand=True), 1) == "A real die is no secret."
    tale.do(Throw("6 / (1d2 - 1)", by_hand=True), 1)
    tale.match.land(1, 2, 1)
    assert not tale.all(ss.Prompt)


def test_a_handout_goes_to_the_table_or_to_chosen_players_and_stays_with_them_once_closed():
    tale = Tale()
    letter = tale.create(Handout("Letter", "Come alone."))
    tale.do(Show(letter, (2,)))
    assert who_has(tale, Notice) == [2]
    tale.do(Dismiss(tale.last(Unread, 2)), 2)
    tale.do(Show(letter, (TABLE,)))
    assert (who_has(tale, Notice), who_has(tale, Unread)) == (list(VIEWERS), [0, TABLE])
    tale.do(Dismiss(tale.last(Unread, TABLE)), TABLE)
    assert (len(tale.all(Notice, 2)), who_has(tale, Unread)) == (2, [])


def test_a_notebook_is_its_owners_alone_and_the_journal_is_everyones():
    tale = Tale()
    tale.do(Jot("The host lies."), 1)
    tale.do(Jot("The host is kind.", tale.last(Note, 1)), 1)
    assert (who_has(tale, Note), tale.all(Note, 1)[0].text) == ([1], "The host is kind.")
    tale.do(Jot("", tale.last(Note, 1)), 1)
    assert who_has(tale, Note) == []
    tale.do(Chronicle("Night falls."))
    assert [entry.text for entry in tale.all(JournalEntry, 3)][-2:] == [
        "The party comes to Hall.",
        "Night falls.",
    ]
