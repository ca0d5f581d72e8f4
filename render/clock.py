"""The table's own time, and its idea of the match's."""

from dataclasses import dataclass, field

from ecs.match.screens.messages import Time
from render.budget import Budget
from render.paint.lettering import LARGER_STYLES, STYLES, Type


@dataclass(slots=True)
class Clock:
    """`now` is in seconds, from any origin. The match counts in milliseconds."""

    now: float = 0
    running: bool = False
    is_calm: bool = False
    """Motion is reduced: things fade, and nothing travels, pulses or coasts."""
    has_larger_text: bool = False
    why_silent: str = ""
    """A few words for what would sound to show, if nothing can be heard."""
    inch: float | None = None
    """The pixels in an inch of the display, if there is one."""
    budget: Budget = field(default_factory=Budget.unlimited)
    _told: int = 0
    _told_at: float = 0

    def style(self, name: str) -> Type:
        """One of the theme's styles of text, at the size that the table is set to."""
        return (LARGER_STYLES if self.has_larger_text else STYLES)[name]

    def set(self, time: Time) -> None:
        self.running, self._told, self._told_at = time.running, time.now, self.now

    def seconds_until(self, due: int) -> float:
        passed = self.now - self._told_at if self.running else 0
        return max((due - self._told) / 1000 - passed, 0)
