"""The nodes that show pictures which people have imported."""

from hashlib import blake2b

import msgspec

from ecs.match.screens.nodes import Node
from ecs.values import Value


class Cutout(Value):
    """A part of an attachment. It stays on the host, which cuts the pixels when they are asked for.

    A client is sent only the `stamp`, and can fetch only what is on its own screen.
    """

    attachment: str
    edition: str
    """Tells this picture from others, in terms that the viewer may know: a map's name, say."""
    size: tuple[int, int]
    """The width and the height to send it at, in pixels."""
    box: tuple[float, float, float, float] | None = None
    """Left, top, right and bottom in the attachment's pixels. What lies outside it is clear."""
    mask: bytes = b""
    """Rows of bits, as `numpy.packbits` packs them, stretched over it. A 0 is black and clear."""
    mask_size: tuple[int, int] = (0, 0)

    @property
    def stamp(self) -> str:
        """It changes with what is shown, and says nothing of what is not."""
        shown = msgspec.msgpack.encode(self.but(attachment=""))
        return blake2b(shown, digest_size=10).hexdigest()


class Pictured(Node, kw_only=True):
    """A node that shows a cutout. The old picture stays until a new one has arrived."""

    cutout: Cutout | None = None
    stamp: str = ""
    """On the wire it stands in for the cutout."""


class Photo(Pictured):
    """A picture that is as large as fits, and keeps its shape. With no cutout it shows `art`."""

    width: int = 3
    height: int = 2
    art: str = ""
    label: str = ""
