"""`docs/insectoid.md` gives the numbers of `rules.toml`."""

import re
from pathlib import Path

import pytest

from systems.insectoid.missions import possible_missions
from systems.insectoid.rules import Ability, load_rules
from systems.insectoid.sections import homes

RULES = load_rules()
PAGE = (Path(__file__).parents[2] / "docs" / "insectoid.md").read_text(encoding="utf-8")


def table(heading):
    """The rows of the table whose first column has this heading, each as a list of cells."""
    (block,) = re.findall(rf"^\| {heading} \|.*\n\|-.*\n((?:\|.*\n)+)", PAGE, re.MULTILINE)
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in block.splitlines()]


def shown(value):
    if isinstance(value, Ability):
        return f"{value.cost}/{value.amount}"
    return str(value).title() if value else "–"


def blocked(traits):
    return traits.defence and traits.defence.amount


def of_role(*roles):
    return [(kind, each) for kind, each in RULES.species.items() if each.role in roles]


def unit_row(kind, species):
    traits = species.traits
    work = traits.move, traits.dig, traits.build
    fight = traits.melee, traits.ranged, traits.defence
    price, skill = species.price.plasma, species.skill
    return kind, price, traits.hp, traits.energy, *work, *fight, traits.sight, skill


def building_row(kind, species):
    traits, price = species.traits, species.work and species.price.metal
    fight = blocked(traits), traits.ranged
    return kind, price, traits.hp, traits.energy, species.work, species.repair, *fight, traits.sight


def monster_row(kind, species):
    traits = species.traits
    fight = traits.melee, blocked(traits)
    return kind, traits.hp, traits.energy, traits.move, *fight, species.scent, species.litter


def upgrade_row(name, upgrade):
    gains = upgrade.hp, upgrade.energy, upgrade.damage, upgrade.defence
    return name, str(upgrade.price), *(gain and f"+{gain}" for gain in gains)


TABLES = {
    "Unit": [unit_row(*each) for each in of_role("unit")],
    "Skill": [(name, skill.cost) for name, skill in RULES.skills.items()],
    "Building": [building_row(*each) for each in of_role("building")],
    "Upgrade": [upgrade_row(*each) for each in RULES.upgrades.items()],
    "Monster": [monster_row(*each) for each in of_role("monster", "den")],
    "Line": [(variable, *levels) for variable, levels in RULES.score.levels.items()],
}


@pytest.mark.parametrize("heading", TABLES)
def test_each_table_has_the_numbers_of_the_rules(heading):
    wanted = [list(map(shown, row)) for row in TABLES[heading]]
    assert [cells[: len(wanted[0])] for cells in table(heading)] == wanted


def test_the_text_has_the_numbers_of_the_rules():
    stock, loads, caches = RULES.start.stock, RULES.economy.loads, RULES.digging.caches
    survey, meteors = RULES.skills["survey"], RULES.meteors
    phrases = [
        f"reach {RULES.score.goal} points",
        f"after round {RULES.rounds.last}",
        f"From round {RULES.rounds.invasion} a rival",
        f"From round {RULES.rounds.column}, the first unit",
        f"{stock.energy} Energy, {stock.metal} Metal and {stock.plasma} Plasma",
        f"a load: {loads.energy} Energy, {loads.metal} Metal or {loads.plasma} Plasma",
        f"A {RULES.digging.cache_percent}% chance of a cache: {caches.energy} Energy, "
        f"{caches.metal} Metal or {caches.plasma} Plasma",
        f"the Castle yields {RULES.species['castle'].income} Energy",
        f"| {RULES.economy.production_cost} E of the building's",
        f"+{meteors.boost_percent}% Hp and E, and +{meteors.boost_damage} damage",
        f"Worth {meteors.comet} Meteors",
        f"{RULES.combat.defend_milliseconds // 1000} seconds of silence",
        f"within {survey.radius} steps of a fogged cell up to {survey.reach} steps away",
        f"every {RULES.dens.rounds} rounds",
        f"while {RULES.dens.most_alive} are at large",
        f"drains {RULES.species['leech'].traits.drain} E",
        f"at most {RULES.score.most_of_a_kind} of a kind",
    ]
    text = " ".join(PAGE.split())
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_the_example_missions_can_be_dealt():
    dealt = {str(each) for home in homes(4) for each, _ in possible_missions(RULES, 0, home)}
    assert {example for _, example, _ in table("Objective")} <= dealt
