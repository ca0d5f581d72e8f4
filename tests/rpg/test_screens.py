"""Every screen that taps can reach is drawn, also once what it points at has gone."""

from collections import defaultdict, deque
from contextlib import suppress

import pytest

import switchscreen as ss
from switchscreen import ui
from systems.rpg.actions import Act
from systems.rpg.atlas import Bring, DeletePlace, PutOnTable
from systems.rpg.battles import StartBattle
from systems.rpg.campaign import Campaign
from systems.rpg.catalogue import Delete
from systems.rpg.chat import Room, Say
from systems.rpg.classic import CLASSIC
from systems.rpg.dice import Throw
from systems.rpg.joining import Propose
from systems.rpg.machine import Inquiry, WorkOut
from systems.rpg.notices import Jot, Show
from systems.rpg.places import MASTER, Door, Light, Place, Prop, Showing, Veil, Zone
from systems.rpg.plans import Imports, Lamp, Plan
from systems.rpg.records import Creature, Formula, Handout
from systems.rpg.ruleset import Draft
from systems.rpg.screens.look import Attention
from systems.rpg.store import Reading, record_at
from systems.rpg.undo import Undo, last_step
from tests.rpg.tale import TABLE, Tale

VIEWERS = MASTER, 1, 3, TABLE
MASTERS_TABS = {"Character", "Map", "Setting", "Battle", "Chat", "Event Machine", "Editor"}
PLAYERS_TABS = {"Info", "Ability", "Equip", "Object", "Chat", "Map"}
CROWDED_CELL = 2, 5


def effects(node):
    """What tapping a node does, with some input if it takes any."""
    if not callable(node.action):
        yield node.action
        return
    cells = node.cells[:1] if isinstance(node, ui.Marks) else (CROWDED_CELL,)
    if isinstance(node, ui.Piece):
        cells = (node.cell,)
    elif isinstance(node, ui.Board) and node.brush:
        cells = CROWDED_CELL, (3, 7)
    for text in ("", "2") if isinstance(node, ui.Form) else ("",):
        with suppress(ss.Refused):
            yield node.action(*node.arguments(cells, (text,) * len(getattr(node, "fields", ()))))


def traits(view, focus):
    """What sets a screen apart. Only one with a trait that is new is visited."""
    record = None if focus.record is None else record_at(view.derive(Reading), focus.record)
    if record:
        return {(type(record), focus.picking.rstrip("0123456789"), bool(focus.typing))}
    inquiry = focus.inquiry
    common = {"open": (focus.picking.rstrip("0123456789"), bool(focus.typing), bool(focus.finding))}
    own = {
        "Setting": {"group": focus.group, "search": bool(focus.search)},
        "Editor": {"tool": (focus.place is None, focus.brush.tool, focus.cell is None)},
        "Battle": {"cell": focus.cell, "aiming": focus.aiming is None},
        "Map": {"cell": focus.cell, "aiming": focus.aiming is None},
        "Chat": {"with": (focus.partner is None, focus.room is None, focus.picking)},
        "Notes": {"page": focus.notes},
        "Event Machine": {
            "set": focus.sets[1],
            "asked": (inquiry.actor is None, bool(inquiry.verb), inquiry.target is None),
        },
    }.get(focus.tab, {"draft": (focus.is_replacing, focus.draft and bool(focus.draft.calling))})
    return {(focus.tab, *trait) for trait in (common | own).items()}


def reachable(view):
    """Each focus, and its page."""
    waiting, seen = deque([Attention()]), set()
    while waiting:
        focus = waiting.popleft()
        page = view.page(focus)
        yield focus, page
        for target in page.targets.values():
            for effect in effects(target.node):
                if isinstance(effect, Attention) and not (new := traits(view, effect)) <= seen:
                    seen |= new
                    waiting.append(effect)


def exploring():
    tale = Tale(skills=("Alchemy", "Backstab"), inventory={"Dagger": 1, "Ampoule": 2})
    tale.enemy("Rat", (2, 2))
    area = ui.Area(*CROWDED_CELL, 2, 2)
    for thing in (
        Prop("Chest", CROWDED_CELL, {"Rope": 1}),
        Light(Lamp(5.5, 2.5, 3)),
        Zone(area, "Mire"),
        Veil(area),
    ):
        tale.put(thing)
    tale.do(Show(tale.create(Handout("Letter", "Come at once.")), (2,)))
    tale.do(Say("Hello.", room=tale.last(Room)))
    tale.do(Jot("Buy rope."), 1)
    tale.do(Throw("2d6"), 1)
    return tale


def fighting():
    tale = exploring()
    tale.do(StartBattle())
    tale.do(Act(tale.find("Rat 1"), "Attack", tale.cell("Rogue")))
    return tale


def mourning():
    tale = exploring()
    tale.revise("Rogue", spent={"Hp": 20})
    tale.do(WorkOut(Inquiry(tale.find("Mage"), "Search", tale.last(Door))))
    tale.do(PutOnTable(Showing(tale.place, "game")))
    return tale


def undo_everything(tale):
    while (step := last_step(tale.view())) is not None:
        tale.do(Undo(step))


def delete_everything(tale, focuses):
    pointed_at = {focus.record for focus in focuses} | set(tale.view().all(Creature))
    for entity in pointed_at - {None} - set(tale.view().all(Formula)):
        tale.do(Delete(entity))
    tale.do(PutOnTable(Showing()))
    tale.do(DeletePlace(tale.place))


def ambiguous(page):
    """The names that a screen reader would give to buttons that do different things."""
    actions = defaultdict(list)
    dialogs = [path for path, placed in page.nodes.items() if isinstance(placed.node, ui.Dialog)]
    for path, target in page.targets.items():
        node, is_in_reach = target.node, path.startswith(max(dialogs, default=""))
        if is_in_reach and isinstance(node, ui.Button) and not callable(node.action):
            actions[node.spoken or node.label, node.detail].append(node.action)
    return [name for name, each in actions.items() if any(a != each[0] for a in each)]


def misnamed(page):
    """The buttons that voice control could not find by the words that they show."""

    def said(*words):
        return " ".join(words).strip().casefold().replace("−", "-")

    buttons = (each.node for each in page.nodes.values() if isinstance(each.node, ui.Button))
    return [
        each.spoken
        for each in buttons
        if each.spoken and said(each.label, each.detail) not in said(each.spoken, each.detail)
    ]


@pytest.mark.parametrize("position", [exploring, fighting, mourning])
def test_every_screen_is_drawn_and_still_is_when_all_is_undone(position):
    tale = position()
    pages = {viewer: list(reachable(tale.view(viewer))) for viewer in VIEWERS}
    assert {focus.tab for focus, _ in pages[MASTER]} == {"", "Dice", "Notes", *MASTERS_TABS}
    assert {focus.tab for focus, _ in pages[1]} == {"", "Dice", "Notes", *PLAYERS_TABS}
    assert [name for v in VIEWERS for _, page in pages[v] for name in ambiguous(page)] == []
    assert [name for v in VIEWERS for _, page in pages[v] for name in misnamed(page)] == []
    undo_everything(tale)
    assert tale.all(Place) == []
    for viewer in VIEWERS:
        assert all(tale.view(viewer).page(focus).nodes for focus, _ in pages[viewer])


def test_every_editor_and_tool_is_drawn_and_still_is_when_its_subject_is_deleted():
    tale = exploring()
    view = tale.view()
    focuses = [focus for focus, _ in reachable(view)]
    opened = {focus.record for focus in focuses}
    assert all(opened & set(view.all(kind)) for kind in CLASSIC.kinds)
    assert len({focus.brush.tool for focus in focuses}) == 12
    delete_everything(tale, focuses)
    assert all(tale.view().page(focus).nodes for focus in focuses)


def tap(tale, focus, label):
    """The Master's focus after tapping a button."""
    nodes = (target.node for target in tale.view().page(focus).targets.values())
    effect = next(node.action for node in nodes if getattr(node, "label", "") == label)
    if isinstance(effect, Attention):
        return effect
    tale.do(effect)
    return focus.after(effect)


def headings(tale, focus):
    nodes = (placed.node for placed in tale.view().page(focus).nodes.values())
    return [node.text for node in nodes if isinstance(node, ui.Text) and node.style == "heading"]


def test_a_new_record_stays_open_when_a_player_makes_a_character():
    tale = Tale()
    focus = tap(tale, Attention(tab="Editor"), "New item")
    points = {"Hp": 2, "Sp": 2, "Spd": 2}
    tale.do(Propose(Draft("Wren", "portraits/rogue", "Rogue", points)), 3)
    assert headings(tale, focus) == ["New item"]


def test_undoing_something_new_opens_nothing_else_in_its_place():
    tale, editor = Tale(), Attention(tab="Editor")
    home = headings(tale, editor)
    assert headings(tale, tap(tale, tap(tale, editor, "New item"), "Undo")) == home
    tale.do(bring := Bring(Imports((Plan("Meadow", 4, 4),))))
    assert headings(tale, tap(tale, editor.after(bring), "Undo")) == home


def test_the_master_is_welcomed_with_the_introduction_which_is_not_offered_as_a_handout():
    view = ss.new_match("rpg", 2, seed=1).view(MASTER)
    opening = view.resource(Campaign).rules.adventure().introduction.splitlines()[0]

    def words(focus):
        return repr([placed.node for placed in view.page(focus).nodes.values()])

    assert opening in words(Attention())
    handouts = words(Attention(tab="Battle", picking="handout"))
    assert "Skipping Rhyme" in handouts
    assert opening not in handouts


def test_setting_keeps_its_group_over_a_visit_to_the_notes():
    tale, focus = Tale(), Attention()
    for label in ("Setting", "Recipe", "Notes", "Notebook", "Setting"):
        focus = tap(tale, focus, label)
    assert focus.group == "Recipe"
    assert headings(tale, tap(tale, focus, "New recipe")) == ["New recipe"]


def test_a_table_that_is_all_black_says_why():
    words = b"Nobody sees this map yet"
    assert words not in Tale().view(TABLE).to_json()
    match = ss.new_match("rpg", 2, seed=1, options={"start": "empty"})
    assert words not in match.view(TABLE).to_json()
    match.submit(MASTER, Bring(Imports((Plan("Pit", 3, 3),))))
    [pit] = match.view(MASTER).all(Place)
    match.submit(MASTER, PutOnTable(Showing(pit, "battle")))
    assert words in match.view(TABLE).to_json()
