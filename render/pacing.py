"""Decides when to draw, where drawing is done by the processor that the game needs too."""

_SHORTEST_FRAME = 1 / 60
_LIVELY_SECONDS = 2
_SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")


def is_software(renderer: str) -> bool:
    return any(name in renderer.lower() for name in _SOFTWARE_RENDERERS)


class SoftwarePacing:
    """Rests as long as a frame took while things happen, and four times as long once they stop."""

    def __init__(self) -> None:
        self._drawn_at = 0.0
        self._took = 0.0

    def is_due(self, now: float, changed_at: float) -> bool:
        if changed_at > self._drawn_at:
            return True
        # By the last frame's time: after one very slow frame, what it began must still be shown.
        rests = 1 if self._drawn_at - changed_at < _LIVELY_SECONDS else 4
        return now - self._drawn_at >= max(self._took * (1 + rests), _SHORTEST_FRAME * rests)

    def drew(self, start: float, end: float) -> None:
        self._drawn_at, self._took = start, end - start
