"""The parameter through which a game can take back what earlier inputs did."""

from typing import Any, Generic, TypeVarTuple

import msgspec

from ecs.access import Access, Param
from ecs.errors import Refused
from ecs.values import Entity, Value

Cs = TypeVarTuple("Cs")


class Snapshot(Value):
    """What some components were before one input: entity, kind and JSON, or "" for none.

    It holds the world's ids and perhaps secrets, so keep it in a component with no audience.
    """

    slots: tuple[tuple[int, str, str], ...]


class Snapshots(Param, Generic[*Cs]):
    """Takes and restores snapshots of these kinds of component. Restore them latest first."""

    @classmethod
    def access(cls, *kinds: Any) -> Access:
        return Access(writes=frozenset(kinds), structural=True)

    def take(self) -> Snapshot:
        """All that this input has changed so far, as it was before."""
        world = self._world
        slots = (
            (entity, kind.__name__, "" if was is None else msgspec.json.encode(was).decode())
            for (entity, kind), was in world.journal.items()
            if kind in self._kinds and world.get(entity, kind) != was
        )
        # A despawn writes in the order in which components were added, which a save does not keep.
        return Snapshot(tuple(sorted(slots)))

    def restore(self, snapshot: Snapshot) -> None:
        """At once, under the same ids. It refuses one that the kinds have since outgrown."""
        kinds = {kind.__name__: kind for kind in self._kinds}
        try:
            for entity, name, data in snapshot.slots:
                if data:
                    self._world.put(Entity(entity), msgspec.json.decode(data, type=kinds[name]))
                else:
                    self._world.remove(Entity(entity), kinds[name])
        except (KeyError, msgspec.DecodeError):
            raise Refused("That was done in an older version, and can't be undone.") from None
