"""What every kind of deed has in common."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from ecs import Value
from systems.rpg.primo.records import Activity, Condition
from systems.rpg.primo.rules.budget import Cost
from systems.rpg.primo.rules.checks import Degree
from systems.rpg.primo.rules.scene import Body, Cup, Scene

if TYPE_CHECKING:
    from systems.rpg.primo.rules.contests import Contest


class Ruling(Value):
    """The Master's say in one deed."""

    waives: bool = False
    """It is done although a rule forbids it."""
    edge: int = 0
    is_sudden: bool = False
    """Its targets are caught by surprise, and have only their defense score."""
    verdict: Degree | None = None
    """It comes out so, with no roll."""
    is_free: bool = False
    """It takes no action."""


@dataclass(frozen=True, slots=True)
class Act:
    """Who does a deed, to whom, and where."""

    scene: Scene
    actor: Body
    targets: Sequence[Body] = ()
    ruling: Ruling = Ruling()  # noqa: RUF009 - It is frozen.


class Deed(Value, tag=True):
    """Something that a creature can do. It names no entity: its `Act` has them."""

    activity: ClassVar[Activity | None] = "interaction"
    """What a condition must forbid to stop it. With None it needs no turn, and nothing stops it."""

    def title(self, _: Act, /) -> str:
        raise NotImplementedError

    def flaw(self, _: Act, /) -> str:
        """Why it makes no sense. The other methods are called only if there is no flaw."""
        return ""

    def fault(self, _: Act, /) -> str:
        """The rule that forbids it, which the Master may waive."""
        return ""

    def needs_the_master(self, _: Act, /) -> bool:
        """Whether it is narrative, so that a player asks and the Master confirms."""
        return False

    def frees_from(self, _: Condition, /) -> bool:
        """Whether it ends a condition, which then cannot forbid it."""
        return False

    def cost(self, _: Act, /) -> Cost:
        """In turn-based mode. What is free can be done out of turn too."""
        return Cost()

    def contest(self, _: Act, /) -> "Contest | None":
        """The rolls that it calls for, from which its odds follow."""
        return None

    def perform(self, _: Act, __: Cup, /) -> None:
        raise NotImplementedError
