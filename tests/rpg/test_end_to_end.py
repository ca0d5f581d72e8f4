"""One evening, from a blank map to an export: by touch, on the real table and in real browsers.

The save is only read, to check what happened and to lay the table out. Pictures of the screens go
to the test's temporary folder, which `--basetemp` can name.
"""

import time
from contextlib import ExitStack

import pytest
from PIL import ImageStat
from playwright.sync_api import expect

import switchscreen as ss
from ecs.match.screens.feed import Feed
from render.locator import Locator
from systems.rpg.outlooks import Battle, Figure
from systems.rpg.people import Statistics
from systems.rpg.places import MASTER, Door, Pawn, Place, Showing, Veil
from systems.rpg.records import Creature, Item, Skill
from systems.rpg.store import Reading, on
from tests.imports.test_in_browser import choose
from tests.program import Program
from tests.render.xvfb import xvfb
from tests.tablet.browser import PHONE, Tablet, chromium

SIZE = 1280, 720
PAD = 1024, 768
WINDOW = "--size", "1280x720"

# The cellar is 12 by 8. The party arrives in the hall, at the door of the hidden vault.
HALL, VAULT = ((2, 1), (5, 6)), ((2, 7), (5, 10))
ENTRY, DOORWAY, CARPET, LAIR, BESIDE_LAIR = (4, 6), (4, 7), (3, 9), (4, 10), (4, 9)


class Evening:
    def __init__(self, program, display, master, player, pictures):
        self.program, self.display, self.pictures = program, display, pictures
        self.master, self.player = master, player

    def view(self, viewer=MASTER):
        (save,) = self.program.saves
        return ss.load_match(save).view(viewer)

    def named(self, kind, name, part=None):
        view = self.view()
        [entity] = [entity for entity, each in view.query(kind) if each.name == name]
        return view.get(entity, part or kind)

    def on_the_table(self, kind):
        view = self.view()
        return list(on(view.derive(Reading), view.resource(Showing).place, kind).values())

    def table(self):
        return Locator([Feed("game").show(self.view(None).page())], SIZE)

    def wait_for_cell(self, cell, has_colour):
        """Until the table shows a colour at a cell, and its camera has come to rest."""
        x, y = self.table().cell(cell)
        pictures = [None]

        def is_there(picture):
            pictures.append(picture.crop((x - 8, y - 8, x + 8, y + 8)).convert("RGB"))
            return pictures[-1] == pictures[-2] and has_colour(*ImageStat.Stat(pictures[-1]).mean)

        self.display.wait_for(is_there)

    def until(self, condition):
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline, self.program.errors
            time.sleep(0.05)

    def photograph(self, name):
        for who, tablet in (("master", self.master), ("player", self.player)):
            tablet.check(axe=False)
            tablet.page.screenshot(path=self.pictures / f"{name}-{who}.png")
        self.display.picture().save(self.pictures / f"{name}-table.png")


def is_black(*channels):
    return max(channels) < 8


def is_red(red, green, blue):
    return red > 50 and red > 2 * max(green, blue)


def is_stone(*channels):
    return min(channels) > 40


def tap(tablet, *labels):
    for label in labels:
        tablet.tap(label)


def set_number(tablet, name, old, new, field=None):
    tablet.tap(f"{name}: {old}")
    tablet.fill(field or name, str(new))
    tablet.tap("Set")


def make(master, kind, words):
    tap(master, "Editor", f"New {kind}")
    for label, text in words.items():
        master.fill(label, text)
    master.tap("Save")


def pick(master, button, name):
    master.tap(button)
    master.search(name)
    master.page.get_by_role("dialog").get_by_role("button", name=name).first.tap()
    master.rest()


def make_records(evening):
    master = evening.master
    make(master, "item", {"Name": "Ember Ring"})
    tap(master, "Trinket", "Add to Bonuses", "Atk", "More Atk in Bonuses")
    evening.photograph("item")
    make(master, "skill", {"Name": "Ember Cut", "Dmg": "1d4 + 12"})
    master.tap("Never misses")
    make(master, "Npc", {"Name": "Old Mott", "Description": "He keeps the cellar."})
    make(master, "enemy", {"Name": "Vault Imp"})
    set_number(master, "Worth in Exp", 20, 100)
    tap(master, "Setting", "Hero", "Jaak")
    pick(master, "Add to Abilities", "Ember Cut")
    pick(master, "Add to Objects", "Ember Ring")
    ring = evening.named(Item, "Ember Ring")
    assert (ring.slot, ring.bonuses) == ("trinket", {"Atk": 2})
    assert evening.named(Skill, "Ember Cut").damage == "1d4 + 12"


def paint_the_cellar(evening):
    master = evening.master
    tap(master, "Map", "New map")
    for label, text in {"Name": "Cellar", "Columns": "12", "Rows": "8"}.items():
        master.fill(label, text)
    master.tap("Make it")
    master.drag_box(*HALL)
    master.tap("Carpet")
    master.drag_box(*VAULT)
    tap(master, "Surface", "Water")
    master.paint((5, 1), (5, 3))
    tap(master, "Border", "Door")
    master.drag_line((4, 7), (5, 7))
    master.tap("Creature")
    for name, cell in (("Old Mott", (2, 2)), ("Vault Imp", LAIR)):
        master.search(name)
        master.tap(name)
        master.tap_cell(cell)
    master.tap("Move")
    master.tap_cell(ENTRY)
    set_number(master, "Lock", 0, 12)
    tap(master, "Hide", "A door opens")
    master.drag_box(*VAULT)
    evening.photograph("map-editor")
    tap(master, "Map", "Battle Map of Cellar")
    assert [veil.until for veil in evening.on_the_table(Veil)] == ["door"]
    assert [door.border.lock for door in evening.on_the_table(Door)] == [12]


def join_and_equip(evening):
    master, player = evening.master, evening.player
    player.tap("Jaak")
    player.sees("Waiting for the Master's approval.")
    tap(master, "Character", "Approve Jaak")
    master.sees("Atk 1 ·")
    tap(player, "Equip", "Ember Ring")
    master.sees("Atk 3 ·")
    evening.wait_for_cell((3, 4), is_stone)
    evening.wait_for_cell(CARPET, is_black)
    evening.photograph("equipped")


def succeed(master):
    expect(master.button("Apply")).to_be_visible()
    if master.page.get_by_text("Failure", exact=True).count():
        master.tap("Overrule")
    tap(master, "Apply", "Put it away")


def pick_the_lock_and_brew(evening):
    master = evening.master
    tap(master, "Event Machine", "Environment, on the right")
    master.drag_button("Jaak: Lock Picking", "Locked door")
    master.sees("Must reach: Lock 12")
    evening.photograph("outcome")
    succeed(master)
    assert [door.border.lock for door in evening.on_the_table(Door)] == [0]

    tap(master, "Interaction, on the right")
    master.drag_button("Jaak", "Alchemy")
    master.sees("Which reagents?")
    evening.photograph("machine")
    tap(master, "Ampoule", "Cobalt", "Ariyria")
    succeed(master)
    carried = evening.named(Creature, "Jaak").inventory
    left = [carried.get(name, 0) for name in ("Ampoule", "Cobalt", "Ariyria", "Healing Potion")]
    assert left == [2, 1, 0, 2]
    evening.player.tap("Object")
    evening.player.sees("Healing Potion ×2")


def enter_the_vault(evening):
    master = evening.master
    evening.wait_for_cell(CARPET, is_black)
    assert "Vault Imp" not in [figure.name for figure in evening.view(None).all(Figure).values()]
    master.tap("Battle")
    master.tap_cell(DOORWAY)
    master.tap("Open it")
    evening.wait_for_cell(CARPET, is_red)
    table = evening.table()
    evening.display.drag(*map(table.cell, (ENTRY, DOORWAY, (4, 8))))
    evening.until(lambda: evening.named(Creature, "Jaak", Pawn).cell == (4, 8))


def fight(evening):
    master, player = evening.master, evening.player
    master.tap("Start a battle")
    assert [each.name for each in evening.view().resource(Battle).order] == ["Jaak", "Vault Imp"]
    player.tap("Map")
    player.carry((4, 8), BESIDE_LAIR)
    player.sees("5 steps left")
    player.tap("End turn")

    master.tap("Attack, by Vault Imp 1")
    master.tap_cell(BESIDE_LAIR)
    tap(master, "Apply", "End turn")

    player.tap("Ember Cut, by Jaak")
    player.tap_cell(LAIR)
    master.sees("Jaak: Ember Cut")
    evening.photograph("battle")
    master.tap("Apply")
    assert evening.named(Creature, "Vault Imp 1", Statistics).is_down
    tap(master, "End the battle", "Apply")
    player.tap("Info")
    player.sees("Level 2 ·")


def undo_a_mistake(evening):
    master = evening.master
    tap(master, "Setting", "Item")
    master.search("Ember Ring")
    tap(master, "Ember Ring", "Delete Ember Ring", "Character")
    assert "Ember Ring" not in evening.named(Creature, "Jaak").inventory
    master.sees("Undo takes back deleting Ember Ring.")
    master.tap("Undo")
    assert "Ember Ring" in evening.named(Creature, "Jaak").equipped


def state(evening):
    view = evening.view()
    kinds = Creature, Statistics, Item, Skill, Place, Pawn, Door, Veil
    return [sorted(map(repr, view.all(kind).values())) for kind in kinds]


@pytest.fixture
def browser():
    with chromium() as launched:
        yield launched


def test_an_evening_is_prepared_played_and_kept(browser, tmp_path):
    with ExitStack() as stack:
        display = stack.enter_context(xvfb(SIZE))
        master, player = (stack.enter_context(Tablet(browser, size)) for size in (PAD, PHONE))
        where = {"data": tmp_path / "data", "env": display.environment | {"ARCADE_HEADLESS": None}}
        with Program("play", "rpg", "--seed", 1, *WINDOW, **where) as first:
            evening = Evening(first, display, master, player, tmp_path)
            master.join(first.address, "Ada")
            player.join(first.address, "Bo")
            make_records(evening)
            paint_the_cellar(evening)
            join_and_equip(evening)
            pick_the_lock_and_brew(evening)
            enter_the_vault(evening)
            fight(evening)
            undo_a_mistake(evening)
            before = state(evening)
            assert master.errors + player.errors == []
            assert "Traceback" not in first.errors
            first.kill()

        master.sees("Lost the table")
        with Program(*WINDOW, port=first.port, **where) as second:
            evening.program = second
            for tablet in (master, player):
                expect(tablet.page.get_by_text("Lost the table")).to_have_count(0)
            master.sees("Bo · level 2")
            player.sees("Level 2 ·")
            evening.wait_for_cell(CARPET, is_red)
            assert state(evening) == before
            evening.photograph("restarted")
            tap(master, "Setting", "Campaign")
            with master.page.expect_download() as started:
                master.tap("Export the campaign")
            export = tmp_path / started.value.suggested_filename
            started.value.save_as(export)
            assert "Traceback" not in second.errors
        assert [error for error in master.errors + player.errors if "WebSocket" not in error] == []

    with Program("serve", data=tmp_path / "empty") as third, Tablet(browser, PAD) as master:
        master.join(third.address, "Ada")
        master.tap("Packs")
        choose(master, "Add an exported match", export)
        tap(master, "Add", "Close", "Resume The Silent Bell", "Ask for it", "Approve")
        master.sees("Bo, not here · level 2")
        master.sees("On the table: Cellar, Battle Map")
        evening.program = third
        assert state(evening) == before
        assert master.errors == []
