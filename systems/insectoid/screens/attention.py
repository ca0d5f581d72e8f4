"""What one screen is doing between taps."""

from typing import Literal, Self, TypeAlias

from ecs import Cell, Command, Entity, Seat, View
from ecs.ui import Focus
from systems.insectoid.features import moment
from systems.insectoid.movement import March
from systems.insectoid.orders import Assign
from systems.insectoid.production import Produce
from systems.insectoid.scene import Figure, Scene
from systems.insectoid.skills import UseSkill
from systems.insectoid.turns import EndTurn

Sheet: TypeAlias = Literal["", "info", "piece", "rules", "board"]
"""The open dialog. "board" is none, once the game is over and its summary has been closed."""


class Attention(Focus):
    selected: tuple[Entity, ...] = ()
    inspected: Cell | None = None
    section: str = ""
    """The section that is lit up, to show where a mission has to be done."""
    tool: tuple[str, ...] = ()
    """The keys of the verbs that were tapped, from the outermost menu inwards."""
    aim: Cell | None = None
    """The target that waits to be confirmed."""
    folded: bool = False
    """The ring is put away, to free the cells under it."""
    sheet: Sheet = ""
    page: int = 0
    reader: Seat | None = None
    """On the table, who opened the sheet."""
    hints: bool = True
    homings: int = 0
    """How often the tablet's map was sent back to the home."""
    moment: int = 0
    """The turn that the selection was made in. It does not outlast it."""

    def after(self, command: Command, /) -> Self:
        """A piece stays selected, unless there is plainly no more to do with it."""
        if isinstance(command, Assign | Produce | March | EndTurn):
            return self.cleared()
        is_done = isinstance(command, UseSkill) and len(self.selected) == 1
        return self._at_ease().but(sheet="" if is_done else self.sheet)

    def in_turn(self, moment: int) -> Self:
        """Without the selection, if that was made in another turn."""
        if moment == self.moment:
            return self
        return self._at_ease().but(selected=(), inspected=None, section="", moment=moment)

    def _at_ease(self) -> Self:
        return self.but(tool=(), aim=None, folded=False)

    def cleared(self) -> Self:
        return type(self)(hints=self.hints, homings=self.homings, moment=self.moment)

    def at_home(self) -> Self:
        return self.cleared().but(homings=self.homings + 1)

    def on(self, *pieces: Entity) -> Self:
        return self.cleared().but(selected=pieces)

    def using(self, *tool: str) -> Self:
        return self.but(tool=tool, aim=None, sheet="")

    def reading(self, sheet: Sheet, page: int = 0) -> Self:
        return self.but(sheet=sheet, page=page)


class Look:
    """A view and an attention, which every part of a screen is drawn from."""

    def __init__(self, view: View, attention: Attention) -> None:
        self.view = view
        self.scene = view.derive(Scene)
        self.attention = attention = attention.in_turn(moment(view.turn))
        figures = self.scene.figures
        self.selected: list[Figure] = [figures[e] for e in attention.selected if e in figures]
        self.is_table = view.viewer is None
        self.seat: Seat = view.turn.seats[0] if view.viewer is None else view.viewer
        """Whom this screen acts for."""
        is_played_here = not (view.outcome or self.seat in view.automated)
        self.in_turn = is_played_here and self.seat in view.turn.seats

    @property
    def piece(self) -> Figure | None:
        """The selected piece, unless it is a group."""
        return self.selected[0] if len(self.selected) == 1 else None
