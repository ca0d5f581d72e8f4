"""The parts of the shared screens that are Primo Contatto's."""

from collections.abc import Iterator, Mapping

from ecs import Cell, Entity
from ecs.ui import Button, Card, Node, Text
from systems.rpg.dice import Thrown
from systems.rpg.primo.acting import Do, Petition
from systems.rpg.primo.characters import Build
from systems.rpg.primo.records import Agenda, Condition, Flow, Power, Situation, Tool
from systems.rpg.primo.rules.doings import Doing
from systems.rpg.primo.rules.moving import Move
from systems.rpg.primo.screens import creatures, news, player, settings, sheet
from systems.rpg.primo.screens.battle import battle_tab
from systems.rpg.primo.screens.creation import creation
from systems.rpg.primo.screens.intent import intent, scene_in
from systems.rpg.primo.screens.story import story_tab
from systems.rpg.primo.screens.zones import zone_marks
from systems.rpg.primo.stagehand import Report
from systems.rpg.primo.story import Telling
from systems.rpg.records import Creature, Record
from systems.rpg.screens.controls import banner
from systems.rpg.screens.dice import faces
from systems.rpg.screens.groups import EVENT_RULES, HANDOUTS, common_groups
from systems.rpg.screens.look import Group, Look, Tab
from systems.rpg.screens.maps import sheet_imports
from systems.rpg.screens.player import with_sheet
from systems.rpg.screens.table import last_roll
from systems.rpg.screens.tabs import ASIDE, CHAT, masters_tabs

_ORDINARY = Creature("", statistics={"Life": 5, "Defense": 8}, build=Build())
_LINES_ON_THE_TABLE = 6


class PrimoKit:
    zones = "A move takes one action within a zone, and two to a zone that touches it."
    masters: Mapping[str, Tab] = {
        **masters_tabs(("person", creatures.character_tab), ("sword", battle_tab)),
        "Story": ("star", story_tab),
    }
    players: Mapping[str, Tab] = {
        "Info": ("person", with_sheet(sheet.info, creation)),
        "Gifts": ("star", with_sheet(sheet.gifts, creation)),
        "Act": ("sword", with_sheet(player.act_tab, creation)),
        "Object": ("bag", with_sheet(sheet.belongings, creation)),
        "Chat": CHAT,
        "Map": ("map", player.map_tab),
        **ASIDE,
    }
    groups: Mapping[str, Group] = {
        **common_groups(
            _ORDINARY,
            _ORDINARY.but(art="portraits/bandit"),
            Creature("", spent={"Hyperio": 2}, build=Build(origin="Foreigner")),
        ),
        "Flow": Group(Flow("New flow", is_secret=True), "things/flames", "What fuels a gift"),
        "Power": Group(Power("New power", is_secret=True), "things/magic-bolt", "What a gift does"),
        "Tool": Group(Tool("New tool", is_secret=True), "things/bow", "How far a gift reaches"),
        "Condition": Group(Condition("New condition"), "things/curse", "Good or bad, for a while"),
        "Situation": Group(Situation("New situation"), "things/signpost", "A scene, with aspects"),
        "Subject": Group(Agenda("New subject"), "portraits/noble", "A goal, a plan and a fear"),
        "Event rule": EVENT_RULES,
        "Handout": HANDOUTS,
    }

    def badges(self, look: Look, /) -> Mapping[str, int | str]:
        if not look.is_master:
            return {"Act": "!" * bool(player.calls(look))}
        is_open = scene_in(look).trial.title or look.view.resource(Telling).parts
        return {"Story": len(look.view.all(Petition)) or "!" * bool(is_open)}

    def dialog(self, look: Look, /) -> Node | None:
        return creatures.effect_picker(look)

    def banner(self, look: Look, /) -> Node | None:
        call = "" if look.attention.tab in ("Act", "Map") else player.calls(look)
        return banner(call, look.page("Act", deed=None, menu="")) if call else None

    def move(self, pawn: Entity, to: Cell, /) -> Do:
        return Do(Doing(pawn, Move(to)))

    def marks(self, look: Look, /) -> Iterator[Node]:
        return zone_marks(look)

    def pawn_panel(self, look: Look, pawn: Entity, /) -> Iterator[Node]:
        if look.attention.tab == "Battle" and pawn in scene_in(look).bodies:
            name = look.view.all(Creature)[pawn].name
            acting = look.to(actor=pawn, cell=None)
            yield Button(
                f"Act for {name}", "hand", selected=intent(look).actor == pawn, action=acting
            )
        yield creatures.state_of(look, pawn)

    def record_panel(self, look: Look, entity: Entity, record: Record, /) -> Iterator[Node]:
        if isinstance(record, Creature):
            yield from creatures.build_editor(look, entity, record)
        elif isinstance(record, Tool):
            yield settings.calculator(entity, record)

    def campaign_panel(self, look: Look, /) -> Iterator[Node]:
        yield from sheet_imports(look, "tools", "antagonists")
        yield from settings.house_rules(look)

    def table_story(self, look: Look, /) -> Iterator[Node | None]:
        scene = scene_in(look)
        # What an antagonist has left follows from what all have seen it do.
        left = scene.current and Card([Text(news.actions_in_words(scene, scene.current))])
        yield news.trial(look) or news.telling(look) or left or news.situation(look)

    def table_news(self, look: Look, /) -> list[Node | None]:
        """The last report, with its die if it had one; or else a roll that was made since."""
        rolls, reports = look.view.all(Thrown), look.view.all(Report)
        report = news.reports(look, 1, _LINES_ON_THE_TABLE)
        if rolls and reports:
            last = rolls[max(rolls)]
            if any(last.result.working in line for line in reports[max(reports)].lines):
                return [faces(look, [last]), *report]
        return last_roll(look) if max(rolls, default=0) > max(reports, default=0) else [*report]
