"""Which readings count, told to the host as the radio would tell them."""

import pytest

from ecs import Advertisement, ButtonReading, DieReading, NoteReading, TiltReading
from ecs.match.screens.messages import Gamepad, GamepadSeats, encode, from_client
from net.bluetooth.reports import Heard, Linked, Sighted
from switchscreen.host.devices.world import MOST_DEVICES
from tests.devices.conftest import until
from tests.host.test_table_line import wired

ROLLING = DieReading(20, rolling=True)
CLICK = ButtonReading(True), ButtonReading(False)
JOLT = TiltReading(2000, 0, 0)


def device(den, name="Aurora", seat=0):
    """A connected device, as a function that takes its readings."""
    den.pairing.hear(Sighted(name, "Gadget", Advertisement(name)))
    den.pairing.pair(name, seat)
    den.pairing.hear(Linked(name, is_up=True))
    return lambda *readings: [den.pairing.hear(Heard(name, each)) for each in readings]


def toasts(screen):
    return b"".join(data for data in screen.raw if b"Toast" in data).decode()


async def test_a_roll_that_began_before_the_question_does_not_count(den):
    den.begin("race", "", "")
    die = device(den)
    die(ROLLING)
    den.ask(20)
    die(ROLLING, DieReading(20, 20))
    assert den.log == ()
    assert "Roll again" in toasts(den.table)
    die(ROLLING, DieReading(20, 4), DieReading(20, 4))
    assert den.log == ("leg 0: 4 on a d20",)


async def test_a_roll_answers_no_later_question_and_none_of_another_match(den):
    den.begin("race", "", "")
    die = device(den)
    den.ask(20)
    die(ROLLING)
    den.begin("race", "", "")
    den.ask(20)
    die(DieReading(20, 20), ROLLING)
    assert den.log == ()
    den.table.press("Roll a d20", "Run")
    die(DieReading(20, 20))
    assert len(den.log) == 1


async def test_two_dice_thrown_together_answer_two_questions_and_one_throw_only_one(den):
    den.begin("race", "", "")
    first, second = device(den), device(den, "Borealis")
    den.ask(20, 20)
    first(ROLLING)
    second(ROLLING)
    first(DieReading(20, 3), DieReading(20, 3))
    second(DieReading(20, 18))
    assert den.log == ("leg 0: 3 on a d20", "leg 1: 18 on a d20")
    den.open_devices()
    assert "18" not in den.table.text()


@pytest.mark.parametrize(
    ("seat", "readings"),
    [
        (0, [DieReading(6, rolling=True), DieReading(6, 6)]),
        (0, [DieReading(None, rolling=True), DieReading(None, 10)]),
        (0, [ROLLING, DieReading(20), DieReading(20, 20)]),
        (0, [ROLLING, DieReading(20, 99)]),
        (0, [JOLT, TiltReading(0, 0, 1000), JOLT]),
        (1, [ROLLING, DieReading(20, 20), *CLICK]),
        (3, [ROLLING, DieReading(20, 20), *CLICK]),
        (None, [ROLLING, DieReading(20, 20), *CLICK]),
    ],
    ids=["d6", "d00", "crooked", "impossible", "knocks", "rival", "absent seat", "no seat"],
)
async def test_nothing_else_answers_a_roll(den, seat, readings):
    den.begin("race", "", "")
    gadget = device(den, seat=seat)
    den.ask(20)
    gadget(*readings)
    assert den.log == ()


async def test_a_device_does_nothing_in_a_pause_or_for_a_bot(den):
    den.begin("race", "", "")
    gadget, play = device(den), den.room.stage.play
    den.ask(20)
    play.pause("Tea.")
    gadget(ROLLING, DieReading(20, 20), *CLICK)
    play.resume()
    play.reseat(0, play.seating[0].but(bot="runner"))
    gadget(ROLLING, DieReading(20, 20), *CLICK)
    assert den.log == ()


@pytest.mark.parametrize(
    "readings",
    [
        [JOLT] * 9,
        [NoteReading(60, 90), NoteReading(64, 90), NoteReading(60, 0), NoteReading(64, 0)],
        [ButtonReading(True), ButtonReading(True), ButtonReading(True, key=1)],
    ],
    ids=["long shake", "chord", "held buttons"],
)
async def test_one_gesture_throws_one_die(den, readings, monkeypatch):
    monkeypatch.setattr("switchscreen.host.devices.gestures.CALM_SECONDS", 600)
    den.begin("race", "", "")
    gadget = device(den)
    den.ask(20, 20)
    gadget(*readings)
    assert len(den.log) == 1


async def test_a_gamepad_comes_from_the_table_and_only_the_table_hears_of_its_seat(den):
    ada, _ = den.pair("insectoid")
    async with wired(den.host.connect_table, den.pairing.hear_gamepad) as table:
        table.link.send(encode(Gamepad("pad-1", "Joy-Con (L)")))
        await until(lambda: list(den.pairing.devices))
        ada.press("Menu", "Dice and buttons", "Joy-Con (L)", "Give it to Ada")
        await table.until(lambda: encode(GamepadSeats({"pad-1": 0})) in table.raw)
        table.link.send(encode(Gamepad("pad-1", "Joy-Con (L)", pressed=True)))
        await until(lambda: den.match.waiting_on() == [1])
    assert not any(b"GamepadSeats" in data for data in ada.raw)
    with pytest.raises(ValueError, match="Gamepad"):
        from_client.decode(encode(Gamepad("pad-1", "Joy-Con (L)", pressed=True)))
    den.restart()
    assert encode(GamepadSeats({"pad-1": 0})) in den.table.raw


async def test_only_the_table_and_the_organiser_pair_devices(den):
    ada, ben = den.join("Ada"), den.join("Ben")
    assert not ben.find("Dice and buttons")
    ada.press("Dice and buttons")
    search = ada.aim("Search")
    den.table.press("Who is here", "Make Ben the organiser")
    assert "screen changed" in ada.tap(search)
    assert not ada.find("Search")
    assert ben.find("Dice and buttons")


async def test_a_crowd_of_strangely_named_devices_stays_a_short_plain_list(den):
    for index in range(100):
        den.pairing.hear(Sighted(f"a/{index}", "Gadget", Advertisement("\x1b\n" + "x" * 200)))
    den.open_devices()
    assert len(den.table.find("x" * 32)) == MOST_DEVICES


async def test_a_damaged_list_of_devices_is_reported_and_kept(den):
    (den.folder / "devices.json").write_bytes(b"[{\xff")
    den.restart()
    den.open_devices()
    assert "devices.json cannot be read" in den.table.text()
    device(den)
    assert (den.folder / "devices.damaged").read_bytes() == b"[{\xff"
    den.restart()
    assert [each.paired.seat for each in den.pairing.devices] == [0]


async def test_a_seat_that_cannot_be_noted_down_is_refused(den):
    device(den)
    (den.folder / "devices.json").unlink()
    (den.folder / "devices.json").mkdir()
    den.open_devices()
    den.table.press("Aurora")
    assert "could not note" in den.table.attempt("Give it to Sky")
    assert den.pairing.devices.get("Aurora").paired.seat == 0
