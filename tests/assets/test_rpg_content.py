"""Classic's starter content and its adventure are whole, and can be played."""

import tomllib
from collections import Counter

import msgspec
import pytest

from assets import ROOT
from systems.rpg.notation import parse
from systems.rpg.plans import Plan
from systems.rpg.records import Creature, Effect, Handout, Interaction, Item, Recipe, Skill

POOLS = {"Hp", "Sp", "Mp"}
STATISTICS = POOLS | {"Atk", "Def", "Spd", "Pwr", "Spt", "Dex", "Cra", "Obn", "Lck"}
TRAITS = {"Darksight", "Critical guard"}
VERBS = {"Touch", "Watch", "Read", "Move", "Operate", "Open", "Take", "Search", "Talk", "Break"}
GIVEN_TAGS = {"Creature", "Hero", "Npc", "Enemy", "Door", "Locked", "Zone"}
STARTING_RANGES = {"Hp": (20, 32), "Sp": (0, 14), "Mp": (0, 14), "Lck": (0, 4)}
STARTING_RANGES |= {"Atk": (0, 3), "Def": (0, 3)}


class Content(msgspec.Struct, forbid_unknown_fields=True):
    title: str = ""
    introduction: str = ""
    items: tuple[Item, ...] = ()
    skills: tuple[Skill, ...] = ()
    effects: tuple[Effect, ...] = ()
    creatures: tuple[Creature, ...] = ()
    callings: tuple[Creature, ...] = ()
    recipes: tuple[Recipe, ...] = ()
    interactions: tuple[Interaction, ...] = ()
    handouts: tuple[Handout, ...] = ()
    plans: tuple[Plan, ...] = ()


def read(name):
    return tomllib.loads((ROOT / "rpg" / f"{name}.toml").read_text(encoding="utf-8"))


def named(records):
    return {record.name: record for record in records}


def walk(data, path=()):
    """Each key's path, with each plain value under it."""
    if isinstance(data, dict):
        for key, value in data.items():
            yield from walk(value, (*path, key))
    elif isinstance(data, list | tuple):
        for value in data:
            yield from walk(value, path)
    else:
        yield path, data


KINDS = Content.__struct_fields__[2:]
FILES = {name: read(f"classic/{name}") for name in ("basics", "adventure")}
BASICS, ADVENTURE = (msgspec.convert(data, Content) for data in FILES.values())
ALL = Content(**{kind: getattr(BASICS, kind) + getattr(ADVENTURE, kind) for kind in KINDS})
ITEMS, SKILLS, CREATURES = named(ALL.items), named(ALL.skills), named(ALL.creatures)
HEROES = [creature for creature in ADVENTURE.creatures if creature.role == "hero"]
COSTS = {surface["letter"]: surface["cost"] for surface in read("ground")["surfaces"]}
BORDERS = read("ground")["borders"]

each_plan = pytest.mark.parametrize("plan", ADVENTURE.plans, ids=lambda plan: plan.name)
alone_and_together = pytest.mark.parametrize("content", [BASICS, ALL], ids=["basics", "all"])


def edges(plan):
    """Each pair of cells that a border parts, with the border's kind."""
    for border in plan.borders:
        left, top, right, bottom = map(int, border.line)
        for column in range(left, right):
            yield frozenset({(top - 1, column), (top, column)}), border.kind
        for row in range(top, bottom):
            yield frozenset({(row, left - 1), (row, left)}), border.kind


def letters(plan):
    rows = enumerate(plan.surfaces)
    return {(row, column): letter for row, line in rows for column, letter in enumerate(line)}


def beside(cell):
    row, column = cell
    return {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}


def free_cells(plan, moved=()):
    blocked = {p.cell for p in plan.props if ITEMS[p.item].blocks and p.item not in moved}
    return {cell for cell, letter in letters(plan).items() if COSTS[letter]} - blocked


def reached(plan, moved=()):
    """Where the party can walk with every door open, once the items in `moved` are shifted."""
    stopping = {kind for kind, border in BORDERS.items() if border.get("stops_steps")}
    shut = {pair for pair, kind in edges(plan) if kind in stopping and "opens" not in BORDERS[kind]}
    free, seen, waiting = free_cells(plan, moved), {plan.entry}, [plan.entry]
    while waiting:
        cell = waiting.pop()
        steps = {step for step in beside(cell) & free - seen if {cell, step} not in shut}
        seen |= steps
        waiting += steps
    return seen


@pytest.mark.parametrize("name", FILES)
def test_converting_drops_no_key(name):
    kept = msgspec.to_builtins(msgspec.convert(FILES[name], Content))
    assert set(walk(FILES[name])) <= set(walk(kept))


@pytest.mark.parametrize("kind", KINDS)
def test_names_are_short_and_unique_within_their_kind(kind):
    counts = Counter(record.name.casefold() for record in getattr(ALL, kind))
    assert [name for name, count in counts.items() if count > 1 or len(name) > 40] == []


@pytest.mark.parametrize("name", FILES)
def test_texts_fit_the_editors(name):
    for path, value in walk(FILES[name]):
        assert len(str(value)) <= (1500 if path == ("plans", "text") else 1000), path


@pytest.mark.parametrize("name", FILES)
def test_every_picture_exists(name):
    pictures = {value for path, value in walk(FILES[name]) if path[-1] == "art"}
    assert [art for art in pictures if not (ROOT / "art" / "rpg" / f"{art}.png").is_file()] == []


@alone_and_together
def test_every_name_that_a_record_uses_exists(content):
    items, skills, effects = set(), set(), set()
    for creature in content.creatures + content.callings:
        items |= set(creature.inventory)
        skills |= set(creature.skills)
    for recipe in content.recipes:
        items |= {*recipe.reagents, *recipe.makes}
        skills.add(recipe.skill)
    for rule in content.interactions:
        items.add(rule.tool)
        skills |= {rule.verb} - VERBS
        for consequence in rule.on_success + rule.on_failure:
            (effects if consequence.kind == "afflict" else items).add(consequence.name)
    effects |= {record.effect for record in content.items + content.skills}
    assert items - {""} <= set(named(content.items))
    assert skills <= set(named(content.skills))
    assert effects - {""} <= set(named(content.effects))


@alone_and_together
def test_every_tag_that_is_asked_for_is_on_something(content):
    tags = {tag for record in content.items + content.creatures for tag in record.tags}
    tags |= {zone.property for plan in content.plans for zone in plan.zones}
    asked = {rule.tag for rule in content.interactions} | {s.requires for s in content.skills}
    assert asked - {""} <= tags | GIVEN_TAGS


def test_numbers_are_for_statistics_that_exist():
    for record in ALL.items + ALL.skills + ALL.effects:
        assert set(record.bonuses) <= STATISTICS | TRAITS, record.name
    assert {pool for item in ALL.items for pool in item.restores} <= POOLS
    assert {pool for effect in ALL.effects for pool in effect.each_turn} <= POOLS
    assert {skill.pool for skill in ALL.skills} <= POOLS
    assert all(set(creature.statistics) == STATISTICS for creature in ALL.creatures + ALL.callings)


def test_formulas_parse_with_the_names_that_they_may_read():
    actor = dict.fromkeys(STATISTICS, 1)
    target = actor | dict.fromkeys(("Weight", "Lock", "Secrecy"), 1)
    formulas = [(record.damage, {}) for record in ALL.items + ALL.skills]
    formulas += [(skill.heals, {}) for skill in ALL.skills]
    for rule in ALL.recipes + ALL.interactions:
        assert bool(rule.check) == bool(rule.against), rule.name
        formulas += [(rule.check, actor), (rule.against, target)]
    for rule in ALL.interactions:
        formulas += [(outcome.amount, {}) for outcome in rule.on_success + rule.on_failure]
    assert [text for text, names in formulas if text and parse(text, names).remark] == []


def test_a_creature_wears_what_it_carries_one_to_a_slot():
    for creature in ALL.creatures + ALL.callings:
        slots = {ITEMS[name].slot for name in creature.equipped} - {""}
        assert len(slots) == len(creature.equipped), creature.name
        assert set(creature.equipped) <= set(creature.inventory), creature.name


def test_a_creature_can_pay_for_its_abilities_and_carries_what_they_require():
    for creature in ALL.creatures + ALL.callings:
        tags = {tag for name in creature.inventory for tag in ITEMS[name].tags}
        for skill in map(SKILLS.get, creature.skills):
            assert skill.cost <= creature.statistics[skill.pool], (creature.name, skill.name)
            assert skill.requires in {"", *tags}, (creature.name, skill.name)


def test_four_heroes_and_four_callings_start_within_the_usual_ranges():
    assert len(HEROES) == len(BASICS.callings) == 4
    for hero in (*HEROES, *BASICS.callings):
        for statistic, value in hero.statistics.items():
            least, most = STARTING_RANGES.get(statistic, (2, 9))
            assert least <= value <= most, (hero.name, statistic)


def test_every_common_verb_has_a_rule_for_anything():
    assert {rule.verb for rule in BASICS.interactions if not rule.tag} == VERBS


def test_no_two_rules_for_a_verb_fit_the_same_thing():
    targets = [{"Door", "Locked"}]
    targets += [{*it.tags, *(["Locked"] if "Lock" in it.properties else [])} for it in ALL.items]
    targets += [{*who.tags, "Creature", who.role.title()} for who in ALL.creatures]
    # A rule for a zone's own property comes before one for any zone, so those two never compete.
    targets += [{"Zone"}, *({zone.property} for plan in ALL.plans for zone in plan.zones)]
    for tags in targets:
        verbs = [rule.verb for rule in ALL.interactions if rule.tag in tags]
        assert len(verbs) == len(set(verbs)), tags


def test_no_two_recipes_of_a_craft_share_their_reagents():
    assert len({(r.skill, frozenset(r.reagents)) for r in ALL.recipes}) == len(ALL.recipes)


def test_a_ready_hero_can_see_in_the_dark_pick_locks_and_brew():
    reagents = {"Ampoule": 2, "Cobalt": 1, "Ariyria": 1}
    jaak = CREATURES["Jaak"]
    assert [r.skill for r in BASICS.recipes if r.reagents == reagents] == ["Alchemy"]
    assert {"Cat's Eye", "Lock Picking", "Alchemy"} <= set(jaak.skills)
    assert Counter(jaak.inventory) >= Counter(reagents | {"Lockpick": 1})


def test_the_second_fight_brings_the_second_level():
    first, second, _ = (sum(CREATURES[p.creature].bounty for p in plan.pawns) for plan in ALL.plans)
    assert first < 100 <= first + second


def test_only_moving_the_bookshelf_opens_the_way_to_the_ringer():
    house = named(ALL.plans)["Alder House"]
    (ringer,) = (pawn.cell for pawn in house.pawns if pawn.creature == "Tib Harrow")
    assert ringer not in reached(house)
    assert ringer in reached(house, moved={"Bookshelf"})
    assert [veil.until for veil in house.veils if ringer in veil.area] == ["check"]


@each_plan
def test_everything_lies_on_its_map(plan):
    cells = letters(plan)
    assert [len(row) for row in plan.surfaces] == [plan.columns] * plan.rows
    assert set(cells.values()) <= set(COSTS)
    assert all(set(part.area) <= set(cells) for part in plan.zones + plan.veils)
    assert all(cells[prop.cell] != "#" for prop in plan.props)
    assert {plan.entry, *(pawn.cell for pawn in plan.pawns)} <= free_cells(plan)


@each_plan
def test_what_stands_on_a_map_exists_and_has_its_cell_to_itself(plan):
    assert {name for prop in plan.props for name in (prop.item, *prop.holds)} <= set(ITEMS)
    assert {pawn.creature for pawn in plan.pawns} <= set(CREATURES)
    cells = Counter(part.cell for part in plan.props + plan.pawns)
    assert [cell for cell, count in cells.items() if count > 1] == []


@each_plan
def test_borders_run_along_the_edges_of_cells_and_never_overlap(plan):
    for left, top, right, bottom in (border.line for border in plan.borders):
        assert (left == right) != (top == bottom)
        assert 0 <= left <= right <= plan.columns
        assert 0 <= top <= bottom <= plan.rows
        assert all(number % 1 == 0 for number in (left, top, right, bottom))
    assert len(dict(edges(plan))) == len(list(edges(plan)))


@each_plan
def test_rock_is_walled_off(plan):
    cells, kinds = letters(plan), dict(edges(plan))
    rock = {cell for cell, letter in cells.items() if letter == "#"}
    faces = {
        frozenset({cell, other}) for cell in set(cells) - rock for other in beside(cell) & rock
    }
    assert [face for face in faces if kinds.get(face) != "wall"] == []


@each_plan
def test_every_room_can_be_reached_from_the_entry_with_doors_open(plan):
    assert reached(plan, moved={"Bookshelf"}) == free_cells(plan, moved={"Bookshelf"})


@each_plan
def test_whatever_holds_something_can_be_walked_up_to(plan):
    walked, parted = reached(plan, moved={"Bookshelf"}), dict(edges(plan))
    for prop in plan.props:
        sides = [cell for cell in beside(prop.cell) if frozenset({cell, prop.cell}) not in parted]
        assert not prop.holds or walked.intersection(sides), prop
