"""How a game turns the files that people bring into content for its matches."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar, get_origin, get_type_hints

import msgspec

from ecs.errors import PluginError
from ecs.files.file import File
from ecs.values import Resource

R = TypeVar("R", bound=Resource)


@dataclass(frozen=True)
class Imported(Generic[R]):
    """What an importer made of a file."""

    content: R
    summary: str
    """How much it is: "120 questions"."""
    report: Mapping[str, Any]
    """What `switchscreen import --json` prints beside `kind` and `warnings`: `items`, say."""
    preview: Sequence[str] = ()
    """A few lines by which the host can tell that it was read rightly."""
    warnings: Sequence[str] = ()
    attachments: Mapping[str, bytes] = field(default_factory=dict)
    """Pictures and the like, which are stored but stay out of saves. `content` knows their names,
    and all of a game's packs share them: so name each by a digest of its bytes."""


@dataclass(frozen=True, slots=True)
class Importer:
    """See `Game.importer`."""

    kind: str
    resource: type[Resource]
    read: Callable[[File], Imported[Any] | None]
    formats: str
    fallback: bool

    def __post_init__(self) -> None:
        hints = get_type_hints(self.resource)
        for name in self.resource.__struct_fields__:
            if get_origin(hints[name]) is not tuple:
                place = f"{self.resource.__name__}.{name}"
                raise PluginError(f"Make {place} a tuple, so that several packs can be joined.")


def joined(packs: Sequence[R]) -> R:
    """One resource with the items of them all, each item once."""

    def items(name: str) -> tuple[Any, ...]:
        every = (item for pack in packs for item in getattr(pack, name))
        return tuple({msgspec.json.encode(item): item for item in every}.values())

    return packs[0].but(**{name: items(name) for name in packs[0].__struct_fields__})
