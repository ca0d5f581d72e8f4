"""A match that a test can see into, and set up as it likes."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, Self, TypeVar

from ecs import Command, Component, Edits, Entity, Resource, Seat, Viewer
from ecs.match.sessions import Sessions
from ecs.world import ROOT
from switchscreen.matches import Match
from switchscreen.plugins import PluginFiles, find_game
from switchscreen.testing.screen import Screen

C = TypeVar("C", bound=Component)
R = TypeVar("R", bound=Resource)


class Rig(Match):
    """Its entities have the world's own ids. After each change to it, the game's stages run."""

    @classmethod
    def of(
        cls,
        game: str,
        seats: int | None = None,
        seed: int = 0,
        options: Mapping[str, Any] | None = None,
        *,
        plugins: PluginFiles = (),
    ) -> Self:
        """A game's opening position. The arguments are those of `new_match`."""
        found = find_game(game, plugins)
        return cls.begin(found, found.seats[0] if seats is None else seats, seed, options)

    # Looking, at secrets too

    def all(self, kind: type[C]) -> dict[Entity, C]:
        return dict(self._world.column(kind))

    def resource(self, kind: type[R]) -> R:
        return self._world.resource(kind)

    # Setting up

    def set(self, *resources: Resource) -> None:
        self.insert(ROOT, *resources)

    def spawn(self, *components: Component) -> Entity:
        spawned: list[Entity] = []
        self._edit(lambda edits: spawned.append(edits.spawn(*components)))
        return spawned[0]

    def insert(self, entity: Entity, *components: Component) -> None:
        """Add or replace an entity's components."""
        if not self._world.exists(entity):
            raise LookupError(f"There is no entity {entity}.")
        self._edit(lambda edits: edits.insert(entity, *components))

    def despawn(self, *entities: Entity) -> None:
        def despawn_each(edits: Edits) -> None:
            for entity in entities:
                edits.despawn(entity)

        self._edit(despawn_each)

    # Playing

    def play(self, seat: Seat, command: Command) -> None:
        """Like `submit`, for a command that names entities by the world's ids."""
        self._sessions.submit(seat, self._lens(seat).outward(command))

    def screen(self, viewer: Viewer) -> Screen:
        """A seat's tablet, or for None the table. It follows `play`, taps and changes."""
        self._sessions.publish()
        return Screen(self._sessions, viewer)

    @cached_property
    def _sessions(self) -> Sessions:
        return Sessions(self)

    def _edit(self, edit: Callable[[Edits], None]) -> None:
        def the_rig(edits: Edits) -> None:
            edit(edits)

        self.arrange(the_rig)
        self._sessions.publish()
