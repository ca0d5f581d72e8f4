"""A keyboard's keys, from the stand-in for BlueZ to the table."""

import pytest

from ecs import Advertisement, NoteReading
from ecs.match.screens.cues import Keyed
from ecs.match.screens.messages import Update, from_host
from net.bluetooth.reports import Heard, Sighted
from tests.devices import gadgets
from tests.devices.conftest import until

CHORD, NOTE_OFF, SILENT_NOTE_ON = "80 81 90 3C 64 40 50", "80 81 80 3C 40", "80 81 90 40 00"


def keyed(screen):
    updates = (each for each in map(from_host.decode, screen.raw) if isinstance(each, Update))
    cues = (cue for update in updates for cue in update.cues)
    return [(cue.pitch, cue.velocity) for cue in cues if isinstance(cue, Keyed)]


@pytest.mark.parametrize("seat", [None, 0])
async def test_keys_reach_the_table_alone_and_are_not_saved(bluez, den, seat):
    keys = bluez.add(gadgets.keyboard())
    den.begin("race", "", "")
    await den.adopt(keys)
    den.pairing.pair(keys.address, seat)
    ada = den.join("Ada")
    bluez.notify(keys, CHORD, NOTE_OFF, SILENT_NOTE_ON)
    await until(lambda: len(keyed(den.table)) == 4)
    assert keyed(den.table) == [(60, 100), (64, 80), (60, 0), (64, 0)]
    assert (keyed(ada), den.match.history) == ([], [])


async def test_the_keys_of_a_keyboard_that_drops_out_come_up(bluez, den):
    keys = bluez.add(gadgets.keyboard())
    den.begin("race", "", "")
    await den.adopt(keys)
    bluez.notify(keys, CHORD, NOTE_OFF)
    await until(lambda: len(keyed(den.table)) == 3)
    bluez.drop(keys)
    await until(lambda: len(keyed(den.table)) == 4)
    assert keyed(den.table)[-1] == (64, 0)


async def test_a_key_is_sent_as_it_is_heard_and_only_once_its_keyboard_is_paired(den):
    den.begin("race", "", "")
    den.pairing.hear(Sighted("Keys", "MIDI keyboard", Advertisement("Keys")))
    den.pairing.hear(Heard("Keys", NoteReading(60, 90)))
    den.pairing.pair("Keys", None)
    den.pairing.hear(Heard("Keys", NoteReading(62, 90)))
    assert keyed(den.table) == [(62, 90)]
