"""An evening of Primo Contatto by touch: the real table, real browsers, and a Bluetooth d20.

The save is only read, to check what happened. Pictures of the screens go to the test's temporary
folder, which `--basetemp` can name.
"""

import asyncio
import re
import threading
from contextlib import ExitStack, contextmanager

from playwright.sync_api import expect

from systems.rpg.notices import JournalEntry
from systems.rpg.outlooks import Battle
from systems.rpg.primo.scenes import scene_of
from systems.rpg.primo.stagehand import Report
from tests.devices import gadgets
from tests.devices.bluez import BlueZ, private_bus
from tests.program import Program
from tests.render.xvfb import xvfb
from tests.rpg.test_end_to_end import PAD, SIZE, WINDOW, Evening, tap
from tests.tablet.browser import PHONE, Tablet, chromium

IN_THE_SQUARE, ON_THE_PIER = (10, 8), (8, 15)


@contextmanager
def bluetooth_die():
    """The address of a bus, and a function that lands the die on it."""
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever)
    with private_bus() as bus:
        thread.start()
        bluez = asyncio.run_coroutine_threadsafe(BlueZ().start(bus), loop).result()
        die = gadgets.die()
        loop.call_soon_threadsafe(bluez.add, die)

        def land(face):
            loop.call_soon_threadsafe(bluez.notify, die, gadgets.ROLLING, gadgets.rolled(face))

        try:
            yield bus, land
        finally:
            asyncio.run_coroutine_threadsafe(bluez.stop(), loop).result()
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            loop.close()


class PrimoEvening(Evening):
    """Ines rolls the real die, and Byte rolls on the screen."""

    def __init__(self, program, display, tablets, land, pictures):
        super().__init__(program, display, *tablets[:2], pictures)
        self.ines, self.byte, self.land = *tablets[1:], land

    def body(self, name):
        return next(b for b in self.view().derive(scene_of).bodies.values() if b.name == name)

    def enemies(self):
        bodies = self.view().derive(scene_of).bodies.values()
        return sorted((b for b in bodies if not b.was.is_friend), key=lambda b: b.number("Life"))

    def report(self):
        return list(self.view(None).all(Report).values())[-1]

    def throw(self, purpose, face):
        self.ines.sees(purpose)
        self.land(face)
        expect(self.ines.page.get_by_role("dialog").get_by_text(purpose)).to_have_count(0)

    def turn_of(self, name):
        while self.view().resource(Battle).current.name != name:
            self.master.tap("End turn")

    def snap(self, tablet, name):
        tablet.check(axe=False)
        tablet.page.screenshot(path=self.pictures / f"{name}.png")


def aim_at(tablet, name):
    if tablet.button(f"Target {name}").get_attribute("aria-pressed") != "true":
        tablet.tap(f"Target {name}")


def finish(player, name):
    player.tap("Next")
    player.fill("Name", name)
    player.fill("What binds your group", "We came on one boat.")
    tap(player, "Look it over", "Ask the Master")
    player.sees("Waiting for the Master's approval.")


def make_a_native(evening):
    master, ines = evening.master, evening.ines
    tap(master, "Menu", "Dice and buttons", "Search", "Aurora", "Give it to Ines", "Stop searching")
    master.sees("Connected")
    master.tap("Close")
    tap(ines, "Make my own", "Native")
    evening.snap(ines, "origin")
    tap(ines, "Next", "Audacity (Aud)", "Next", "Elemental", "Water")
    evening.snap(ines, "predisposition")
    tap(ines, "Next", "Fire", "Next", "Tension", "Cure")
    evening.snap(ines, "powers")
    tap(ines, "Next", "Bolas")
    ines.sees("At the Initial power degree you have at most 2 tool points.")
    evening.snap(ines, "tools")
    tap(ines, "Bolas", "Bare bow", "Next")
    evening.snap(ines, "gifts")
    tap(ines, "Next", "Real d20", "Roll it")
    for purpose, face in (("MTM: colour", 10), ("MTM: chassis", 4), ("MTM: subsystem", 5)):
        evening.throw(purpose, face)
    ines.sees("Jade · Bolted iron cuff")
    evening.snap(ines, "mtm")
    finish(ines, "Ines")


def make_a_post_human(evening):
    byte = evening.byte
    tap(byte, "Make my own", "Post-human", "Next", "Mastery (Mae)", "Next", "Technological")
    tap(
        byte,
        "Metal",
        "Next",
        "Next",
        "Invocation",
        "Next",
        "Short rifle",
        "Next",
        "Next",
        "Roll it",
    )
    finish(byte, "Byte")
    tap(evening.master, "Approve Ines", "Approve Byte")
    evening.photograph("party")


def begin_the_fight(evening):
    master = evening.master
    tap(master, "Battle", "To the Battle Map")
    for cell, who in ((ON_THE_PIER, "A specialist"), (IN_THE_SQUARE, "3 henchmen")):
        master.tap_cell(cell)
        master.tap(who)
    tap(master, "Story", "Try a fight", "Try it 300 times")
    master.sees("Of 300 fights, the party wins")
    evening.snap(master, "rehearsal")
    tap(master, "Battle", "Start turns", "Des")
    evening.throw("Initiative", 20)
    evening.until(lambda: len(evening.view().resource(Battle).order) == 6)


def be_struck(evening):
    master, specialist = evening.master, evening.enemies()[-1]
    evening.turn_of(specialist.name)
    tap(master, "Maneuver", "Strike")
    aim_at(master, "Ines")
    evening.snap(master, "strike")
    master.tap("Overrule, and do it")
    evening.throw("Defense", 1)
    master.tap("Make it a hit")
    evening.ines.sees("Life 4/5")


def shoot_across_two_zones(evening):
    ines, specialist = evening.ines, evening.enemies()[-1]
    evening.turn_of("Ines")
    tap(ines, "Act")
    evening.photograph("turn")
    tap(ines, "Fire tension", "Empower: Water")
    aim_at(ines, specialist.name)
    ines.sees("advantage: signature flow")
    evening.snap(ines, "composer")
    ines.tap("Do it")
    evening.throw("Attack, die 1 of 2", 3)
    evening.snap(ines, "die")
    evening.throw("Attack, die 2 of 2", 20)
    ines.sees("2d20 (3, 20) + Aud 1 + Fire 1 + Water 1 = 23")
    evening.master.tap("Make it a hit")
    assert evening.enemies()[-1].life == max(0, specialist.life - 4)
    evening.photograph("hit")
    ines.tap("End turn")


def wake_the_rifle(evening):
    byte, master = evening.byte, evening.master
    evening.turn_of("Byte")
    tap(byte, "Act", "Metal invocation")
    byte.sees("Short rifle is asleep: wake it with 1 hyperio.")
    evening.snap(byte, "refused")
    byte.tap("Wake Short rifle")
    for target in byte.button(f"Target {evening.enemies()[0].name}").all()[1:]:
        target.tap()
        byte.rest()
    byte.tap("Do it")
    assert ([each.life for each in evening.enemies()[:3]], evening.body("Byte").hyperio) == (
        [0] * 3,
        0,
    )

    tap(byte, "Move", "To The pier")
    byte.sees("That takes 2 secondary, and there is 1 secondary left.")
    byte.tap("Ask the Master to allow it")
    evening.snap(master, "petition")
    master.tap("Overrule, and allow it")
    assert evening.report().title == "Byte: Move to The pier"


def join_forces(evening):
    master, ines = evening.master, evening.ines
    tap(master, "Story", "Combined action")
    master.fill("What is tried", "Cut the canoe loose")
    master.tap("Call for it")
    evening.photograph("combined")
    evening.byte.tap("Join in")
    ines.tap("Join in")
    evening.throw("To beat 10", 15)
    master.sees("Ines passes with 16")
    tap(master, "It succeeds, at a cost", "Settle it", "Battle", "End the turns")


def tell_a_montage(evening):
    master = evening.master
    tap(master, "Story", "Montage")
    master.fill("How it begins", "The road north is flooded.")
    master.tap("Begin the montage")
    evening.photograph("montage")
    for teller, words in (
        (evening.ines, "I swim."),
        (evening.byte, "I walk."),
        (master, "You arrive."),
    ):
        teller.fill("Tell it aloud. A line for the journal, if you like", words)
        teller.tap("I have told it")
    last = list(evening.view().all(JournalEntry).values())[-1].text
    assert last.splitlines()[1:] == ["Ines: I swim.", "Byte: I walk.", "The Master: You arrive."]


def rest_and_be_rewarded(evening):
    master, ines = evening.master, evening.ines
    ines.tap("Gifts")
    ines.sees("Water (spent)")
    tap(master, "Character", "The party rests", "Story", "Reward", "Let them choose")
    evening.snap(master, "reward-master")
    tap(ines, "A reward", "Spirit")
    evening.snap(ines, "reward")
    ines.tap(re.compile(r"Take Spirit: Des \+2"))
    tap(ines, "Gifts", "Configure", "Add a gift", "Keep")
    ines.sees("Spirit cure")
    evening.snap(ines, "gifts-tab")
    ines.tap("Info")
    evening.snap(ines, "info")
    body = evening.body("Ines")
    assert (body.number("Des"), body.life, body.hyperio, body.having("spent")) == (2, 5, 0, [])
    ines.tap("Print the sheet")
    ines.page.emulate_media(media="print")
    ines.sees("To recharge it: Force a way through")
    ines.page.set_viewport_size({"width": 794, "height": 1123})
    ines.page.screenshot(path=evening.pictures / "printed.png")


def test_characters_are_made_fight_tell_rest_and_grow(tmp_path):
    with ExitStack() as stack:
        browser, display = stack.enter_context(chromium()), stack.enter_context(xvfb(SIZE))
        bus, land = stack.enter_context(bluetooth_die())
        tablets = [stack.enter_context(Tablet(browser, size)) for size in (PAD, PHONE, PHONE)]
        env = display.environment | {"ARCADE_HEADLESS": None, "DBUS_SYSTEM_BUS_ADDRESS": bus}
        arguments = "play", "primo", "--seed", 1, *WINDOW
        program = stack.enter_context(Program(*arguments, data=tmp_path / "data", env=env))
        evening = PrimoEvening(program, display, tablets, land, tmp_path)
        for tablet, name in zip(tablets, ("Ada", "Ines", "Byte"), strict=True):
            tablet.join(program.address, name)
        for part in (
            make_a_native,
            make_a_post_human,
            begin_the_fight,
            be_struck,
            shoot_across_two_zones,
            wake_the_rifle,
            join_forces,
            tell_a_montage,
            rest_and_be_rewarded,
        ):
            part(evening)
        assert [error for tablet in tablets for error in tablet.errors] == []
        assert "Traceback" not in program.errors
