"""What a screen remembers in Primo Contatto, besides what it does in any ruleset."""

from typing import Self

from ecs import Command, Entity
from systems.rpg.battles import EndBattle, NextTurn
from systems.rpg.joining import Pick
from systems.rpg.primo.acting import Do, Plead
from systems.rpg.primo.antagonists import Generate
from systems.rpg.primo.characters import Build
from systems.rpg.primo.joining import Present, RollMtm
from systems.rpg.primo.rewards import Award, Reward, Take
from systems.rpg.primo.rules.deed import Ruling
from systems.rpg.primo.rules.doings import AnyDeed, Doing
from systems.rpg.primo.rules.resting import Configure
from systems.rpg.primo.rules.scene import Scene, Trial
from systems.rpg.primo.rules.technology import Awaken
from systems.rpg.primo.scenes import scene_of
from systems.rpg.primo.turns import BeginTurns
from systems.rpg.screens.look import NEWEST, Attention, Look


class Intent(Attention):
    actor: Entity | None = None
    """Whom the Master acts for, if not whoever's turn it is."""
    menu: str = ""
    deed: AnyDeed | None = None
    targets: tuple[Entity, ...] = ()
    ruling: Ruling = Ruling()
    build: Build | None = None
    """A character in the making, or one whose gifts are being configured."""
    part: str = ""
    """The part of a build that is open."""
    hero: str = ""
    portrait: str = "portraits/stranger"
    is_rolled: bool = False
    """The character in the making has the MTM that was last rolled."""
    story: str = "Situation"
    trial: Trial = Trial()
    chosen: tuple[Entity, ...] = ()
    """The characters that a check, a telling or a reward is for."""
    reward: Reward = "flow"
    choice: str = ""
    spared: tuple[Entity, ...] = ()
    """The enemies that are left out of a rehearsal."""
    stage: Entity | None = None
    """The place of a rehearsal."""
    turns: int = 1
    """Of an effect that the Master gives, or 0 for the situation."""

    def after(self, command: Command, /) -> Self:
        done = super().after(command)
        idle = done.but(menu="", deed=None, targets=(), ruling=Ruling())
        match command:
            case Do(doing=Doing(deed=Awaken())) if not isinstance(self.deed, Awaken):
                return done.but(menu="")  # The attack that it was woken for stays open.
            case Do(doing=doing) | Plead(doing=doing):
                return idle.but(build=None) if isinstance(doing.deed, Configure) else idle
            case NextTurn() | BeginTurns() | EndBattle():
                return idle.but(actor=None, cell=None)
            case Present() | Pick():
                return done.but(
                    is_replacing=False, tab="Info", build=None, part="", is_rolled=False
                )
            case RollMtm():
                return done.but(is_rolled=True)
            case Generate(cell=None):
                return done.but(record=NEWEST)
            case Award() | Take():
                return done.but(choice="")
        return done


def intent(look: Look) -> Intent:
    assert isinstance(look.attention, Intent)
    return look.attention


def scene_in(look: Look) -> Scene:
    return look.view.derive(scene_of)
