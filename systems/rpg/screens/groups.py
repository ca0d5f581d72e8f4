"""The shelves of Setting that every ruleset has."""

from systems.rpg.records import Creature, Handout, Interaction, Item
from systems.rpg.screens.look import Group


def common_groups(ordinary: Creature, enemy: Creature, hero: Creature) -> dict[str, Group]:
    """The creatures are what a new Npc, enemy and hero start as."""
    return {
        "Npc": Group(ordinary.but(name="New Npc"), "portraits/innkeeper", "Someone to meet"),
        "Enemy": Group(enemy.but(name="New enemy", role="enemy"), enemy.art, "Something to fight"),
        "Hero": Group(
            hero.but(name="New hero", role="hero"), "portraits/warrior", "For a player to pick"
        ),
        "Item": Group(Item("New item"), "things/sword", "To carry, equip or use"),
        "Scenery": Group(
            Item("New scenery", "things/crate", is_scenery=True),
            "things/barrel",
            "To stand on a map",
        ),
    }


EVENT_RULES = Group(Interaction("New rule"), "things/lever", "For the Event Machine")
HANDOUTS = Group(Handout("New handout"), "things/scroll", "A note or a picture to show")
