"""The parts of the screens that are Classic's."""

from collections.abc import Iterator, Mapping

from ecs import Cell, Entity
from ecs.ui import Card, Node
from systems.rpg.classic import CLASSIC
from systems.rpg.classic.screens import player
from systems.rpg.classic.screens.abilities import abilities
from systems.rpg.classic.screens.battle import battle_tab
from systems.rpg.classic.screens.creation import creation
from systems.rpg.classic.screens.creatures import character_tab, condition, effect_picker
from systems.rpg.classic.screens.ranges import aiming, reach, templates
from systems.rpg.outlooks import Battle
from systems.rpg.records import Creature, Effect, Formula, Recipe, Record, Skill
from systems.rpg.screens.controls import banner
from systems.rpg.screens.groups import EVENT_RULES, HANDOUTS, common_groups
from systems.rpg.screens.look import Group, Look, Tab
from systems.rpg.screens.maps import sheet_imports
from systems.rpg.screens.player import objects, with_sheet
from systems.rpg.screens.table import last_roll
from systems.rpg.screens.tabs import ASIDE, CHAT, masters_tabs
from systems.rpg.walking import Walk

_ORDINARY, _ORDINARY_POOL = 4, 10


class ClassicKit:
    zones = "If its name is that of an effect, whoever enters gets it."
    masters = masters_tabs(("person", character_tab), ("sword", battle_tab))
    players: Mapping[str, Tab] = {
        "Info": ("person", with_sheet(player.info, creation)),
        "Ability": ("star", with_sheet(player.ability, creation)),
        "Equip": ("helmet", with_sheet(player.equip, creation)),
        "Object": ("bag", with_sheet(objects, creation)),
        "Chat": CHAT,
        "Map": ("map", player.map_page),
        **ASIDE,
    }

    @property
    def groups(self) -> Mapping[str, Group]:
        numbers = {s.name: _ORDINARY_POOL if s.is_pool else _ORDINARY for s in CLASSIC.statistics}
        ordinary = Creature("", statistics=numbers | {"Atk": 0, "Def": 0, "Lck": 0})
        return {
            **common_groups(ordinary, ordinary.but(art="portraits/goblin", bounty=20), ordinary),
            "Skill": Group(Skill("New skill"), "things/fireball", "Fight, Passive or Work"),
            "Effect": Group(Effect("New effect"), "things/poison", "Lasts some turns"),
            "Recipe": Group(Recipe("New recipe"), "things/alchemy", "What a craft makes"),
            "Event rule": EVENT_RULES,
            "Formula": Group(Formula("", "")),
            "Handout": HANDOUTS,
        }

    def badges(self, look: Look, /) -> Mapping[str, str]:
        current = look.view.resource(Battle).current
        return {"Map": "!"} if not look.is_master and current and current.seat == look.seat else {}

    def dialog(self, look: Look, /) -> Node | None:
        return effect_picker(look)

    def banner(self, look: Look, /) -> Node | None:
        is_called = self.badges(look) and look.attention.tab != "Map"
        return banner("Your turn", look.page("Map")) if is_called else None

    def move(self, pawn: Entity, to: Cell, /) -> Walk:
        return Walk(pawn, to)

    def marks(self, look: Look, /) -> list[Node | None]:
        return [*templates(look), aiming(look) or reach(look)]

    def pawn_panel(self, look: Look, pawn: Entity, /) -> Iterator[Node]:
        if look.attention.tab == "Battle":
            yield abilities(look, pawn)
        yield condition(look, pawn)

    def record_panel(self, look: Look, entity: Entity, record: Record, /) -> Iterator[Node]:
        if isinstance(record, Creature):
            yield Card([condition(look, entity)])

    def campaign_panel(self, look: Look, /) -> Iterator[Node]:
        return sheet_imports(look, "items", "Npcs")

    def table_story(self, _: Look, /) -> list[Node]:
        return []

    def table_news(self, look: Look, /) -> list[Node | None]:
        return last_roll(look)
